/** The elements of one place, and what they tell assistive technology. */

import type { Point, Spread } from "./layout";
import { keyOf, type Place, pileOf, type Stack, type Table } from "./types";

/** A card or a slot that can be pointed at: where it lies, and how many cards are picked up with it. */
export type Spot = { element: HTMLElement; place: Place; depth: number; at: Point };

/** The elements of one place. */
export type Bay = {
  group: HTMLElement;
  slot: HTMLElement;
  backs: HTMLElement[];
  cards: Spot[];
  stack: Stack;
  spread: Spread;
};

/** What a place is called. */
function nameOf({ place, suit }: Stack): string {
  return suit ? `${suit.name} foundation` : keyOf(place).replace("-", " ");
}

/** What the stock is called, and the sign on it. */
function stockLabels({ down }: Stack, table: Table): [name: string, sign: string] {
  if (down > 0) return [`stock, ${down} left`, String(down)];
  return table.canDeal ? ["turn the waste over", "↻"] : ["stock, empty", ""];
}

/** Says what a place holds, and makes its top card its one stop for Tab. Empty foundations share one stop. */
export function describe({ group, slot, cards, stack }: Bay, table: Table): void {
  const [name, isPile] = [nameOf(stack), pileOf(stack.place) !== undefined];
  group.ariaLabel = isPile && stack.down > 0 ? `${name}, ${stack.down} face down` : name;
  [slot.ariaLabel, slot.dataset.sign] =
    stack.place === "stock" ? stockLabels(stack, table) : [`${name}, empty`, ""];
  slot.ariaHidden = String(cards.length > 0);
  slot.tabIndex = cards.length > 0 || (stack.suit && keyOf(stack.place) !== "foundation-0") ? -1 : 0;
  const showing = isPile ? cards.length : (stack.fan ?? 1);
  for (const { element, depth } of cards) {
    element.tabIndex = depth === 1 ? 0 : -1;
    element.ariaHidden = String(depth > showing);
    element.classList.toggle("stuck", depth > stack.lifts);
    element.classList.toggle("buried", depth > showing + 1);
  }
}
