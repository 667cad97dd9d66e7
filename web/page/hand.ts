/** The cards that the player holds. It never changes the table itself. */

import type { Board } from "./board";
import type { Game } from "./game";
import { type Grip, keyOf, type Place } from "./types";

/** The player's hand. */
export class Hand {
  /** The game. */
  readonly #game: Game;
  /** The cards that are held. */
  #grip: Grip | null = null;
  /** How many of them were asked for, unless it was as many as fit. */
  #count: number | null = null;
  /** The round in which they were picked up. */
  #round = 0;

  /** An empty hand. */
  constructor(game: Game) {
    this.#game = game;
  }

  /** The cards that are held. Once the table has changed, there are none. */
  get grip(): Grip | null {
    return this.#round === this.#game.scene.round ? this.#grip : null;
  }

  /** Lights what is held, or else what a hint points out. */
  light(board: Board): void {
    board.light(this.grip ?? this.#game.scene.table?.advice ?? null);
  }

  /** Picks cards up, or has the player told why not. At the stock, it deals. */
  pickUp(place: Place, count: number | null): void {
    this.#grip = null;
    this.#game.settle();
    if (this.#game.scene.victory) return;
    if (place === "stock") return void this.#game.obey("deal");
    [this.#grip, this.#count, this.#round] = [this.#game.grip(place, count), count, this.#game.scene.round];
    this.#game.refresh();
  }

  /** Puts the held cards down there, or else in the best place. */
  putDown(target: Place | null): void {
    const { grip } = this;
    this.#grip = null;
    if (grip) this.#game.obey({ move: [grip.place, this.#count, target] });
  }

  /** Lets go of the cards. */
  letGo(): void {
    this.#grip = null;
    this.#game.refresh();
  }

  /** Whether it holds cards of this place. */
  holds(place: Place): boolean {
    return this.grip !== null && keyOf(this.grip.place) === keyOf(place);
  }

  /** Answers a place that is named by its key. Named again, a pile lets go of one card after another. */
  name(place: Place): void {
    const { grip } = this;
    if (!grip) this.pickUp(place, null);
    else if (!this.holds(place)) this.putDown(place);
    else if (grip.count > 1) this.pickUp(place, grip.count - 1);
    else this.letGo();
  }

  /** Answers Enter on a card: picks it up, or puts down there, or on the held cards in the best place. */
  choose(place: Place, depth: number): void {
    if (this.grip && place !== "stock") this.putDown(this.holds(place) ? null : place);
    else this.pickUp(place, depth > 1 ? depth : null);
  }
}
