/** The dialog of finished games. */

import type { PastGameSummary } from "../engine/types";
import type { Controller } from "./controller";
import { byId, make } from "./dom";

/** Lists the latest finished games, each as a button that opens its review. */
export function fillHistory(controller: Controller): void {
  const button = ({ rules, summary, at, isKept }: PastGameSummary, index: number): HTMLElement => {
    const date = new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const element = make("button", "", `${rules}: ${summary}`, make("small", "", date));
    element.disabled = !isKept;
    element.dataset.close = "1";
    element.addEventListener("click", () => controller.perform({ goOver: index }));
    return element;
  };
  byId("past-games").replaceChildren(...controller.pastGames().map(button));
}
