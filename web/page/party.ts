/** The celebration: the cards leap off the foundations, circle the table, and settle again. */

import type { Board } from "./board";
import { likesMotion } from "./dom";

/** The milliseconds of one card's flight. */
const FLIGHT = 2200;
/** The milliseconds from the first card's leap to the last's. */
const SPREAD = 1800;
/** The points on the circle that a card passes. */
const POINTS = 16;

/** Sends every card round once. Gives the way to cut that short. */
export function celebrate(board: Board): () => void {
  const cards = likesMotion() ? [...board.root.querySelectorAll<HTMLElement>(".foundation .card")] : [];
  const { width, height } = board.layout;
  const [x, y] = [(board.root.clientWidth - width) / 2, (board.root.clientHeight - height) / 2];
  const radius = 0.72 * Math.min(x, y);
  const circle = Array.from({ length: POINTS + 1 }, (_, point): Keyframe => {
    const turn = point / POINTS;
    const [across, down] = [Math.sin(2 * Math.PI * turn), -Math.cos(2 * Math.PI * turn)];
    const translate = `${x + radius * across}px ${y + height / 3 + radius * down}px`;
    return { translate, rotate: `${turn}turn`, zIndex: 1, offset: 0.12 + 0.76 * turn };
  });
  const flights = cards.reverse().map((card, index) => {
    const rest = { translate: card.style.translate, boxShadow: "0 0 0 1px #0005", zIndex: 1 };
    const frames = [{ ...rest, rotate: "0turn" }, ...circle, { ...rest, rotate: "1turn" }];
    return card.animate(frames, { duration: FLIGHT, delay: 250 + (SPREAD * index) / cards.length });
  });
  return () => {
    for (const flight of flights) flight.cancel();
  };
}
