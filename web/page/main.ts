/** Loads the WebAssembly, and joins the parts of the page. */

import init from "../engine/engine.js";
import { openAddress, showAddress } from "./address";
import { STORAGE_PREFIX } from "./browser";
import { wireButtons } from "./buttons";
import { Controller } from "./controller";
import { showConfirmation, wireDialogs } from "./dialogs";
import { byId } from "./dom";
import { EndPanel } from "./end-panel";
import { FollowPanel } from "./follow";
import { PlayArea } from "./play-area";
import { showReview, wireReview } from "./review";

/** Stops the clock while the page is out of sight, and follows the address and the other tabs. */
function wireWindow(controller: Controller): void {
  document.addEventListener("visibilitychange", () => controller.send({ setAway: document.hidden }));
  addEventListener("hashchange", ({ newURL }) => openAddress(controller, newURL));
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(STORAGE_PREFIX)) controller.send("sync");
  });
}

/** Asks the browser to keep the page for when there is no network. */
async function keepOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register("offline.js");
  } catch {
    // Plain HTTP and some frames allow no service worker. The page works without one.
  }
}

/** Loads everything, and opens the game that the address names. */
async function start(): Promise<void> {
  const response = await fetch("engine.wasm");
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: module });
  const controller = new Controller(module);
  const playArea = new PlayArea(controller);
  const followPanel = new FollowPanel(controller);
  const endPanel = new EndPanel(controller);
  wireButtons(controller);
  wireDialogs(controller);
  wireReview(controller);
  wireWindow(controller);
  // The panels come first, as the cards are laid out in the room that they leave.
  controller.onScene((scene) => followPanel.show(scene));
  controller.onScene(showReview);
  controller.onScene((scene) => endPanel.show(scene));
  controller.onScene((scene) => playArea.show(scene));
  controller.onScene(showConfirmation);
  controller.onScene(showAddress);
  openAddress(controller, location.href);
  await keepOffline();
}

start().catch((error: unknown) => {
  const advice =
    "It needs a recent browser and a web server, and a sandboxed frame must allow its own origin.";
  byId("messages").textContent = `The table could not be loaded (${error}). ${advice}`;
});
