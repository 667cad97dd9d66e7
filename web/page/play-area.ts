/** Joins the board, the bars and the input, and brings them up to date with each scene. */

import type { Highlight, Scene } from "../engine/types";
import { announce } from "./announcer";
import { showArrow } from "./arrow";
import { Bars } from "./bars";
import { Board } from "./board";
import { SHOW } from "./card-animation";
import type { Controller } from "./controller";
import { byId } from "./dom";
import { Keyboard } from "./keyboard";
import { Pointer } from "./pointer";
import { playCard, playDeal, playRefusal, playWin } from "./sounds";
import type { Room } from "./table-plan";
import { playWinAnimation } from "./win-animation";

/** All of the page but its dialogs and panels. */
export class PlayArea {
  /** Draws the cards. */
  readonly #board: Board;
  /** Draws what stands above and below them. */
  readonly #bars: Bars;
  /** Knows whether cards are being dragged. */
  readonly #pointer: Pointer;
  /** Knows whether the player uses the keys. */
  readonly #keyboard: Keyboard;
  /** The scene that was shown last. */
  #previous: Scene | undefined;

  /** Starts listening to the player, and to changes of the board's size. */
  constructor(controller: Controller) {
    this.#board = new Board(roomOf(controller.scene, false));
    this.#bars = new Bars(controller);
    this.#pointer = new Pointer(controller, this.#board);
    const layOutAgain = (): void => this.#showCards(controller.scene, false);
    this.#keyboard = new Keyboard(controller, this.#board, layOutAgain);
    new ResizeObserver(layOutAgain).observe(this.#board.root);
  }

  /** Shows a scene. */
  show(scene: Scene): void {
    const focused = this.#board.itemOf(document.activeElement);
    const haveCardsChanged = scene.revision !== this.#previous?.revision;
    const isDealt = haveCardsChanged && isNewDeal(scene, this.#previous);
    this.#bars.show(scene);
    announce(scene, this.#previous);
    this.#pointer.endStaleDrag();
    if (haveCardsChanged) this.#landCards();
    this.#showCards(scene, !isDealt);
    if (haveCardsChanged) this.#markChange(scene, isDealt);
    else if (scene.settings.sound && scene.game?.refused && !this.#previous?.game?.refused) playRefusal();
    // The focus stays with its place, whatever card lies there now.
    if (haveCardsChanged && focused) this.#board.itemAt(focused.place, 1)?.element.focus();
    this.#keyboard.catchFocus();
    this.#previous = scene;
  }

  /** Lays the cards out and points at them, unless some are being dragged. */
  #showCards(scene: Scene, isAnimated: boolean): void {
    const { game } = scene;
    if (!game || this.#pointer.isDragging) return;
    this.#board.show(game, roomOf(scene, this.#keyboard.isInUse), isAnimated);
    const pointedOut: Highlight | null = game.held || game.refused ? null : (game.suggestion ?? game.marked);
    this.#board.highlight(game.held ?? pointedOut, game.refused ?? game.mistake);
    const isAskedAbout = pointedOut !== null && scene.follow !== null && scene.follow.accept === null;
    showArrow(this.#board, isAskedAbout ? null : (game.refused ?? pointedOut), game.refused !== null);
  }

  /** Ends a deal or a celebration that is under way, so that its cards lie where the player expects them. */
  #landCards(): void {
    const animations = this.#board.root.getAnimations({ subtree: true });
    // A card that is only gliding to its place may go on.
    for (const animation of animations.filter(({ id }) => id === SHOW)) animation.cancel();
  }

  /** Deals a new game out, celebrates a win, or lets a move be heard. */
  #markChange(scene: Scene, isDealt: boolean): void {
    const dealingMs = isDealt ? this.#board.dealOut() : 0;
    if (scene.isJustWon) playWinAnimation(this.#board);
    if (!scene.settings.sound) return;
    if (isDealt) playDeal(dealingMs);
    else if (scene.isJustWon) playWin();
    else if (scene.game?.moves !== this.#previous?.game?.moves) playCard();
  }
}

/** The room that the board has for a scene, for a player who `usesKeys` or not. */
function roomOf({ settings, follow }: Scene, usesKeys: boolean): Room {
  return {
    width: byId("board").clientWidth,
    height: byId("board").clientHeight,
    windowHeight: innerHeight,
    isTouched: matchMedia("(pointer: coarse)").matches,
    isLeftHanded: settings.left_handed,
    hasLargePrint: settings.large_print,
    hasNumbers: usesKeys,
    isCopy: follow !== null,
  };
}

/** Whether a scene has a game with no move yet, where the `previous` one had other cards. */
function isNewDeal({ game, isInLesson }: Scene, previous: Scene | undefined): boolean {
  if (!game || isInLesson || previous?.isInLesson || game.moves > 0 || game.canRedo) return false;
  return JSON.stringify(game.places) !== JSON.stringify(previous?.game?.places);
}
