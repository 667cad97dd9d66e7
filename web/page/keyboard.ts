/** The keys, which are the same as in the terminal. */

import type { Place } from "../engine/types";
import type { Board } from "./board";
import type { Controller } from "./controller";
import { isFocusIdle } from "./dom";
import { pressInFollowed } from "./follow";
import type { BoardItem } from "./place-view";
import { isPile, isSamePlace, pileNumber } from "./places";
import { stepByKey } from "./review";

/** Turns keys into commands, and moves the focus among the cards. */
export class Keyboard {
  /** Where commands are sent. */
  readonly #controller: Controller;
  /** Where the cards that take the focus are found. */
  readonly #board: Board;
  /** Whether `f` was typed as a source, so that a suit comes next. */
  #awaitsSuit = false;

  /** Whether the player has used the keys since last touching the screen. */
  #isInUse = false;

  /** Starts listening, and calls `onUse` when the player turns to the keys or from them. A dialog keeps its own. */
  constructor(controller: Controller, board: Board, onUse: () => void) {
    this.#controller = controller;
    this.#board = board;
    const setInUse = (isInUse: boolean): void => {
      if (isInUse === this.#isInUse) return;
      this.#isInUse = isInUse;
      onUse();
    };
    addEventListener("keydown", (event) => {
      const key = document.querySelector("dialog[open]") ? undefined : gameKey(event);
      if (key && (key === "Tab" || isRepeatOfOneOff(event, key) || this.#press(key))) {
        if (key !== "Tab") event.preventDefault();
        setInUse(true);
      }
    });
    addEventListener("pointerup", ({ pointerType }) => pointerType === "touch" && setInUse(false));
    addEventListener("close", () => this.catchFocus(), { capture: true });
  }

  /** Whether the player uses the keys. */
  get isInUse(): boolean {
    return this.#isInUse;
  }

  /** Gives the focus to the board, if the player uses the keys and what had it has gone. */
  catchFocus(): void {
    const focused = document.activeElement;
    const isLost = focused === document.body || !focused?.checkVisibility();
    if (this.#isInUse && isLost) this.#board.root.focus();
  }

  /** Answers a key, and says whether it meant anything. */
  #press(key: string): boolean {
    if (pressInFollowed(this.#controller, key)) return true;
    const focused = this.#board.itemOf(document.activeElement);
    const place = this.#placeNamed(key);
    this.#awaitsSuit = key === "f" && !place;
    if (stepByKey(this.#controller, key)) return true;
    if (place) this.#controller.namePlace(place);
    else if (key === "d") this.#controller.pickUp("stock", null);
    else if (key.startsWith("Arrow")) this.#moveFocus(focused, key);
    else if (key === "Escape") this.#escape();
    else if (key === "Enter" || key === " ") return this.#pressEnterOrSpace(focused, key);
    else return this.#awaitsSuit || pressButton(key);
    return true;
  }

  /** Lets go of the held cards. With none held, it also closes a review or a puzzle. */
  #escape(): void {
    if (this.#controller.held) this.#controller.cancelAll();
    else this.#controller.perform({ act: "cancel" });
  }

  /** The place that a key names, if it names one now. */
  #placeNamed(key: string): Place | undefined {
    const places = this.#board.places();
    const ofSuit = places.find(({ suit }) => suit?.code.toLowerCase() === key);
    if (this.#awaitsSuit && ofSuit) return ofSuit.place;
    // As a target, any foundation stands for the one that takes the cards.
    if (key === "f") return this.#controller.held ? places.find(({ suit }) => suit)?.place : undefined;
    if (key === "w") return places.find(({ place }) => place === "waste")?.place;
    return places.find(({ place }) => String(pileNumber(place)) === key)?.place;
  }

  /** Plays the suggested move, or activates the card in focus. On a button, the key is left to that. */
  #pressEnterOrSpace(focused: BoardItem | undefined, key: string): boolean {
    if (!focused && !isFocusIdle()) return false;
    const { held, scene } = this.#controller;
    if (key === "Enter" && !held && scene.game?.suggestion) this.#controller.perform({ act: "follow" });
    else if (focused) this.#controller.activate(focused.place, focused.depth);
    else if (key === "Enter") this.#controller.putDown(null);
    return true;
  }

  /** Moves the focus. That turns a hint down, so that Enter is for the card in focus again. */
  #moveFocus(focused: BoardItem | undefined, arrow: string): void {
    this.#neighbour(focused, arrow)?.element.focus();
    if (this.#controller.scene.game?.suggestion) this.#controller.perform({ act: "cancel" });
  }

  /** What an arrow leads to. With nothing in focus, it is the first pile. */
  #neighbour(from: BoardItem | undefined, arrow: string): BoardItem | undefined {
    if (!from) return this.#row(true)[0];
    if (arrow === "ArrowLeft") return this.#alongRow(from, -1);
    if (arrow === "ArrowRight") return this.#alongRow(from, 1);
    return this.#upOrDown(from, arrow === "ArrowUp");
  }

  /** The top of the next place to the left or the right, going round at the end of the row. */
  #alongRow(from: BoardItem, step: -1 | 1): BoardItem | undefined {
    const row = this.#row(isPile(from.place));
    const index = row.findIndex(({ place }) => isSamePlace(place, from.place));
    return row.at((index + step) % row.length);
  }

  /** The next card of a pile, or past either end the nearest place of the other row. */
  #upOrDown(from: BoardItem, isUp: boolean): BoardItem | undefined {
    const isInPile = isPile(from.place);
    const nextInPile = isInPile ? this.#board.itemAt(from.place, from.depth + (isUp ? 1 : -1)) : undefined;
    if (nextInPile) return nextInPile;
    const distance = ({ at }: BoardItem): number => Math.abs(at.x - from.at.x);
    return this.#row(!isInPile).sort((one, other) => distance(one) - distance(other))[0];
  }

  /** The top of each pile, or of each other place, from the left. */
  #row(ofPiles: boolean): BoardItem[] {
    const row = this.#board.topItems().filter(({ place }) => isPile(place) === ofPiles);
    return row.sort((one, other) => one.at.x - other.at.x);
  }
}

/** The game's key that an event stands for. With Ctrl, only the usual undo and redo are ours. */
function gameKey({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string | undefined {
  const plain = key.length === 1 ? key.toLowerCase() : key;
  if (ctrlKey || metaKey) return { z: shiftKey ? "r" : "u", y: "r" }[plain];
  return altKey || key === "Shift" ? undefined : plain;
}

/** Whether an event comes from holding down a key that should count once, as all do but those that step. */
function isRepeatOfOneOff({ repeat }: KeyboardEvent, key: string): boolean {
  return repeat && /^(.|Enter)$/.test(key) && !"urs".includes(key);
}

/** Presses the button that has this key, and says whether there is one. */
function pressButton(key: string): boolean {
  const buttons = [...document.querySelectorAll<HTMLButtonElement>("button[aria-keyshortcuts]")];
  const button = buttons.find((button) => button.getAttribute("aria-keyshortcuts") === key);
  button?.click();
  return button !== undefined;
}
