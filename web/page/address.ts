/** The address, which names the game and the deal. */

import type { Game } from "./game";
import type { Scene } from "./types";

/** The game and the deal that the address names. A broken escape is left for the engine to refuse. */
function linkInAddress(): string {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

/** Starts what the address names. If it names nothing, or nothing right, the last game goes on. */
export function followAddress(game: Game): void {
  const link = linkInAddress();
  const reason = link ? game.obey({ follow: link }) : undefined;
  if ((!link || reason) && !game.scene.table) game.obey("arrive");
  if (reason) game.complain(`That link opens no game: ${reason}`);
}

/** Puts the game on the table in the address, without adding to the history. */
export function showAddress({ table, doubt }: Scene): void {
  if (!table || doubt || location.hash === `#${table.link}`) return;
  try {
    history.replaceState(null, "", `${location.href.split("#")[0]}#${table.link}`);
  } catch {
    // A frame that may not change its address can still be played in.
  }
}
