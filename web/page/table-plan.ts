/** How large the cards are, and on which side of the piles the stock, the waste and the foundations lie. */

import type { PlaceScene } from "../engine/types";
import { isPile } from "./places";

/** A card's height over its width. */
const ASPECT_RATIO = 1.4;
/** The most pixels that a card is wide. */
const MAX_CARD_WIDTH = 176;
/** The width below which a card has one large suit in place of its pips. */
const SMALL_CARD_WIDTH = 62;
/** A board that is lower than this has no room for a row over Klondike's piles. */
const LOW_BOARD = 420;
/** A board that is narrower than this is a phone's, which is held in one hand. */
const NARROW_BOARD = 600;

/** The room that there is for the cards, and how the player wants them. */
export type Room = {
  /** The board's width, in pixels. */
  width: number;
  /** Its height. */
  height: number;
  /** The window's height, which no message changes. */
  windowHeight: number;
  /** Whether it is played with a finger. */
  isTouched: boolean;
  /** Whether it is played with the left hand. */
  isLeftHanded: boolean;
  /** Whether the ranks are in large print. */
  hasLargePrint: boolean;
  /** Whether the piles have their numbers over them. */
  hasNumbers: boolean;
  /** Whether it copies another table, and so should look like most others. */
  isCopy: boolean;
};

/** Where the stock, the waste and the foundations lie, as seen from the piles. */
export type Side = "above" | "below" | "beside";

/** The sizes that every place of a game is laid out by, in pixels. */
export type TablePlan = Room & {
  /** Where the places lie that are not piles. */
  side: Side;
  /** Whether the stock is at the right edge. */
  isStockRight: boolean;
  /** How many foundations there are. */
  foundations: number;
  /** Whether there is a waste. */
  hasWaste: boolean;
  /** How many columns there are: the piles, and any beside them. */
  columns: number;
  /** The distance from one column to the next. */
  columnStep: number;
  /** A card's width, in whole pixels. */
  cardWidth: number;
  /** Its height. */
  cardHeight: number;
  /** The size of the rank and the suit in its corner. */
  cornerSize: number;
  /** Whether it has one large suit in place of its pips. */
  isPlain: boolean;
};

/** The plan that fits these places into a room. */
export function planTable(places: PlaceScene[], room: Room): TablePlan {
  const piles = places.filter(({ place }) => isPile(place)).length;
  const hasWaste = places.some(({ place }) => place === "waste");
  const side = chooseSide(room, hasWaste);
  // A column beside the piles stands a quarter of a step apart from them.
  const columns = piles + (side === "beside" ? 1.25 * (hasWaste ? 2 : 1) : 0);
  // The gap between piles is a share of a card's width, and shrinks on a narrow screen.
  const gap = clamp(0.05, (room.width / columns - 30) / 250, 0.16);
  const widestAcross = room.width / (columns * (1 + gap) + gap);
  const widestDown = Math.max(30, room.height / (side === "beside" ? 6 : 3.6 + piles / 3));
  const cardWidth = Math.floor(Math.min(widestAcross, widestDown, MAX_CARD_WIDTH));
  return {
    ...room,
    side,
    // A thumb wants the stock on its own side. A mouse is used to finding it on the left.
    isStockRight: (room.isTouched && !room.isCopy) !== room.isLeftHanded,
    foundations: places.filter(({ suit }) => suit).length,
    hasWaste,
    columns,
    columnStep: Math.min(cardWidth * 1.36, (room.width - cardWidth * gap) / columns),
    cardWidth,
    cardHeight: Math.round(cardWidth * ASPECT_RATIO),
    cornerSize: cornerSize(cardWidth, room.hasLargePrint),
    isPlain: cardWidth < SMALL_CARD_WIDTH || room.hasLargePrint,
  };
}

/** On a wide board, Spider's long piles get all the height, as any do on a low one. On a phone, the stock is low. */
function chooseSide({ width, height, windowHeight, isTouched, isCopy }: Room, hasWaste: boolean): Side {
  const isWide = width > Math.max(1.25 * height, windowHeight);
  if (isWide && (!hasWaste || (height < LOW_BOARD && !isCopy))) return "beside";
  return isTouched && width < NARROW_BOARD && !isCopy ? "below" : "above";
}

/** The size of the rank on a card of this width. Small cards give it a larger share. */
function cornerSize(cardWidth: number, isLarge: boolean): number {
  const size = isLarge
    ? clamp(0.42 * cardWidth, 26, 0.58 * cardWidth)
    : clamp(0.26 * cardWidth, 19, 0.47 * cardWidth);
  return Math.round(size);
}

/** The `wanted` number, kept within bounds. If they cross, `least` wins. */
export function clamp(least: number, wanted: number, most: number): number {
  return Math.max(least, Math.min(wanted, most));
}
