/** Joins the board, the bars and the input, and brings them up to date with each scene. */

import type { Scene } from "../engine/types";
import { announce } from "./announcer";
import { Bars } from "./bars";
import { Board } from "./board";
import type { Controller } from "./controller";
import { Keyboard } from "./keyboard";
import { Pointer } from "./pointer";
import { playWinAnimation } from "./win-animation";

/** All of the page but its dialogs. */
export class PlayArea {
  /** Draws the cards. */
  readonly #board = new Board();
  /** Draws what stands above and below them. */
  readonly #bars: Bars;
  /** Knows whether cards are being dragged. */
  readonly #pointer: Pointer;
  /** The scene that was shown last. */
  #previous: Scene | undefined;
  /** The flight of each card after a win. */
  #winAnimations: Animation[] = [];

  /** Starts listening to the player, and to changes of the board's size. */
  constructor(controller: Controller) {
    this.#bars = new Bars(controller);
    this.#pointer = new Pointer(controller, this.#board);
    new Keyboard(controller, this.#board);
    new ResizeObserver(() => this.#showCards(controller.scene, false)).observe(this.#board.root);
  }

  /** Shows a scene. */
  show(scene: Scene): void {
    const focused = this.#board.itemOf(document.activeElement);
    this.#bars.show(scene);
    announce(scene, this.#previous);
    this.#pointer.endStaleDrag();
    this.#showCards(scene, true);
    const { game } = scene;
    this.#board.highlight(game?.held ?? game?.suggestion ?? game?.marked ?? null, game?.mistake ?? null);
    if (scene.revision !== this.#previous?.revision) {
      this.#updateWinAnimation(scene);
      // The focus stays with its place, whatever card lies there now.
      if (focused) this.#board.itemAt(focused.place, 1)?.element.focus({ preventScroll: true });
    }
    this.#previous = scene;
  }

  /** Lays the cards out, unless some are being dragged. */
  #showCards({ game }: Scene, isAnimated: boolean): void {
    if (game && !this.#pointer.isDragging) this.#board.show(game, isAnimated);
  }

  /** Ends the last win's animation, and starts another if the game that was on show has just been won. */
  #updateWinAnimation(scene: Scene): void {
    // Cards that are still in flight jump to their places.
    for (const animation of this.#winAnimations) animation.cancel();
    const isJustWon = scene.isWon && this.#previous?.game && !this.#previous.isWon;
    this.#winAnimations = isJustWon ? playWinAnimation(this.#board) : [];
  }
}
