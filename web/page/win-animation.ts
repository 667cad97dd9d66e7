/** The animation of a win: the cards leap off the foundations, circle the board, and land again. */

import type { Board } from "./board";
import { SHOW } from "./card-animation";
import { allowsMotion } from "./dom";

/** The milliseconds of one card's flight. */
const FLIGHT_MS = 2200;
/** The milliseconds from the first card's leap to the last's. */
const LAUNCH_MS = 1800;
/** How many straight lines make up the circle. */
const SEGMENTS = 16;

/** Sends every card round once. */
export function playWinAnimation(board: Board): void {
  if (!allowsMotion()) return;
  const cards = [...board.root.querySelectorAll<HTMLElement>(".foundation .card")].reverse();
  const circle = circleFrames(board);
  // They leap one after another, from the top.
  for (const [index, card] of cards.entries()) {
    const atRest = { translate: card.style.translate, boxShadow: "0 0 0 1px #0005", zIndex: 1 };
    const frames = [{ ...atRest, rotate: "0turn" }, ...circle, { ...atRest, rotate: "1turn" }];
    card.animate(frames, { id: SHOW, duration: FLIGHT_MS, delay: 250 + (LAUNCH_MS * index) / cards.length });
  }
}

/** The middle of a flight: once round the centre of the board, clockwise from the top. */
function circleFrames({ root, plan }: Board): Keyframe[] {
  const centreX = (root.clientWidth - plan.cardWidth) / 2;
  const centreY = (root.clientHeight - plan.cardHeight) / 2;
  const radius = 0.72 * Math.min(centreX, centreY);
  return Array.from({ length: SEGMENTS + 1 }, (_, index) => {
    const turn = index / SEGMENTS;
    const x = centreX + radius * Math.sin(2 * Math.PI * turn);
    const y = centreY + plan.cardHeight / 3 - radius * Math.cos(2 * Math.PI * turn);
    return { translate: `${x}px ${y}px`, rotate: `${turn}turn`, zIndex: 1, offset: 0.12 + 0.76 * turn };
  });
}
