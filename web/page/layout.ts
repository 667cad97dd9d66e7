/** Where each card lies, in pixels from the corner of the board. */

import { pileOf, type Stack } from "./types";

/** A card's height over its width. */
const SHAPE = 1.4;
/** The widest card. */
const WIDEST = 124;
/** The width below which a card has one large suit in place of its pips. */
const SMALL = 62;

/** A point on the board. */
export type Point = { x: number; y: number };

/** Where a place is, and where its face-down and face-up cards are, from the bottom up. */
export type Spread = { slot: Point; backs: Point[]; cards: Point[] };

/** The sizes that follow from the room there is. */
export class Layout {
  /** A card's width. */
  readonly #width: number;
  /** The distance from one pile to the next. */
  readonly #pitch: number;
  /** The left edge of the first pile. */
  readonly #left: number;
  /** The height of the board. */
  readonly #room: number;
  /** The number of piles. */
  readonly #columns: number;
  /** The number of foundations. */
  readonly #homes: number;

  /** The layout of these places on a board of this size. */
  constructor(stacks: Stack[], width: number, height: number) {
    this.#columns = stacks.filter((stack) => pileOf(stack.place) !== undefined).length;
    this.#homes = stacks.filter((stack) => stack.suit).length;
    const gap = Math.min(0.2, Math.max(0.05, (width / this.#columns - 30) / 250));
    const across = width / (this.#columns * (1 + gap) + gap);
    this.#width = Math.floor(Math.min(across, Math.max(40, height / (3.6 + this.#columns / 3)), WIDEST));
    this.#pitch = Math.min(this.#width * 1.24, (width - this.#width * gap) / this.#columns);
    this.#left = (width - this.#pitch * (this.#columns - 1) - this.#width) / 2;
    this.#room = height;
  }

  /** A card's width. */
  get width(): number {
    return this.#width;
  }

  /** A card's height. */
  get height(): number {
    return Math.round(this.#width * SHAPE);
  }

  /** The size of the rank and the suit in a card's corner. */
  get index(): number {
    return Math.round(Math.max(0.26 * this.#width, Math.min(0.47 * this.#width, 19)));
  }

  /** Whether cards are too small for their pips. */
  get isSmall(): boolean {
    return this.#width < SMALL;
  }

  /** Where a place and its cards are. */
  spread(stack: Stack): Spread {
    const pile = pileOf(stack.place);
    const top = Math.round(0.08 * this.#width) + 2;
    if (pile !== undefined) return this.#fanDown(stack, this.#at(pile, top + this.height + this.index + 2));
    if (stack.place === "stock") return this.#heap(stack, this.#at(0, top));
    if (stack.place === "waste") return this.#fanAcross(stack, this.#at(1, top));
    const index = "foundation" in stack.place ? stack.place.foundation : 0;
    const slot = this.#at(this.#columns - this.#homes + index, top);
    return { slot, backs: [], cards: stack.cards.map(() => slot) };
  }

  /** The point of a column at this height. */
  #at(column: number, y: number): Point {
    return { x: Math.round(this.#left + column * this.#pitch), y };
  }

  /** The stock, whose thickness shows roughly how much is left. */
  #heap(stack: Stack, slot: Point): Spread {
    const [length, step] = [Math.min(stack.down, 4), Math.max(0.7, this.#width / 60)];
    const layer = (depth: number): Point => ({ x: slot.x + depth * step, y: slot.y + depth * step });
    return { slot, backs: Array.from({ length }, (_, index) => layer(length - 1 - index)), cards: [] };
  }

  /** The waste: as many of the drawn cards as can be read are fanned out over the empty column beside it. */
  #fanAcross(stack: Stack, slot: Point): Spread {
    const room = 2 * this.#pitch - this.#width * 1.2;
    const fanned = Math.min(stack.fan ?? 1, 1 + Math.floor(room / (1.25 * this.index)));
    const step = Math.min(room / Math.max(1, fanned - 1), 1.3 * this.index);
    const offset = (index: number): number => Math.max(0, index - (stack.cards.length - fanned));
    const cards = stack.cards.map((_, index) => ({ x: slot.x + offset(index) * step, y: slot.y }));
    return { slot, backs: [], cards };
  }

  /** A pile. Its backs close up first and then its cards, but never so far that a corner is hidden. */
  #fanDown(stack: Stack, slot: Point): Spread {
    const covered = Math.max(0, stack.cards.length - 1);
    const room = this.#room - slot.y - this.height - 4;
    const clamp = (least: number, wanted: number, most: number): number =>
      Math.max(least, Math.min(wanted, most));
    const loose = Math.max(1.3 * this.index, Math.min(0.7 * this.#width, 26));
    const backStep = clamp(
      2 + this.#width / 34,
      (room - covered * loose) / Math.max(1, stack.down),
      0.45 * this.index,
    );
    const step = clamp(
      Math.ceil(0.86 * this.index),
      (room - stack.down * backStep) / Math.max(1, covered),
      loose,
    );
    const at = (y: number): Point => ({ x: slot.x, y: Math.round(slot.y + y) });
    return {
      slot,
      backs: Array.from({ length: stack.down }, (_, index) => at(index * backStep)),
      cards: stack.cards.map((_, index) => at(stack.down * backStep + index * step)),
    };
  }
}
