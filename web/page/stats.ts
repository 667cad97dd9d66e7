/** The statistics dialog. */

import type { StatsSection } from "../engine/types";
import type { Controller } from "./controller";
import { byId, make } from "./dom";

/** Shows the player's record under each set of rules. */
export function fillStats(controller: Controller): void {
  byId("stats-sections").replaceChildren(...controller.dialogContent().stats.map(section));
}

/** The figures of one set of rules, with a chart of its last games. */
function section({ title, rows, streaks, recent, accuracy, accuracySummary }: StatsSection): HTMLElement {
  const table = make("table", "", ...rows.map(tableRow));
  const element = make("section", "", make("h3", "", title), table, make("p", "", streaks));
  if (recent.length > 0)
    element.append(make("small", "", "Your last games, with the wins tall:"), chart(recent));
  if (accuracySummary) element.append(make("p", "", accuracySummary), accuracyChart(accuracy));
  return element;
}

/** A bar for each of the last games that were reviewed, as tall as its accuracy. */
function accuracyChart(accuracy: number[]): HTMLElement {
  const bar = (figure: number): HTMLElement => {
    const element = make("i", "");
    element.style.height = `${Math.max(figure, 4)}%`;
    return element;
  };
  const element = make("div", "chart accuracy", ...accuracy.map(bar));
  element.role = "img";
  element.ariaLabel = `Accuracy, oldest first: ${accuracy.map(Math.round).join(", ")}`;
  return element;
}

/** The row with this index. The first row and the first column are headings, but for their empty corner. */
function tableRow(cells: string[], index: number): HTMLElement {
  const elements = cells.map((cell, column) =>
    make(cell && (index === 0 || column === 0) ? "th" : "td", "", cell),
  );
  return make("tr", "", ...elements);
}

/** A bar for each of the last games, which is tall if it was won. */
function chart(recent: boolean[]): HTMLElement {
  const element = make("div", "chart", ...recent.map((isWon) => make("i", isWon ? "won" : "")));
  element.role = "img";
  element.ariaLabel = `Last games: ${recent.map((isWon) => (isWon ? "won" : "not won")).join(", ")}`;
  return element;
}
