/** The elements of cards. */

import { drawing, make } from "./dom";
import type { Card } from "./types";

/** A face-up card: its corners, its pips or its figure, and the one large suit that small cards show. */
export function faceOf(card: Card): HTMLElement {
  const suit = (className: string): SVGSVGElement => drawing(`suit-${card.suit}`, className);
  const corner = (className: string): HTMLElement =>
    make("span", className, make("b", "", card.rank), suit(""));
  const picture = make("span", "picture", ...middleOf(card, suit));
  const face = make(
    "span",
    "face",
    corner("corner"),
    suit("side"),
    picture,
    corner("corner foot"),
    suit("emblem"),
  );
  face.ariaHidden = "true";
  face.classList.toggle("long", card.rank.length > 1);
  const element = make("div", "card", face);
  element.role = "button";
  element.ariaLabel = card.name;
  return element;
}

/** A face-down card. Nothing about it says which card it is. */
export function back(): HTMLElement {
  const element = make("div", "card back");
  element.ariaHidden = "true";
  return element;
}

/** The pips of a card, or the figure that the page has for its rank, or else one large pip. */
function middleOf(card: Card, suit: (className: string) => SVGSVGElement): Element[] {
  if (!card.pips) {
    const figure = `figure-${card.rank}`;
    return document.getElementById(figure) ? [drawing(figure, "figure")] : [suit("lone")];
  }
  return card.pips.map(([column, row]) => {
    const pip = suit(row > 0 ? "pip low" : "pip");
    pip.style.left = `${50 + column * 33}%`;
    pip.style.top = `${50 + row * 6.3}%`;
    return pip;
  });
}
