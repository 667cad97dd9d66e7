/** The elements that draw cards. */

import type { CardFace } from "../engine/types";
import { drawing, make } from "./dom";

/** A face-up card: its corners, its pips or its figure, and the one large suit that small cards show. */
export function cardFront(card: CardFace): HTMLElement {
  const face = make(
    "span",
    "face",
    corner(card, "corner"),
    suitSign(card, "side"),
    make("span", "picture", ...picture(card)),
    corner(card, "corner foot"),
    suitSign(card, "emblem"),
  );
  face.ariaHidden = "true";
  face.classList.toggle("long", card.rank.length > 1);
  const element = make("div", "card", face);
  element.role = "button";
  element.ariaLabel = card.name;
  return element;
}

/** A face-down card. Nothing about it says which card it is. */
export function cardBack(): HTMLElement {
  const element = make("div", "card back");
  element.ariaHidden = "true";
  return element;
}

/** The drawing of a card's suit. */
function suitSign(card: CardFace, className: string): SVGSVGElement {
  return drawing(`suit-${card.suit}`, className);
}

/** A card's rank above its suit. A rank is drawn, if the page has a drawing that is clearer than its letter. */
function corner(card: CardFace, className: string): HTMLElement {
  const drawn = `rank-${card.rank}`;
  const rank = make("b", "");
  // The style sheet prints it, as it is part of a picture and no text of the page.
  if (document.getElementById(drawn)) rank.append(drawing(drawn, "rank"));
  else rank.dataset.rank = card.rank;
  return make("span", className, rank, suitSign(card, "suit"));
}

/** The middle of a card: its pips, or the figure that the page has for its rank, or else one large pip. */
function picture(card: CardFace): Element[] {
  if (!card.pips) {
    const figure = `figure-${card.rank}`;
    return [document.getElementById(figure) ? drawing(figure, "figure") : suitSign(card, "lone")];
  }
  return card.pips.map(([column, row]) => {
    const pip = suitSign(card, row > 0 ? "pip low" : "pip");
    pip.style.left = `${50 + column * 33}%`;
    pip.style.top = `${50 + row * 6.3}%`;
    return pip;
  });
}
