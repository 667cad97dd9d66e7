/** What stands around the board: the heading, the figures, the messages and the buttons. */

import { byId, make } from "./dom";
import type { Game } from "./game";
import type { Grip, Scene } from "./types";

/** Keeps the bars up to date, and tells a screen reader what has changed. */
export class Bars {
  /** The game. */
  readonly #game: Game;
  /** The last scene that was shown. */
  #before: Scene | undefined;
  /** The messages that were last said. */
  #said: string[] = [];
  /** Whether cards were held then. */
  #wasHolding = false;
  /** The timer of the clock. */
  #tick: number | undefined;

  /** The bars of a game. */
  constructor(game: Game) {
    this.#game = game;
  }

  /** Shows a scene, in which these cards are held. */
  show(scene: Scene, grip: Grip | null): void {
    const { table } = scene;
    document.documentElement.dataset.theme = scene.settings.theme;
    document.title = table ? `${table.title} · patience` : "patience";
    byId("title").textContent = table?.title ?? "";
    const figure = ([name, figure]: [string, string]): HTMLElement =>
      make("span", "", `${name} `, make("b", "", figure));
    byId("figures").replaceChildren(...scene.figures.map(figure));
    byId("messages").replaceChildren(...scene.messages.map(([tone, [shown]]) => make("p", tone, shown)));
    byId<HTMLButtonElement>("undo").disabled = !table?.moves;
    byId<HTMLButtonElement>("redo").disabled = !table?.canRedo;
    byId("follow").hidden = !table?.advice;
    byId("next").hidden = !scene.isSolving;
    byId("stop").hidden = !(scene.isWaiting || scene.isWatching);
    byId("why").hidden = !scene.isLost || scene.isWaiting;
    byId("again").hidden = !(scene.victory ?? scene.isLost) || scene.isWaiting;
    byId("banner").hidden = !scene.victory;
    byId("feat").textContent = `in ${this.#game.clock()[0]}`;
    this.#announce(scene, grip);
    this.#showClock();
  }

  /** Says the move that was made, what is held, and the messages that are new. */
  #announce(scene: Scene, grip: Grip | null): void {
    const [table, earlier] = [scene.table, this.#before?.table];
    const hasChanged = scene.round !== this.#before?.round;
    const said = [...scene.messages.map(([, words]) => words), ...(grip?.words ? [grip.words] : [])].map(
      ([, said]) => said,
    );
    const news = said.filter((words) => !this.#said.includes(words));
    if (this.#wasHolding && !grip && !hasChanged) news.push("Put back.");
    if (table && hasChanged) {
      if (table.title !== earlier?.title) news.unshift(`${table.title}.`);
      else if (table.moves < earlier.moves) news.unshift(`Taken back to move ${table.moves}.`);
      else if (table.moves > earlier.moves) news.unshift(table.lastMove ?? "");
    }
    if (hasChanged || news.length > 0) byId("announcer").replaceChildren(make("span", "", news.join(" ")));
    [this.#before, this.#said, this.#wasHolding] = [scene, said, grip !== null];
  }

  /** Shows the time, now and whenever it changes. */
  #showClock(): void {
    const [time, wait] = this.#game.clock();
    byId("clock").textContent = time;
    clearTimeout(this.#tick);
    if (wait !== null) this.#tick = setTimeout(() => this.#showClock(), wait);
  }
}
