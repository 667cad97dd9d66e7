/** Opening and closing the dialogs. Buttons open most of them, and the session asks for two. */

import type { Scene } from "../engine/types";
import { addressOf } from "./address";
import type { Controller } from "./controller";
import { byId, make } from "./dom";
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
};

/** Makes the dialogs answer the player. */
export function wireDialogs(controller: Controller): void {
  closeOnBackdropClick();
  wireNewGame(controller);
  wireOptions(controller);
  cancelOnDismissal(controller, byId("confirmation"));
  cancelOnDismissal(controller, byId("review"));
  const link = byId<HTMLInputElement>("link");
  link.addEventListener("focus", () => link.select());
}

/** Fills the dialog with this id, and opens it. */
export function openDialog(controller: Controller, id: string): void {
  FILLERS[id]?.(controller);
  byId<HTMLDialogElement>(id).showModal();
}

/** Opens or closes the two dialogs that the session asks for. */
export function showSessionDialogs({ confirmation, review }: Scene): void {
  const lines = review?.lines ?? [];
  byId("confirmation-text").textContent = confirmation;
  byId("review-text").replaceChildren(...lines.map((line) => make("p", "", line)));
  byId("go-back").hidden = !review?.canGoBack;
  setOpen(byId("confirmation"), confirmation !== null);
  setOpen(byId("review"), review !== null);
}

/** Opens or closes one of the session's dialogs. */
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
  byId("share").hidden = !link.includes("/");
  byId<HTMLInputElement>("link").value = addressOf(link);
}

/** Lists the rules of the current game. */
function fillHelp(controller: Controller): void {
  const { rules } = controller.dialogContent();
  byId("rules").replaceChildren(...rules.map((rule) => make("li", "", rule)));
}
