/** Opening and closing the dialogs. Buttons open most of them, and the session asks for one. */

import type { Scene } from "../engine/types";
import { addressOf } from "./address";
import type { Controller } from "./controller";
import { fillCopy, wireCopy } from "./copy";
import { byId, make, showLines } from "./dom";
import { fillHistory } from "./history";
import { fillKeeping, wireKeeping } from "./keeping";
import { fillNewGame, wireNewGame } from "./new-game";
import { fillOptions, wireOptions } from "./options";
import { fillStats } from "./stats";

/** What fills each dialog just before a button opens it, by the dialog's id. */
const FILLERS: Record<string, (controller: Controller) => void> = {
  new: fillNewGame,
  options: fillOptions,
  more: fillMenu,
  help: fillHelp,
  stats: fillStats,
  history: fillHistory,
  coach: fillCoach,
  copy: fillCopy,
  keeping: fillKeeping,
  "seen-stock": fillSeenStock,
};

/** Makes the dialogs answer the player. */
export function wireDialogs(controller: Controller): void {
  closeOnBackdropClick();
  wireNewGame(controller);
  wireOptions(controller);
  wireCopy(controller);
  wireKeeping(controller);
  cancelOnDismissal(controller, byId("confirmation"));
  const link = byId<HTMLInputElement>("link");
  link.addEventListener("focus", () => link.select());
}

/** Fills the dialog with this id, and opens it. */
export function openDialog(controller: Controller, id: string): void {
  FILLERS[id]?.(controller);
  byId<HTMLDialogElement>(id).showModal();
  // The button that has the focus is always in view, and need not be scrolled to.
  byId(id).scrollTop = 0;
}

/** Asks the session's question before a new game, or stops asking. */
export function showConfirmation({ confirmation }: Scene): void {
  byId("confirmation-text").textContent = confirmation;
  setOpen(byId("confirmation"), confirmation !== null);
}

/** Opens or closes a dialog that the session asks for. */
function setOpen(dialog: HTMLDialogElement, isWanted: boolean): void {
  if (!isWanted) {
    dialog.close("answered");
  } else if (!dialog.open) {
    dialog.returnValue = "";
    dialog.showModal();
  }
}

/** Sends `cancel` when Escape or the backdrop closes a dialog. Every other way leaves a return value. */
function cancelOnDismissal(controller: Controller, dialog: HTMLDialogElement): void {
  dialog.addEventListener("close", () => {
    if (!dialog.open && !dialog.returnValue) controller.perform({ act: "cancel" });
  });
}

/** Closes a dialog at a click that both begins and ends on its backdrop, whose events reach the dialog itself. */
function closeOnBackdropClick(): void {
  let pressed: EventTarget | null = null;
  addEventListener("pointerdown", ({ target }) => {
    pressed = target;
  });
  addEventListener("click", ({ target }) => {
    if (target === pressed && target instanceof HTMLDialogElement) target.close();
  });
}

/** Offers the link to the deal in the menu, if the deal has a number. */
function fillMenu({ scene }: Controller): void {
  const link = scene.game?.link ?? "";
  byId("share").hidden = !link.includes("/") || scene.follow !== null;
  byId<HTMLInputElement>("link").value = addressOf(link);
}

/** Lists the rules of the current game. */
function fillHelp(controller: Controller): void {
  const { rules } = controller.dialogContent();
  byId("rules").replaceChildren(...rules.map((rule) => make("li", "", rule)));
}

/** Offers the stock's cards only in a game that has a waste. */
function fillCoach({ scene }: Controller): void {
  byId("show-stock").hidden = !scene.game?.places.some(({ place }) => place === "waste");
}

/** Lists the cards of the stock that have been seen. */
function fillSeenStock(controller: Controller): void {
  const { seenStock } = controller.dialogContent();
  showLines(byId("seen-stock-text"), seenStock);
}
