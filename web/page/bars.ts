/** The bars above and below the board: the heading, the figures, the clock, the messages and the buttons. */

import type { Scene, Settings } from "../engine/types";
import type { Controller } from "./controller";
import { byId, make } from "./dom";

/** Keeps the bars up to date. */
export class Bars {
  /** Where the time played is read. */
  readonly #controller: Controller;
  /** The timer of the clock's next second. */
  #clockTimer: number | undefined;

  /** Bars that show nothing yet. Their buttons, which are disabled while the page loads, come to life. */
  constructor(controller: Controller) {
    this.#controller = controller;
    for (const button of document.querySelectorAll("#sound, nav button")) button.ariaDisabled = null;
    byId("dismiss-warnings").addEventListener("click", () => controller.send("dismissWarnings"));
    byId("why").addEventListener("click", () => setUnfolded(byId("why").ariaExpanded !== "true"));
    byId("sound").addEventListener("click", () => {
      const { settings } = controller.scene;
      controller.send({ setSettings: { ...settings, sound: !settings.sound } });
    });
  }

  /** Shows a scene. */
  show(scene: Scene): void {
    showSettings(scene.settings);
    showHeader(scene);
    showMessages(scene);
    showButtons(scene);
    document.body.classList.toggle("lesson", scene.isInLesson);
    byId("clock").hidden = scene.isInLesson || !scene.settings.clock;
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

/** Hands the settings to the style sheet, and shows whether the sound is on. */
function showSettings({ theme, back, left_handed, sound }: Settings): void {
  Object.assign(document.documentElement.dataset, { theme, back, hand: left_handed ? "left" : "right" });
  byId("sound").ariaPressed = String(sound);
}

/** Shows the whole of a hint, or only its first line. */
function setUnfolded(isUnfolded: boolean): void {
  byId("why").ariaExpanded = String(isUnfolded);
  byId("messages").classList.toggle("unfolded", isUnfolded);
}

/** Shows the game's title and its figures. */
function showHeader({ game, figures }: Scene): void {
  document.title = game ? `${game.title} · patience` : "patience";
  byId("title").textContent = game?.title ?? "";
  // A long number was drawn at random, and means nothing to the player. The link in the menu has it.
  byId("deal").textContent = game?.deal?.replace(/(^deal)? \d{7,}$/, "") ?? "";
  const spans = figures.map(([name, value]) => make("span", "", `${name} `, make("b", "", value)));
  byId("figures").replaceChildren(...spans);
}

/** Shows each message as a paragraph, styled by its tone. */
function showMessages({ messages, follow, hasHint }: Scene): void {
  const paragraphs = messages.map(({ tone, sentence }) => {
    const [first = "", ...rest] = sentence.shown.split(/(?=\n)/);
    // In a followed game, the first line says what to do. Of a hint, it is all that most players want.
    const isFolded = hasHint && tone === "plain" && rest.length > 0;
    return make(
      "p",
      tone,
      follow ? make("b", "", first) : first,
      make("span", isFolded ? "more" : "", ...rest),
    );
  });
  byId("messages").replaceChildren(...paragraphs);
  byId("why").hidden = byId("messages").querySelector(".more") === null;
  if (!hasHint) setUnfolded(false);
}

/** Offers only the buttons that would do something. */
function showButtons(scene: Scene): void {
  const { game } = scene;
  // A button that is really disabled would lose the focus.
  byId("undo").ariaDisabled = String(!game?.canUndo);
  byId("redo").ariaDisabled = String(!game?.canRedo);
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
  const canReviewLast = scene.hasJustGivenUp && !scene.isInLesson && !scene.isWaiting && !scene.hasHint;
  byId("start-review").hidden = !((hasEnded && !scene.isOver) || canReviewLast);
  byId("deal-again").hidden = !hasEnded || scene.isOver;
  byId("next-puzzle").hidden = !scene.isPuzzleOver;
  byId("leave-puzzle").hidden = scene.isPuzzleOver === null && scene.hasNextBestMove === null;
}
