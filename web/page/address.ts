/** The page's address, whose part after `#` is a link to a game and a deal. */

import type { Scene } from "../engine/types";
import type { Controller } from "./controller";

/** The address of this page with a link. */
export function addressOf(link: string): string {
  return `${location.href.split("#")[0]}#${link}`;
}

/** Opens the game that an address names. If it has no link, or a bad one, the last game goes on. */
export function openAddress(controller: Controller, address: string): void {
  const link = new URL(address).hash;
  const reason = link ? controller.perform({ openLink: link }) : undefined;
  if ((!link || reason) && !controller.scene.game) controller.perform("openLast");
  if (reason) {
    // The reason may end in a list of every game, which would cover the cards.
    controller.showError(`That link opens no game: ${reason.replace(/; choose.*/s, "")}.`);
  } else {
    controller.refresh();
  }
}

/** Puts the current game's link in the address, without adding to the history. */
export function showAddress({ game, confirmation }: Scene): void {
  if (!game || confirmation || location.hash === `#${game.link}`) return;
  try {
    history.replaceState(null, "", addressOf(game.link));
  } catch {
    // A frame that may not change its address can still be played in.
  }
}
