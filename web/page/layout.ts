/** Where each card lies, in pixels from the top left corner of the board. No card ever lies outside the board. */

import type { PlaceScene } from "../engine/types";
import { clamp, type TablePlan } from "./table-plan";

/** The pixels over a pile that its number takes. */
const NUMBER_HEIGHT = 15;
/** How much of a covered card must show for its rank to be whole, as a share of the rank's size. */
const RANK_HEIGHT = 0.95;
/** The card widths that a phone's piles, the row under them and the bars get. Any more height is left over the piles. */
const PHONE_TABLE_HEIGHT = { withWaste: 12.5, without: 17.5 };

/** A point on the board. */
export type Point = { x: number; y: number };

/** Where a place's slot is, and where its face-down and face-up cards are, from the bottom up. */
export type PlaceLayout = {
  slot: Point;
  backs: Point[];
  cards: Point[];
  /** The size of the ranks of its covered cards, if that is less than usual. */
  tightCorner?: number;
};

/** Where a place and its cards are. */
export function layOut(plan: TablePlan, scene: PlaceScene): PlaceLayout {
  const { place } = scene;
  if (place === "stock") return ofStock(plan, scene);
  if (place === "waste") return ofWaste(plan, scene);
  if ("pile" in place) return ofPile(plan, scene, place.pile);
  const slot = foundationSlot(plan, place.foundation);
  return { slot, backs: [], cards: scene.cards.map(() => slot) };
}

/** The space at the board's top and bottom edges. */
function margin({ cardWidth }: TablePlan): number {
  return Math.round(0.08 * cardWidth) + 2;
}

/** The left edge of a column, counted from the left. */
function columnX({ width, columns, columnStep, cardWidth }: TablePlan, column: number): number {
  return Math.round((width - columnStep * (columns - 1) - cardWidth) / 2 + column * columnStep);
}

/** The same, counted from the stock's edge of the board. */
function fromStockX(plan: TablePlan, column: number): number {
  return columnX(plan, plan.isStockRight ? plan.columns - 1 - column : column);
}

/** The top edge of a card that lies at the foot of the board. */
function bottomY(plan: TablePlan): number {
  return plan.height - plan.cardHeight - margin(plan);
}

/** The top edge of the stock. Beside the piles it is low, within reach of a thumb. */
function stockY(plan: TablePlan): number {
  return plan.side === "above" ? margin(plan) : bottomY(plan);
}

/** The stock, whose thickness shows roughly how much is left. */
function ofStock(plan: TablePlan, { faceDown }: PlaceScene): PlaceLayout {
  const slot = { x: fromStockX(plan, 0), y: stockY(plan) };
  const layers = Math.min(faceDown, 4);
  const step = Math.max(0.5, plan.cardWidth / 70);
  const backs = Array.from({ length: layers }, (_, index) => {
    const offset = (layers - 1 - index) * step;
    return { x: slot.x + offset, y: slot.y + offset };
  });
  return { slot, backs, cards: [] };
}

/** The waste: as many of the drawn cards as can be read are fanned out, in the empty room next to the stock. */
function ofWaste(plan: TablePlan, scene: PlaceScene): PlaceLayout {
  const { cardWidth, cardHeight, cornerSize } = plan;
  const isUpright = plan.side === "beside";
  const lowest = stockY(plan) - cardHeight - 2 * margin(plan);
  const room = isUpright ? lowest - margin(plan) : 2 * plan.columnStep - cardWidth * 1.12;
  const most = Math.min(scene.draw ?? 1, 1 + Math.floor(room / (0.9 * cornerSize)));
  const step = Math.min(room / Math.max(1, most - 1), 1.3 * cornerSize);
  const length = (most - 1) * step;
  const slot = isUpright
    ? { x: fromStockX(plan, 0), y: lowest - length }
    : { x: fromStockX(plan, 1) - (plan.isStockRight ? length : 0), y: stockY(plan) };
  const firstFanned = scene.cards.length - Math.min(scene.fanned ?? 1, most);
  const cards = scene.cards.map((_, index) => {
    const offset = Math.max(0, index - firstFanned) * step;
    return isUpright ? { x: slot.x, y: slot.y + offset } : { x: slot.x + offset, y: slot.y };
  });
  return { slot, backs: [], cards };
}

