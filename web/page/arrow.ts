/** The arrow that points a move out on the cards. */

import type { Highlight } from "../engine/types";
import type { Board } from "./board";
import { byId } from "./dom";
import type { Point } from "./layout";
import { isSamePlace } from "./places";

/** Draws the arrow of a move, in another colour if it `isRefused`. With no move, or none that goes anywhere, it hides. */
export function showArrow(board: Board, move: Highlight | null, isRefused: boolean): void {
  const ends = move && endsOf(board, move);
  byId("arrow").toggleAttribute("hidden", !ends);
  if (!ends) return;
  byId("arrow").classList.toggle("refused", isRefused);
  byId("arrow-shape").setAttribute("d", outline(...ends, 2 + board.plan.cardWidth / 30));
}

/** Where a move's arrow starts and ends. */
function endsOf(board: Board, move: Highlight): [Point, Point] | undefined {
  const { cardWidth, cardHeight, cornerSize, width, height, hasWaste } = board.plan;
  const middleOf = ({ x, y }: Point): Point => ({ x: x + cardWidth / 2, y: y + 0.6 * cardHeight });
  const [target] = move.targets;
  const onto = target && board.itemAt(target, 1);
  if (!onto) return undefined;
  const to = middleOf(onto.at);
  if (target === "stock") {
    // It goes the way that the cards do: to the waste, or out to the piles.
    const onward = hasWaste ? middleOf(board.slotAt("waste")) : { x: width / 2, y: height / 3 };
    return [towards(to, onward, 0.3 * cardWidth), towards(to, onward, 1.3 * cardWidth)];
  }
  const [carried] = board.cardsOf(move);
  // With no card to carry, it points at its place from below.
  if (!carried) return [{ x: to.x, y: to.y + 1.5 * cardWidth }, to];
  if (isSamePlace(carried.place, onto.place)) return undefined;
  // Only the top edge of a covered card shows.
  const from = {
    x: carried.at.x + cardWidth / 2,
    y: carried.at.y + (move.count > 1 ? cornerSize / 2 : 0.6 * cardHeight),
  };
  return [from, to];
}

/** The point so many pixels `from` one point on the way `to` another. */
function towards(from: Point, to: Point, pixels: number): Point {
  const share = pixels / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The path round an arrow, whose shaft widens to twice this `thickness`. */
function outline(from: Point, to: Point, thickness: number): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const point = (along: number, across: number): string =>
    `${(from.x + along * dx - across * dy).toFixed(1)} ${(from.y + along * dy + across * dx).toFixed(1)}`;
  const neck = length - 4.5 * thickness;
  const half = (side: number): string[] => [
    point(0, 0.5 * side * thickness),
    point(neck, side * thickness),
    point(neck - thickness / 2, 2.7 * side * thickness),
  ];
  return `M${[...half(1), point(length, 0), ...half(-1).reverse()].join("L")}z`;
}
