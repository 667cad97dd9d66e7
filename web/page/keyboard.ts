/** The keys, which are those of the terminal's table. */

import type { Spot } from "./bay";
import type { Board } from "./board";
import type { Game } from "./game";
import type { Hand } from "./hand";
import { type Place, pileOf } from "./types";

/** Turns keys into moves, and moves the focus among the cards. */
export class Keyboard {
  /** The game. */
  readonly #game: Game;
  /** The board. */
  readonly #board: Board;
  /** The hand. */
  readonly #hand: Hand;
  /** Whether `f` was typed as a source, so that a suit comes next. */
  #awaitsSuit = false;

  /** Starts listening. */
  constructor(game: Game, board: Board, hand: Hand) {
    [this.#game, this.#board, this.#hand] = [game, board, hand];
    addEventListener("keydown", (event) => {
      const key = document.querySelector("dialog[open]") ? undefined : keyOf(event);
      if (key && this.#press(key)) event.preventDefault();
    });
  }

  /** Answers a key, and says whether it meant anything. */
  #press(key: string): boolean {
    const focused = this.#board.spotOf(document.activeElement);
    const place = this.#placeNamed(key);
    this.#awaitsSuit = key === "f" && !place;
    if (place) this.#hand.name(place);
    else if (key === "d") this.#hand.pickUp("stock", null);
    else if (key.startsWith("Arrow")) this.#steer(focused, key);
    else if (key === "Escape") this.#cancel();
    else if (key === "Enter" || key === " ") return this.#enter(focused, key);
    else return this.#awaitsSuit || pressButton(key);
    return true;
  }

  /** The place that a key names, if it names one now. */
  #placeNamed(key: string): Place | undefined {
    const places = this.#board.tops().map(({ place }) => place);
    const homes = places.filter((place) => this.#board.stackAt(place)?.suit);
    const ofSuit = homes.find((place) => this.#board.stackAt(place)?.suit?.code.toLowerCase() === key);
    if (this.#awaitsSuit && ofSuit) return ofSuit;
    if (key === "f") return this.#hand.grip ? homes[0] : undefined;
    return places.find((place) => (key === "w" ? place === "waste" : String(pileOf(place)) === key));
  }

  /** Drops what is held, and stops what is running. */
  #cancel(): void {
    this.#hand.letGo();
    this.#game.settle();
  }

  /** Plays the move that is pointed out, or chooses the card in focus. On a button, the key is left to it. */
  #enter(focused: Spot | undefined, key: string): boolean {
    if (!focused && document.activeElement !== document.body) return false;
    if (key === "Enter" && !this.#hand.grip && this.#game.scene.table?.advice)
      this.#game.obey({ act: "follow" });
    else if (focused) this.#hand.choose(focused.place, focused.depth);
    else if (key === "Enter") this.#hand.putDown(null);
    return true;
  }

  /** Moves the focus. That turns a hint down, so that Enter is for the card in focus again. */
  #steer(focused: Spot | undefined, arrow: string): void {
    this.#neighbour(focused, arrow)?.element.focus();
    if (this.#game.scene.table?.advice) this.#game.settle();
  }

  /** What an arrow leads to: along a row, through a pile's cards, or past its end to the other row. */
  #neighbour(from: Spot | undefined, arrow: string): Spot | undefined {
    const isPile = (spot: Spot): boolean => pileOf(spot.place) !== undefined;
    const tops = this.#board.tops();
    if (!from) return tops.find(isPile);
    const row = tops.filter((spot) => isPile(spot) === isPile(from));
    if (arrow === "ArrowLeft" || arrow === "ArrowRight") {
      const index = row.findIndex((spot) => spot.element.parentNode === from.element.parentNode);
      return row.at((index + (arrow === "ArrowLeft" ? -1 : 1)) % row.length);
    }
    const depth = from.depth + (arrow === "ArrowUp" ? 1 : -1);
    const inPile = isPile(from) ? this.#board.spot(from.place, depth) : undefined;
    const distance = (spot: Spot): number => Math.abs(spot.at.x - from.at.x);
    const across = tops
      .filter((spot) => !row.includes(spot))
      .sort((one, other) => distance(one) - distance(other));
    return inPile ?? (isPile(from) === (arrow === "ArrowUp") ? across[0] : from);
  }
}

/** The key of the table that an event stands for. With Ctrl, only the usual undo and redo are ours. */
function keyOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string | undefined {
  const plain = key.length === 1 ? key.toLowerCase() : key;
  if (ctrlKey || metaKey) return { z: shiftKey ? "r" : "u", y: "r" }[plain];
  return altKey || key === "Shift" ? undefined : plain;
}

/** Presses the button that has this key, and says whether there is one. */
function pressButton(key: string): boolean {
  const buttons = [...document.querySelectorAll<HTMLButtonElement>("button[aria-keyshortcuts]")];
  const button = buttons.find((button) => button.getAttribute("aria-keyshortcuts") === key);
  button?.click();
  return button !== undefined;
}