/** The slot of a foundation: in the stock's row, in a column of their own, or overlapping above Spider's stock. */
function foundationSlot(plan: TablePlan, index: number): Point {
  const { foundations, cardHeight } = plan;
  if (plan.side !== "beside") {
    const first = plan.isStockRight ? 0 : plan.columns - foundations;
    return { x: columnX(plan, first + index), y: stockY(plan) };
  }
  const lowest = plan.hasWaste ? bottomY(plan) : stockY(plan) - cardHeight - 2 * margin(plan);
  const widestStep = plan.hasWaste ? cardHeight + margin(plan) : 1.5 * plan.cornerSize;
  const step = Math.min((lowest - margin(plan)) / Math.max(1, foundations - 1), widestStep);
  return {
    x: fromStockX(plan, plan.hasWaste ? plan.columns - 1 : 0),
    y: Math.round(margin(plan) + index * step),
  };
}

/** The top edge of the piles' first cards, and the lowest that of their last may be. */
function pileBounds(plan: TablePlan): { top: number; lowest: number } {
  const highest = margin(plan) + (plan.hasNumbers ? NUMBER_HEIGHT : 0);
  const row = plan.cardHeight + 2 * margin(plan);
  if (plan.side === "beside") return { top: highest, lowest: bottomY(plan) };
  if (plan.side === "above") return { top: highest + row, lowest: bottomY(plan) };
  const widths = plan.hasWaste ? PHONE_TABLE_HEIGHT.withWaste : PHONE_TABLE_HEIGHT.without;
  const lowest = bottomY(plan) - row;
  // It goes by the window, so that no message moves the piles, unless a panel leaves them too little.
  const spare = Math.min(plan.windowHeight - widths * plan.cardWidth, lowest - 5 * plan.cardWidth);
  return { top: Math.max(highest, Math.round(spare)), lowest };
}

/** A pile, fanned downwards. */
function ofPile(plan: TablePlan, scene: PlaceScene, pile: number): PlaceLayout {
  const { top, lowest } = pileBounds(plan);
  const hasLeftColumn = plan.side === "beside" && (plan.hasWaste || !plan.isStockRight);
  const slot = { x: columnX(plan, pile + (hasLeftColumn ? 1.25 : 0)), y: top };
  const { backStep, cardStep } = pileSteps(plan, scene, Math.max(0, lowest - top));
  const below = (offset: number): Point => ({ x: slot.x, y: Math.round(slot.y + offset) });
  return {
    slot,
    backs: Array.from({ length: scene.faceDown }, (_, index) => below(index * backStep)),
    cards: scene.cards.map((_, index) => below(scene.faceDown * backStep + index * cardStep)),
    tightCorner: Math.min(plan.cornerSize, Math.floor(cardStep / RANK_HEIGHT)),
  };
}

/** How much shows of each covered card of a pile, to fit into this much `room`. The face-down cards close up first. */
function pileSteps(
  { cornerSize, cardWidth }: TablePlan,
  { cards, faceDown }: PlaceScene,
  room: number,
): { backStep: number; cardStep: number } {
  const covered = Math.max(0, cards.length - 1);
  const widestCardStep = clamp(1.25 * cornerSize, 0.7 * cardWidth, 26);
  const roomPerBack = (room - covered * widestCardStep) / Math.max(1, faceDown);
  const thinnest = Math.min(2 + cardWidth / 70, room / Math.max(1, faceDown + covered));
  const backStep = clamp(thinnest, roomPerBack, 4 + 0.08 * cardWidth);
  const roomPerCard = covered > 0 ? (room - faceDown * backStep) / covered : widestCardStep;
  return { backStep, cardStep: Math.min(roomPerCard, widestCardStep) };
}
