/** Placing cards, and animating them from one scene to the next. */

import type { Place, PlaceScene } from "../engine/types";
import { cardBack } from "./cards";
import type { Point } from "./layout";
import { isPile, pileNumber, placeKey } from "./places";

/** The milliseconds that a card takes to glide or to turn over. */
const GLIDE_MS = 200;
/** The milliseconds between the cards of a dealt row. */
const STAGGER_MS = 22;
/** The milliseconds from the first card of a new deal to the last. */
const DEALING_MS = 650;

/** The id of the animations that are only for show, and that any move cuts short. */
export const SHOW = "show";

/** Puts an element at a point. Given a point to start `from`, it glides there after the `delay`. */
export function put(element: HTMLElement, at: Point, from?: Point, delay = 0): Animation | undefined {
  const translate = ({ x, y }: Point): string => `${x}px ${y}px`;
  if (element.style.translate !== translate(at)) element.style.translate = translate(at);
  if (!from || (from.x === at.x && from.y === at.y)) return undefined;
  const frames = [from, at].map((point) => ({ translate: translate(point), zIndex: 1 }));
  return element.animate(frames, {
    duration: GLIDE_MS,
    delay,
    fill: "backwards",
    easing: "cubic-bezier(.3,.1,.2,1)",
  });
}

/** Has the cards of these piles fly in from the `stock`, row by row. Gives the milliseconds that this takes. */
export function dealOut(piles: HTMLElement[][], stock: Point): number {
  const byRow = piles.flatMap((cards) => cards.map((card, row) => ({ card, row })));
  byRow.sort((one, other) => one.row - other.row);
  // A card is out of sight until its turn comes.
  for (const [index, { card }] of byRow.entries()) {
    const frames = [
      { translate: `${stock.x}px ${stock.y}px`, visibility: "hidden", zIndex: 1 },
      { translate: card.style.translate, visibility: "visible", zIndex: 1 },
    ];
    const delay = (DEALING_MS * index) / byRow.length;
    card.animate(frames, { id: SHOW, duration: GLIDE_MS, delay, fill: "backwards", easing: "ease-out" });
  }
  return DEALING_MS;
}

/**
 * Animates the cards that appear or vanish between two scenes. Where they come from or go to is read off the
 * counts of face-down cards, as an undo or another tab may change many cards at once.
 */
export class Transition {
  /** How many face-down cards each place has lost, by its key. A gain is negative. */
  readonly #faceDownLost = new Map<string, number>();
  /** Where the stock is. */
  readonly #stock: Point;

  /** The transition from one list of places to the next. */
  constructor(before: PlaceScene[], after: PlaceScene[], stock: Point) {
    // Both lists have the same places in the same order.
    for (const [index, { place, faceDown }] of after.entries()) {
      this.#faceDownLost.set(placeKey(place), (before[index]?.faceDown ?? 0) - faceDown);
    }
    this.#stock = stock;
  }

  /** Animates a new card, `index` from the bottom of a place: it turns over there, or comes from the stock. */
  appear(element: HTMLElement, at: Point, { place, cards }: PlaceScene, index: number): void {
    const isTurnedOver = index === 0 && this.#lostAt(place) === 1;
    const isJustDrawn = cards.length - index <= this.#lostAt("stock");
    if (isTurnedOver) {
      element.animate({ scale: ["0 1", "1 1"] }, { duration: GLIDE_MS, easing: "ease-out" });
    } else if (isPile(place) || isJustDrawn) {
      put(element, at, this.#stock, STAGGER_MS * (pileNumber(place) ?? 0));
    }
  }

  /** Animates a card that has vanished from this depth of a place, if it went back to the stock. */
  vanish(at: Point, place: Place, depth: number, board: HTMLElement): void {
    const returned = -this.#lostAt("stock");
    if (depth > returned || (isPile(place) && depth > 1)) return;
    // A face-down card stands in for it on the way.
    const standIn = board.appendChild(cardBack());
    standIn.style.pointerEvents = "none";
    const glide = put(standIn, this.#stock, at);
    Promise.allSettled([glide?.finished]).then(() => standIn.remove());
  }

  /** How many face-down cards a place has lost. */
  #lostAt(place: Place): number {
    return this.#faceDownLost.get(placeKey(place)) ?? 0;
  }
}
