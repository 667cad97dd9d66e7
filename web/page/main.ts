/** Loads the engine, and joins the parts of the page. */

import init from "../engine/engine.js";
import { followAddress, showAddress } from "./address";
import { Bars } from "./bars";
import { Board } from "./board";
import { PREFIX } from "./browser";
import { showDialogs, wireButtons } from "./dialogs";
import { byId } from "./dom";
import { Game } from "./game";
import { Hand } from "./hand";
import { Keyboard } from "./keyboard";
import { wireNewGame } from "./new-game";
import { celebrate } from "./party";
import { Pointer } from "./pointer";
import type { Scene } from "./types";

/** Shows every scene of a game on the board, and lets the player move its cards. */
function wireBoard(game: Game): void {
  const [board, hand, bars] = [new Board(), new Hand(game), new Bars(game)];
  const pointer = new Pointer(game, board, hand);
  new Keyboard(game, board, hand);
  let [before, endParty] = [game.scene, (): void => {}];
  game.watch((scene: Scene) => {
    const focused = board.spotOf(document.activeElement);
    bars.show(scene, hand.grip);
    pointer.dropIfEmpty();
    if (scene.table && !pointer.isDragging) board.show(scene.table, true);
    hand.light(board);
    if (scene.round !== before.round) {
      endParty();
      if (scene.victory && !before.victory && before.table) endParty = celebrate(board);
      // The focus stays with its place, whatever card lies there now.
      if (focused) board.spot(focused.place, 1)?.element.focus({ preventScroll: true });
    }
    before = scene;
  });
  new ResizeObserver(() => {
    if (game.scene.table && !pointer.isDragging) board.show(game.scene.table, false);
  }).observe(board.root);
}

/** Stops the clock while the page is out of sight, and follows the address and the other tabs. */
function wireWindow(game: Game): void {
  document.addEventListener("visibilitychange", () => game.tell({ away: document.hidden }));
  addEventListener("hashchange", ({ newURL }) => followAddress(game, newURL));
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && game.tell("catchUp"));
}

/** Asks the browser to keep the page for when there is no network. Some frames may not. */
async function keepOffline(): Promise<void> {
  await navigator.serviceWorker.register("offline.js");
}

/** Starts the page. */
async function start(): Promise<void> {
  const response = await fetch("engine.wasm");
  const engine = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: engine });
  const game = new Game(engine);
  for (const wire of [wireBoard, wireButtons, wireNewGame, wireWindow]) wire(game);
  game.watch(showDialogs);
  game.watch(showAddress);
  followAddress(game, location.href);
  keepOffline().catch(() => {});
}

start().catch((fault: unknown) => {
  const advice =
    "It needs a recent browser and a web server, and a sandboxed frame must allow its own origin.";
  byId("messages").textContent = `The table could not be loaded (${fault}). ${advice}`;
});
