/** The picker that names a card: by its suit and its rank in either order, or where there is room in one click. */

import type { PickerCard } from "../engine/types";
import { byId, drawing, make } from "./dom";

/** What has been chosen of a card so far. */
type Choice = { suit?: string; rank?: string };

/** Offers the cards of the deck, with those greyed that cannot be the answer. */
export class Picker {
  /** What is told the code of the card that is chosen. */
  readonly #onPick: (code: string) => void;
  /** The cards on offer. */
  #cards: PickerCard[] = [];
  /** The half of a name that has been tapped. */
  #half: Choice = {};
  /** The button for each suit, rank and card, with what it chooses. */
  readonly #buttons = new Map<HTMLButtonElement, Choice>();

  /** A picker with no cards yet. */
  constructor(onPick: (code: string) => void) {
    this.#onPick = onPick;
  }

  /** Offers these cards, or with none hides the picker. Any half of a name is dropped if the question `isNew`. */
  show(cards: PickerCard[], isNew: boolean): void {
    this.#cards = cards;
    byId("picker").hidden = cards.length === 0;
    if (isNew) this.#half = {};
    if (this.#buttons.size === 0) this.#makeButtons();
    this.#paint();
  }

  /** Makes the buttons. They are kept from one question to the next, so that none loses the focus. */
  #makeButtons(): void {
    const [first] = this.#cards;
    // The first suit has a card of every rank, and the first rank one of every suit.
    for (const { face } of this.#cards) {
      const { suit, rank, name } = face;
      const [rankName = "", suitName = ""] = name.split(" of ");
      const sign = (): SVGSVGElement => drawing(`suit-${suit}`, "");
      this.#addButton("picker-cards", name, { suit, rank }, rank, sign());
      if (suit === first?.face.suit) this.#addButton("picker-ranks", rankName, { rank }, rank);
      if (rank === first?.face.rank) this.#addButton("picker-suits", suitName, { suit }, sign());
    }
  }

  /** Adds to a row the button that has this name, makes this choice, and shows this content. */
  #addButton(row: string, name: string, choice: Choice, ...content: (Node | string)[]): void {
    const button = make("button", "", ...content);
    button.ariaLabel = name;
    button.addEventListener("click", ({ detail }) => {
      this.#choose(choice);
      // After a real click, Enter belongs to the game again.
      if (detail > 0) button.blur();
    });
    this.#buttons.set(button, choice);
    byId(row).append(button);
  }

  /** Adds to what has been chosen, and names the card once that is clear. A second tap takes a choice back. */
  #choose(choice: Choice): void {
    const isRepeated = choice.suit === this.#half.suit && choice.rank === this.#half.rank;
    this.#half = isRepeated ? {} : { ...this.#half, ...choice };
    const { rank, suit } = this.#chosen();
    if (rank && suit) this.#onPick(rank + suit);
    else this.#paint();
  }

  /** What has been tapped. If only one suit is possible, that counts as tapped. */
  #chosen(): Choice {
    const suits = this.#cards.filter(({ isPossible }) => isPossible).map(({ face }) => face.suit);
    const [only] = suits;
    return only && suits.every((suit) => suit === only) ? { suit: only, ...this.#half } : this.#half;
  }

  /** Colours each button, and greys those that lead to no possible card. They can still be tapped, to hear why. */
  #paint(): void {
    const half = this.#chosen();
    // A button is judged together with the half that has been chosen.
    for (const [button, choice] of this.#buttons) {
      const { suit, rank } = { ...half, ...choice };
      const fitting = this.#cards.filter(
        ({ face }) => (suit ?? face.suit) === face.suit && (rank ?? face.rank) === face.rank,
      );
      const isPossible = fitting.some((card) => card.isPossible);
      button.classList.toggle("placed", !isPossible);
      button.ariaDescription = isPossible ? null : "cannot be the answer";
      button.dataset.ink = suit ? fitting[0]?.face.ink : "";
      if (!choice.suit || !choice.rank)
        button.ariaPressed = String(choice.suit === half.suit && choice.rank === half.rank);
    }
  }
}
