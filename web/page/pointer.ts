/** The mouse and the finger: a tap for the best place, or a drag. */

import type { Spot } from "./bay";
import type { Board } from "./board";
import { shake } from "./dom";
import type { Game } from "./game";
import { put } from "./glide";
import type { Hand } from "./hand";
import type { Point } from "./layout";
import { keyOf, type Place, pileOf } from "./types";

/** The pixels that a pointer moves before the cards follow it. */
const SLOP = 5;
/** The pixels that a pointer may slip in a tap. */
const SLIP = 14;
/** Taps on one point that come closer together than this many milliseconds are one tap. */
const DOUBLE_TAP = 300;

/** Cards under a pointer that is down, and the furthest that it has been from its start. */
type Drag = { pointer: number; start: Point; cards: { spot: Spot; home: Point }[]; reach: number };

/** Turns the pointer's events on the board into moves. */
export class Pointer {
  /** The game. */
  readonly #game: Game;
  /** The board. */
  readonly #board: Board;
  /** The hand. */
  readonly #hand: Hand;
  /** The drag that is under way. */
  #drag: Drag | undefined;
  /** Where and when a tap last moved a card. */
  #lastTap = { x: 0, y: 0, time: -DOUBLE_TAP };

  /** Starts listening. */
  constructor(game: Game, board: Board, hand: Hand) {
    [this.#game, this.#board, this.#hand] = [game, board, hand];
    const { root } = board;
    root.addEventListener("pointerdown", (event) => this.#press(event));
    root.addEventListener("pointermove", (event) => this.#move(event));
    root.addEventListener("pointerup", (event) => this.#release(event));
    root.addEventListener(
      "lostpointercapture",
      (event) => event.target === root && this.#drag && hand.letGo(),
    );
    // A click that no pointer made comes from assistive technology, and stands for Enter.
    root.addEventListener("click", (event) => {
      const spot = event.detail === 0 ? board.spotOf(event.target) : undefined;
      if (spot) hand.choose(spot.place, spot.depth);
    });
  }

  /** Whether cards are being dragged, and so must be left where the pointer has them. */
  get isDragging(): boolean {
    return (this.#drag?.reach ?? 0) > SLOP;
  }

  /** Ends a drag whose cards are no longer held. They then glide on from where they are. */
  dropIfEmpty(): void {
    if (this.#hand.grip) return;
    for (const { spot } of this.#drag?.cards ?? []) spot.element.classList.remove("flying");
    this.#drag = undefined;
  }

  /** Puts down what a key has picked up, or picks up what is under the pointer. */
  #press(event: PointerEvent): void {
    const [spot, tap] = [this.#board.spotOf(event.target), this.#lastTap];
    if (event.button !== 0 || this.#drag) return;
    if (event.timeStamp - tap.time < DOUBLE_TAP && Math.hypot(event.x - tap.x, event.y - tap.y) < SLIP) {
      if (event.pointerType === "mouse") tap.time = event.timeStamp;
    } else if (spot && this.#hand.grip && !this.#hand.holds(spot.place) && spot.place !== "stock") {
      this.#hand.putDown(spot.place);
    } else if (spot && this.#game.settle()) {
      this.#hand.pickUp(spot.place, spot.depth);
      this.#startDrag(event);
      if (!this.#drag && spot.place !== "stock") shake(spot.element);
    } else {
      this.#hand.letGo();
    }
  }

  /** Has the held cards follow this pointer. */
  #startDrag(event: PointerEvent): void {
    const { grip } = this.#hand;
    if (!grip) return;
    const cards = this.#board.held(grip).map((spot) => ({ spot, home: spot.at }));
    this.#drag = { pointer: event.pointerId, start: { x: event.x, y: event.y }, cards, reach: 0 };
    this.#board.root.setPointerCapture(event.pointerId);
  }

  /** Moves the dragged cards. */
  #move(event: PointerEvent): void {
    const drag = this.#drag;
    if (drag?.pointer !== event.pointerId) return;
    const [x, y] = [event.x - drag.start.x, event.y - drag.start.y];
    drag.reach = Math.max(drag.reach, Math.hypot(x, y));
    if (!this.isDragging) return;
    // Each card's element may have been laid out anew since it was picked up.
    for (const card of drag.cards) {
      card.spot = this.#board.spotOf(card.spot.element) ?? card.spot;
      card.spot.at = { x: card.home.x + x, y: card.home.y + y };
      card.spot.element.classList.add("flying");
      put(card.spot.element, card.spot.at);
    }
  }

  /** Ends a tap with the best move, or a drag with the move to where the cards are. */
  #release(event: PointerEvent): void {
    const drag = this.#drag;
    if (drag?.pointer !== event.pointerId) return;
    this.#move(event);
    const [{ round }, isTap] = [this.#game.scene, drag.reach <= SLIP];
    const isOnBoard = event.y <= this.#board.root.getBoundingClientRect().bottom;
    const target = isTap ? null : isOnBoard ? this.#landing(drag) : undefined;
    if (target === undefined) this.#hand.letGo();
    else this.#hand.putDown(target);
    if (!isTap) return;
    if (round === this.#game.scene.round) for (const { spot } of drag.cards) shake(spot.element);
    else this.#lastTap = { x: event.x, y: event.y, time: event.timeStamp };
  }

  /** The place that dragged cards cover most: one that takes them, if they touch any, and never their own. */
  #landing(drag: Drag): Place | undefined {
    const [at, { width, height }] = [drag.cards[0]?.spot.at ?? drag.start, this.#board.layout];
    const targets = this.#hand.grip?.targets.map(keyOf) ?? [];
    const cover = ({ place, at: top }: Spot): number => {
      const first = this.#board.slotAt(place);
      const down = pileOf(place) === undefined ? Math.abs(at.y - first.y) : Math.max(0, first.y - at.y);
      const x = this.#hand.holds(place) ? (drag.cards[0]?.home.x ?? top.x) : top.x;
      return Math.max(0, 1 - Math.abs(at.x - x) / width) * Math.max(0, 1 - down / height);
    };
    const worth = (spot: Spot): number =>
      cover(spot) + (cover(spot) > 0.15 && targets.includes(keyOf(spot.place)) ? 1 : 0);
    const best = this.#board.tops().sort((one, other) => worth(other) - worth(one))[0];
    return best && cover(best) > 0 && !this.#hand.holds(best.place) ? best.place : undefined;
  }
}
