/** The panel on which a game ends. It lies over the cards, and can be folded away to look at them. */

import type { EndFigure, Scene } from "../engine/types";
import { addressOf } from "./address";
import type { Controller } from "./controller";
import { byId, isFocusIdle, make, showLines } from "./dom";
import { mayBeErased } from "./keeping";

/** Opens the panel when a game ends, and shares the deal from it. */
export class EndPanel {
  /** Where the record is read. */
  readonly #controller: Controller;
  /** The revision of the cards that the panel was last filled for. */
  #revision = -1;
  /** Whether the player has folded it away since the game ended. */
  #isFolded = false;
  /** What is shared, before the link. */
  #boast = "";

  /** Starts listening to the panel's buttons. */
  constructor(controller: Controller) {
    this.#controller = controller;
    const setFolded = (isFolded: boolean): void => {
      this.#isFolded = isFolded;
      controller.refresh();
    };
    byId("fold-end").addEventListener("click", () => setFolded(true));
    byId("unfold-end").addEventListener("click", () => setFolded(false));
    byId("share-deal").addEventListener("click", () => this.#share());
    addEventListener(
      "keydown",
      ({ key, target }) => {
        const isOurs = isFocusIdle() || (target instanceof Node && byId("end").contains(target));
        if (key === "Escape" && isOurs && !byId("end").hidden) setFolded(true);
      },
      { capture: true },
    );
  }

  /** Shows the panel if the scene's game is over, and else hides it. */
  show({ isOver, isWon, isJustWon, isWaiting, revision }: Scene): void {
    if (!isOver) this.#isFolded = false;
    const isOpen = isOver && !this.#isFolded && !isWaiting;
    if (isOpen && (byId("end").hidden || revision !== this.#revision)) {
      this.#revision = revision;
      this.#fill();
      byId("end").classList.toggle("after-celebration", isJustWon);
      byId("end").classList.toggle("won", isWon);
      byId("end-undo").hidden = isWon;
    }
    byId("end").hidden = !isOpen;
    byId("unfold-end").hidden = !isOver || !this.#isFolded;
  }

  /** Fills the panel with the game on the table and the record. */
  #fill(): void {
    const panel = this.#controller.endPanel();
    if (!panel) return;
    this.#boast = panel.boast;
    byId("end-title").textContent = panel.headline;
    byId("end-figures").replaceChildren(...panel.figures.map(figure));
    showLines(byId("end-record"), panel.record);
    byId("end-status").textContent = "";
    byId("end-keeping").hidden = !mayBeErased();
  }

  /** Shares the result with a link to the deal: by the system's own way if it has one, and else by the clipboard. */
  async #share(): Promise<void> {
    const link = this.#controller.scene.game?.link ?? "";
    const text = `${this.#boast} ${addressOf(link)}`;
    try {
      if (typeof navigator.share === "function") return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      byId("end-status").textContent = "Copied, with a link to this deal.";
    } catch (error) {
      const isCancelled = error instanceof DOMException && error.name === "AbortError";
      byId("end-status").textContent = isCancelled ? "" : `Copy this: ${text}`;
    }
  }
}

/** One figure: its name, its value, and how that stands beside the best. */
function figure({ name, value, best, isRecord }: EndFigure): HTMLElement {
  const remark = isRecord
    ? make("small", "record", "New record")
    : make("small", "", best ? `best ${best}` : "");
  return make("div", "", make("dt", "", name), make("dd", "", make("b", "", value), remark));
}
