/** The page's address, whose part after `#` is a link to a game and a deal. */

import type { Scene } from "../engine/types";
import type { Controller } from "./controller";

/** The part of the address from `#`, as it was last opened or written. Any other is about to be opened. */
let settledHash = "";

/** The address of this page with a link. */
export function addressOf(link: string): string {
  return `${location.href.split("#")[0]}#${link}`;
}

/** Opens the game that an address names. If it has no link, or a bad one, the last game goes on. */
export function openAddress(controller: Controller, address: string): void {
  const link = new URL(address).hash;
  settledHash = link;
  // A dialog belongs to the game that was on show. The session's question is its own to take away.
  for (const dialog of document.querySelectorAll<HTMLDialogElement>("dialog[open]:not(#confirmation)"))
    dialog.close();
  const reason = link ? controller.perform({ openLink: link }) : undefined;
  if (link && !reason) return;
  // A question that another address has raised is not about this one.
  if (controller.scene.confirmation) controller.perform({ act: "cancel" });
  if (!controller.scene.game) controller.perform("openLast");
  controller.refresh();
  if (reason) controller.showError(`That link opens no game: ${reason}.`);
}

/** Puts the current game's link in the address, without adding to the history. */
export function showAddress({ game, confirmation }: Scene): void {
  // An address that the player has gone to stays while it waits to be opened, so that Back leads away from it.
  if (!game || confirmation || location.hash !== settledHash || settledHash === `#${game.link}`) return;
  try {
    history.replaceState(null, "", addressOf(game.link));
    settledHash = location.hash;
  } catch {
    // A frame that may not change its address can still be played in.
  }
}
