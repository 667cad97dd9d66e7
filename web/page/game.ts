/** The engine, with its worker and its timers. Every change ends in a new scene for those who watch. */

import { Page } from "../engine/engine.js";
import { browser } from "./browser";
import { Thinker } from "./thinker";
import type { Command, Grip, Papers, Place, Scene } from "./types";

/** A game on the page. */
export class Game {
  /** The engine's side of it. */
  readonly #page = new Page(browser);
  /** Those who are shown each scene. */
  readonly #watchers: ((scene: Scene) => void)[] = [];
  /** Runs the searches. */
  readonly #thinker: Thinker;
  /** The last scene. */
  #scene: Scene = JSON.parse(this.#page.scene());
  /** The page's own complaint, which lasts until the player's next act. */
  #complaint: string | undefined;
  /** The timer of the next move that makes itself. */
  #step: number | undefined;

  /** A game at an empty table. */
  constructor(engine: WebAssembly.Module) {
    this.#thinker = new Thinker(engine, {
      question: () => this.#page.question(),
      receive: (answer) => {
        this.#page.receive(answer);
        this.refresh();
      },
      fail: () => this.tell({ giveUp: "the search broke down, perhaps for lack of memory" }),
    });
  }

  /** The last scene. */
  get scene(): Scene {
    return this.#scene;
  }

  /** Shows every scene from now on to a watcher. */
  watch(watcher: (scene: Scene) => void): void {
    this.#watchers.push(watcher);
  }

  /** Does what the player asks, once the cards are at rest. Gives the reason if a link or a paste is bad. */
  obey(command: Command): string | undefined {
    this.#complaint = undefined;
    this.#page.obey(JSON.stringify("settle"));
    return this.tell(command);
  }

  /** The same for what happens with no act of the player's. */
  tell(command: Command): string | undefined {
    const reason = this.#page.obey(JSON.stringify(command));
    this.refresh();
    return reason;
  }

  /** Brings the cards to rest, and says whether they were already. */
  settle(): boolean {
    const { round } = this.#scene;
    this.obey({ act: "cancel" });
    return round === this.#scene.round;
  }

  /** What a hand picks up at a place. If it cannot, the next scene says why. */
  grip(place: Place, count: number | null): Grip | null {
    return JSON.parse(this.#page.grip(JSON.stringify(place), count));
  }

  /** Shows a complaint of the page's own. */
  complain(words: string): void {
    this.#complaint = words;
    this.refresh();
  }

  /** The time played, and the milliseconds until that changes. */
  clock(): [time: string, wait: number | null] {
    return JSON.parse(this.#page.clock());
  }

  /** What the dialogs list. */
  papers(): Papers {
    return JSON.parse(this.#page.papers());
  }

  /** Takes a new scene, sets going what it asks for, and shows it. */
  refresh(): void {
    const scene: Scene = JSON.parse(this.#page.scene());
    if (this.#complaint) scene.messages.unshift(["refusal", [this.#complaint, this.#complaint]]);
    this.#scene = scene;
    this.#thinker.follow(scene.ticket);
    clearTimeout(this.#step);
    if (scene.pause !== null) this.#step = setTimeout(() => this.tell("step"), scene.pause);
    for (const watcher of this.#watchers) watcher(scene);
  }
}
