/** The address, which names the game and the deal. */

import type { Game } from "./game";
import type { Scene } from "./types";

/** The address of this page with a link. */
export function addressOf(link: string): string {
  return `${location.href.split("#")[0]}#${link}`;
}

/** The game and the deal that an address names. A broken escape is left for the engine to refuse. */
function linkIn(address: string): string {
  const link = new URL(address).hash.slice(1);
  try {
    return decodeURIComponent(link);
  } catch {
    return link;
  }
}

/** Starts what an address names. If it names nothing, or nothing right, the last game goes on. */
export function followAddress(game: Game, address: string): void {
  const link = linkIn(address);
  const reason = link ? game.obey({ follow: link }) : undefined;
  if ((!link || reason) && !game.scene.table) game.obey("arrive");
  // A list of the games would hide the table, and the dialog has them all.
  if (reason) game.complain(`That link opens no game: ${reason.replace(/; choose.*/s, "")}.`);
  else game.refresh();
}

/** Puts the game on the table in the address, without adding to the history. */
export function showAddress({ table, doubt }: Scene): void {
  if (!table || doubt || location.hash === `#${table.link}`) return;
  try {
    history.replaceState(null, "", addressOf(table.link));
  } catch {
    // A frame that may not change its address can still be played in.
  }
}
