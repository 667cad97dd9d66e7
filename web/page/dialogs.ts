/** The buttons, and the dialogs that they or the game open. */

import { addressOf } from "./address";
import { byId, make } from "./dom";
import type { Game } from "./game";
import { prepareNewGame } from "./new-game";
import type { Scene, Settings, Sheet } from "./types";

/** What fills each dialog just before a button opens it. */
const PREPARE: Record<string, (game: Game) => void> = {
  new: prepareNewGame,
  options: prepareOptions,
  more: ({ scene }) => {
    byId("share").hidden = !scene.table?.link.includes("/");
    byId<HTMLInputElement>("link").value = addressOf(scene.table?.link ?? "");
  },
  help: (game) => byId("rules").replaceChildren(...game.papers().rules.map((rule) => make("li", "", rule))),
  stats: (game) => byId("record").replaceChildren(...game.papers().record.map(sheetOf)),
};

/** Makes every button do what its attributes say. */
export function wireButtons(game: Game): void {
  let pressed: EventTarget | null = null;
  addEventListener("pointerdown", ({ target }) => {
    pressed = target;
  });
  byId("link").addEventListener("focus", () => byId<HTMLInputElement>("link").select());
  addEventListener("click", (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    const { act, open, close } = button?.dataset ?? {};
    // A press on the backdrop reaches the dialog itself.
    if (event.target === pressed && pressed instanceof HTMLDialogElement) pressed.close();
    if (act ?? open ?? close) button?.closest("dialog")?.close("chosen");
    if (act) game.obey(act === "another" ? act : { act });
    if (open) openDialog(game, open);
    // After a click, Enter and Space belong to the cards again.
    if (act && event.detail > 0) button?.blur();
  });
  byId("options").addEventListener("change", () => game.tell({ set: chosenSettings(game.scene.settings) }));
  for (const id of ["doubt", "review"]) {
    const dialog = byId<HTMLDialogElement>(id);
    dialog.addEventListener("close", () => dialog.open || dialog.returnValue || game.obey({ act: "cancel" }));
  }
}

/** Fills a dialog and opens it. */
function openDialog(game: Game, id: string): void {
  PREPARE[id]?.(game);
  byId<HTMLDialogElement>(id).showModal();
}

/** Opens or closes the dialogs that the game asks for. */
export function showDialogs({ doubt, review }: Scene): void {
  byId("doubt-words").textContent = doubt;
  byId("review-words").replaceChildren(...(review?.lines ?? []).map((line) => make("p", "", line)));
  byId("go-back").hidden = !review?.canGoBack;
  for (const [id, isWanted] of Object.entries({ doubt, review })) {
    const dialog = byId<HTMLDialogElement>(id);
    if (isWanted && !dialog.open) {
      dialog.returnValue = "";
      dialog.showModal();
    } else if (!isWanted) dialog.close("answered");
  }
}

/** The fields of the options, each named for its setting. */
function optionFields(): (HTMLInputElement | HTMLSelectElement)[] {
  return [...byId("options").querySelectorAll<HTMLInputElement | HTMLSelectElement>("[name]")];
}

/** Sets the options' fields to the settings. */
function prepareOptions({ scene }: Game): void {
  for (const field of optionFields()) {
    if (field instanceof HTMLInputElement) field.checked = scene.settings[field.name] === true;
    else field.value = String(scene.settings[field.name]);
  }
}

/** The settings, as the options' fields have them. */
function chosenSettings(settings: Settings): Settings {
  const chosen = optionFields().map((field) => [
    field.name,
    field instanceof HTMLInputElement ? field.checked : field.value,
  ]);
  return { ...settings, ...Object.fromEntries(chosen) };
}

/** The figures of one rule set, with a chart of its last games. */
function sheetOf({ title, rows, streaks, recent }: Sheet): HTMLElement {
  const row = (cells: string[], index: number): HTMLElement =>
    make("tr", "", ...cells.map((cell, column) => make(index === 0 || column === 0 ? "th" : "td", "", cell)));
  const chart = make("div", "chart", ...recent.map((isWon) => make("i", isWon ? "won" : "")));
  chart.role = "img";
  chart.ariaLabel = `Last games: ${recent.map((isWon) => (isWon ? "won" : "not won")).join(", ")}`;
  return make(
    "section",
    "",
    make("h3", "", title),
    make("table", "", ...rows.map(row)),
    make("p", "", streaks),
    chart,
  );
}
