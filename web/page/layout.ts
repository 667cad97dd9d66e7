/** Where each card lies, in pixels from the top left corner of the board. */

import type { PlaceScene } from "../engine/types";
import { isPile } from "./places";

/** A card's height over its width. */
const ASPECT_RATIO = 1.4;
/** The most pixels that a card is wide. */
const MAX_CARD_WIDTH = 124;
/** The width below which a card has one large suit in place of its pips. */
const SMALL_CARD_WIDTH = 62;

/** A point on the board. */
export type Point = { x: number; y: number };

/** Where a place's slot is, and where its face-down and face-up cards are, from the bottom up. */
export type PlaceLayout = { slot: Point; backs: Point[]; cards: Point[] };

/** The sizes and positions that fit a game into the room there is. */
export class Layout {
  /** A card's width, in whole pixels. */
  readonly #cardWidth: number;
  /** The distance from one pile to the next. */
  readonly #columnStep: number;
  /** The left edge of the first pile. */
  readonly #left: number;
  /** The height that piles should keep within. */
  readonly #boardHeight: number;
  /** The number of piles. */
  readonly #columns: number;
  /** The number of foundations, which stand over the last piles. */
  readonly #foundations: number;

  /** The layout of these places on a board of this size. */
  constructor(places: PlaceScene[], width: number, height: number) {
    this.#columns = places.filter(({ place }) => isPile(place)).length;
    this.#foundations = places.filter(({ suit }) => suit).length;
    // The gap between piles is a share of a card's width, and shrinks on a narrow screen.
    const gap = clamp(0.05, (width / this.#columns - 30) / 250, 0.2);
    const widestAcross = width / (this.#columns * (1 + gap) + gap);
    const widestDown = Math.max(40, height / (3.6 + this.#columns / 3));
    this.#cardWidth = Math.floor(Math.min(widestAcross, widestDown, MAX_CARD_WIDTH));
    this.#columnStep = Math.min(this.#cardWidth * 1.24, (width - this.#cardWidth * gap) / this.#columns);
    this.#left = (width - this.#columnStep * (this.#columns - 1) - this.#cardWidth) / 2;
    this.#boardHeight = height;
  }

  /** A card's width, in whole pixels. */
  get cardWidth(): number {
    return this.#cardWidth;
  }

  /** A card's height, in whole pixels. */
  get cardHeight(): number {
    return Math.round(this.#cardWidth * ASPECT_RATIO);
  }

  /** The size of the rank and the suit in a card's corner. Small cards give it a larger share. */
  get cornerSize(): number {
    return Math.round(clamp(0.26 * this.#cardWidth, 19, 0.47 * this.#cardWidth));
  }

  /** Whether cards are too small for their pips. */
  get isSmall(): boolean {
    return this.#cardWidth < SMALL_CARD_WIDTH;
  }

  /** Where a place and its cards are. */
  ofPlace(scene: PlaceScene): PlaceLayout {
    const { place } = scene;
    const upperRow = Math.round(0.08 * this.#cardWidth) + 2;
    const lowerRow = upperRow + this.cardHeight + this.cornerSize + 2;
    if (place === "stock") return this.#ofStock(scene, this.#at(0, upperRow));
    if (place === "waste") return this.#ofWaste(scene, this.#at(1, upperRow));
    if ("pile" in place) return this.#ofPile(scene, this.#at(place.pile, lowerRow));
    const slot = this.#at(this.#columns - this.#foundations + place.foundation, upperRow);
    return { slot, backs: [], cards: scene.cards.map(() => slot) };
  }

  /** The point of a column at this height. */
  #at(column: number, y: number): Point {
    return { x: Math.round(this.#left + column * this.#columnStep), y };
  }

  /** The stock, whose thickness shows roughly how much is left. */
  #ofStock({ faceDown }: PlaceScene, slot: Point): PlaceLayout {
    const layers = Math.min(faceDown, 4);
    const step = Math.max(0.7, this.#cardWidth / 60);
    const backs = Array.from({ length: layers }, (_, index) => {
      const offset = (layers - 1 - index) * step;
      return { x: slot.x + offset, y: slot.y + offset };
    });
    return { slot, backs, cards: [] };
  }

  /** The waste: as many of the drawn cards as can be read are fanned out over the empty column beside it. */
  #ofWaste(scene: PlaceScene, slot: Point): PlaceLayout {
    const room = 2 * this.#columnStep - this.#cardWidth * 1.2;
    const fanned = Math.min(scene.fanned ?? 1, 1 + Math.floor(room / (1.05 * this.cornerSize)));
    const step = Math.min(room / Math.max(1, fanned - 1), 1.3 * this.cornerSize);
    const firstFanned = scene.cards.length - fanned;
    const cards = scene.cards.map((_, index) => ({
      x: slot.x + Math.max(0, index - firstFanned) * step,
      y: slot.y,
    }));
    return { slot, backs: [], cards };
  }

  /** A pile, fanned downwards. */
  #ofPile(scene: PlaceScene, slot: Point): PlaceLayout {
    const { backStep, cardStep } = this.#pileSteps(scene, this.#boardHeight - slot.y - this.cardHeight - 4);
    const below = (offset: number): Point => ({ x: slot.x, y: Math.round(slot.y + offset) });
    return {
      slot,
      backs: Array.from({ length: scene.faceDown }, (_, index) => below(index * backStep)),
      cards: scene.cards.map((_, index) => below(scene.faceDown * backStep + index * cardStep)),
    };
  }

  /**
   * How much shows of each covered card of a pile, to fit them into this much `room`. The face-down cards close
   * up first and then the others, but never so far that a corner is hidden.
   */
  #pileSteps({ cards, faceDown }: PlaceScene, room: number): { backStep: number; cardStep: number } {
    const covered = Math.max(0, cards.length - 1);
    const widestCardStep = clamp(1.3 * this.cornerSize, 0.7 * this.#cardWidth, 26);
    const roomPerBack = (room - covered * widestCardStep) / Math.max(1, faceDown);
    const backStep = clamp(2 + this.#cardWidth / 34, roomPerBack, 0.45 * this.cornerSize);
    const roomPerCard = (room - faceDown * backStep) / Math.max(1, covered);
    const cardStep = clamp(Math.ceil(0.86 * this.cornerSize), roomPerCard, widestCardStep);
    return { backStep, cardStep };
  }
}

/** The `wanted` number, kept within bounds. If they cross, `least` wins. */
function clamp(least: number, wanted: number, most: number): number {
  return Math.max(least, Math.min(wanted, most));
}
