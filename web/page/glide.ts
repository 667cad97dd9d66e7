/** Cards in motion. */

import type { Spot } from "./bay";
import { back } from "./cards";
import type { Point } from "./layout";
import { keyOf, pileOf, type Stack } from "./types";

/** The milliseconds that a card takes to glide. */
const GLIDE = 200;
/** The milliseconds between the cards of a dealt row. */
const STAGGER = 22;

/** Puts an element at a point, gliding from another if it is given one. */
export function put(element: HTMLElement, at: Point, from?: Point, delay = 0): Animation | undefined {
  const translate = ({ x, y }: Point): string => `${x}px ${y}px`;
  if (element.style.translate !== translate(at)) element.style.translate = translate(at);
  if (!from || (from.x === at.x && from.y === at.y)) return undefined;
  const frames = [from, at].map((point) => ({ translate: translate(point), zIndex: 1 }));
  return element.animate(frames, {
    duration: GLIDE,
    delay,
    fill: "backwards",
    easing: "cubic-bezier(.3,.1,.2,1)",
  });
}

/** What became of the face-down cards between two scenes, which tells where cards come from and go to. */
export class Changes {
  /** How many more cards each place had face down before, by its key. */
  readonly #lost: Map<string, number>;
  /** Where the stock is. */
  readonly #stock: Point;

  /** The changes from one list of places to the next. */
  constructor(before: Stack[], after: Stack[], stock: Point) {
    this.#lost = new Map(
      after.map(({ place, down }, index) => [keyOf(place), (before[index]?.down ?? 0) - down]),
    );
    this.#stock = stock;
  }

  /** Shows a card that is new at this height of a place: it turns over where it lay, or comes from the stock. */
  bringIn(element: HTMLElement, at: Point, stack: Stack, height: number): void {
    const [pile, drawn] = [pileOf(stack.place), this.#lost.get("stock") ?? 0];
    if (height === 0 && this.#lost.get(keyOf(stack.place)) === 1) {
      element.animate({ scale: ["0 1", "1 1"] }, { duration: GLIDE, easing: "ease-out" });
    } else if (pile !== undefined || stack.cards.length - height <= drawn) {
      put(element, at, this.#stock, STAGGER * (pile ?? 0));
    }
  }

  /** Shows a card that has left going back to the stock, face down, if that is where it went. */
  seeOff({ at, place, depth }: Spot, board: HTMLElement): void {
    const returned = -(this.#lost.get("stock") ?? 0);
    if (depth > returned || (pileOf(place) !== undefined && depth > 1)) return;
    const ghost = board.appendChild(back());
    ghost.style.pointerEvents = "none";
    Promise.allSettled([put(ghost, this.#stock, at)?.finished]).then(() => ghost.remove());
  }
}
