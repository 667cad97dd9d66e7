/** The review panel: the graph of a game's chances, its mistakes, and the ways to step through it. */

import type { MistakeScene, ReviewScene, Scene } from "../engine/types";
import type { Controller } from "./controller";
import { byId, make, showLines } from "./dom";

/** The moves that each key steps over. */
const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

/** Makes the graph, the list of mistakes and the stepping keys show positions. */
export function wireReview(controller: Controller): void {
  const slider = byId<HTMLInputElement>("review-slider");
  slider.addEventListener("input", () => controller.perform({ showMoves: slider.valueAsNumber }));
  byId("review-mistakes").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) controller.perform({ showMoves: Number(target.value) });
  });
}

/** More moves than any line has. */
const MOST_MOVES = 1e9;

/** Steps through the review or the best line that is open, if `key` does that. Says whether it did. */
export function stepByKey(controller: Controller, key: string): boolean {
  const { review, game, hasNextBestMove } = controller.scene;
  const step = STEPS[key];
  if (!game || (!review && hasNextBestMove === null) || step === undefined) return false;
  const last = review ? Math.max(review.chances.length - 1, review.shown) : MOST_MOVES;
  controller.perform({ showMoves: Math.min(Math.max(game.moves + step, 0), last) });
  return true;
}

/** Shows the panel if the scene has a review, and else hides it. */
export function showReview({ review }: Scene): void {
  byId("review").hidden = !review;
  if (!review) return;
  showGraph(review);
  byId("review-progress").textContent = review.progress;
  byId("review-stop").hidden = review.progress === null;
  byId("next-mistake").hidden = review.mistakes.length === 0;
  showLines(byId("review-summary"), review.summary);
  showMistakes(review);
  byId("ask-hindsight").hidden = !review.offersHindsight;
  byId("hindsight").hidden = review.hindsight.length === 0;
  showLines(byId("hindsight-text"), review.hindsight);
  byId("go-back").hidden = !review.canGoBack;
}

/** Draws the chances, the mistakes and the position on show. Both axes of the drawing run from 0 to 100. */
function showGraph({ chances, mistakes, shown }: ReviewScene): void {
  const last = Math.max(chances.length - 1, 1);
  const x = (moves: number): string => ((100 * moves) / last).toFixed(2);
  const y = (moves: number): string => (100 - 100 * (chances[moves] ?? 0)).toFixed(1);
  const curve = chances.map((_, moves) => `L${x(moves)} ${y(moves)}`).join("");
  // A mistake is as tall as its cost. The rest of the fall is the luck of any card that it showed.
  const drops = mistakes.map(({ before, cost }) => `M${x(before)} ${y(before)}v${(100 * cost).toFixed(1)}`);
  byId("graph-area").setAttribute("d", `M0 100${curve}V100z`);
  byId("graph-mistakes").setAttribute("d", drops.join(""));
  byId("graph-cursor").setAttribute("d", `M${x(shown)} 0V100`);
  const slider = byId<HTMLInputElement>("review-slider");
  slider.max = String(last);
  slider.value = String(shown);
  slider.ariaValueText = `after move ${shown}, ${Math.round(100 * (chances[shown] ?? 0))}% to win`;
}

/** Lists the mistakes, and marks the one on show. Buttons that are still right stay, and so keep the focus. */
function showMistakes({ mistakes, shown }: ReviewScene): void {
  const list = byId("review-mistakes");
  if (list.textContent !== mistakes.map(({ title }) => title).join("")) {
    list.replaceChildren(...mistakes.map(mistakeButton));
  }
  // At most one is current.
  for (const button of list.querySelectorAll("button"))
    button.ariaCurrent = String(Number(button.value) === shown);
}

/** The button that shows a mistake. */
function mistakeButton({ before, title }: MistakeScene): HTMLButtonElement {
  const button = make("button", "", title);
  button.value = String(before);
  return button;
}
