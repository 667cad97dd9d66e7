/** The bars above and below the board: the heading, the figures, the clock, the messages and the buttons. */

import type { Scene } from "../engine/types";
import type { Controller } from "./controller";
import { byId, make } from "./dom";

/** Keeps the bars up to date. */
export class Bars {
  /** Where the time played is read. */
  readonly #controller: Controller;
  /** The timer of the clock's next second. */
  #clockTimer: number | undefined;

  /** Bars that show nothing yet. */
  constructor(controller: Controller) {
    this.#controller = controller;
    byId("dismiss-warnings").addEventListener("click", () => controller.send("dismissWarnings"));
  }

  /** Shows a scene. */
  show(scene: Scene): void {
    document.documentElement.dataset.theme = scene.settings.theme;
    showHeader(scene);
    showMessages(scene);
    showButtons(scene);
    document.body.classList.toggle("lesson", scene.isInLesson);
    byId("clock").hidden = scene.isInLesson;
    byId("banner").hidden = !scene.isWon || scene.isInLesson;
    byId("win-time").textContent = `in ${this.#controller.clock().face}`;
    this.#showClock();
  }

  /** Shows the time, now and whenever it changes. */
  #showClock(): void {
    const { face, msToNextSecond } = this.#controller.clock();
    byId("clock").textContent = face;
    clearTimeout(this.#clockTimer);
    if (msToNextSecond !== null) this.#clockTimer = setTimeout(() => this.#showClock(), msToNextSecond);
  }
}

/** Shows the game's title and its figures. */
function showHeader({ game, figures }: Scene): void {
  document.title = game ? `${game.title} · patience` : "patience";
  byId("title").textContent = game?.title ?? "";
  const spans = figures.map(([name, value]) => make("span", "", `${name} `, make("b", "", value)));
  byId("figures").replaceChildren(...spans);
}

/** Shows each message as a paragraph, styled by its tone. */
function showMessages({ messages, follow }: Scene): void {
  const paragraphs = messages.map(({ tone, sentence }) => {
    // In a followed game, the first line says what to do.
    const [first = "", ...rest] = sentence.shown.split(/(?=\n)/);
    return make("p", tone, follow ? make("b", "", first) : first, ...rest);
  });
  byId("messages").replaceChildren(...paragraphs);
}

/** Offers only the buttons that would do something. */
function showButtons(scene: Scene): void {
  const { game } = scene;
  byId<HTMLButtonElement>("undo").disabled = !game?.canUndo;
  byId<HTMLButtonElement>("redo").disabled = !game?.canRedo;
  byId("dismiss-warnings").hidden = !scene.hasDealWarnings;
  byId("play-suggestion").hidden = !game?.suggestion;
  const hasEnded = (scene.isWon || scene.isLost) && !scene.isWaiting && !scene.isInLesson;
  byId("next-move").hidden = !(scene.hasNextBestMove ?? (scene.isFollowingSolution && !scene.isInLesson));
  byId("best-line").hidden = !scene.hasBetterLine || scene.isInLesson || scene.isWaiting;
  byId("stop").hidden =
    !(scene.isWaiting || scene.isExpertPlaying) ||
    !!scene.review ||
    !!scene.follow ||
    scene.isPuzzleOver !== null;
  byId("start-review").hidden = !(hasEnded || (scene.hasJustGivenUp && !scene.isInLesson));
  byId("deal-again").hidden = !hasEnded;
  byId("next-puzzle").hidden = !scene.isPuzzleOver;
  byId("leave-puzzle").hidden = scene.isPuzzleOver === null && scene.hasNextBestMove === null;
}
