/** The calendar of daily deals: which days are won, the streak, and the day that is chosen. */

import type { Dailies, Day } from "../engine/types";
import { compareDays, dateOf, dayOf, today } from "./days";
import { byId, make } from "./dom";

/** The days in a week, which starts on Monday. */
const WEEK = 7;

/** Shows one month at a time. Any day up to today can be chosen. */
export class Calendar {
  /** The day that is chosen. Its month is on show. */
  #chosen = today();
  /** The player's record in the game that is on offer. */
  #dailies: Dailies = { won: [], streak: 0 };

  /** Starts listening, and calls `onChoice` whenever another day is chosen. */
  constructor(onChoice: () => void) {
    const choose = (day: Day): void => {
      this.#chosen = compareDays(day, today()) > 0 ? today() : day;
      onChoice();
    };
    const chooseMonth = (step: number): void =>
      choose(dayOf(dateOf({ ...this.#chosen, month: this.#chosen.month + step + 1, day: 0 })));
    byId("last-month").addEventListener("click", () => chooseMonth(-1));
    byId("next-month").addEventListener("click", () => chooseMonth(1));
    byId("days").addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      choose({ ...this.#chosen, day: Number(target.value) });
      byId("days").querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
    });
  }

  /** The day that is chosen. */
  get chosen(): Day {
    return this.#chosen;
  }

  /** Whether that day's deal is won. */
  get isChosenWon(): boolean {
    return this.#isWon(this.#chosen);
  }

  /** Goes back to today. */
  reset(): void {
    this.#chosen = today();
  }

  /** Shows the chosen month, with this record. */
  show(dailies: Dailies): void {
    this.#dailies = dailies;
    const first = dateOf({ ...this.#chosen, day: 1 });
    const length = dateOf({ ...this.#chosen, month: this.#chosen.month + 1, day: 0 }).getDate();
    const buttons = Array.from({ length }, (_, index) =>
      this.#dayButton({ ...this.#chosen, day: index + 1 }),
    );
    buttons[0]?.style.setProperty("grid-column", String(1 + ((first.getDay() + WEEK - 1) % WEEK)));
    byId("days").replaceChildren(...buttons);
    byId("month").textContent = first.toLocaleDateString("en", { month: "long", year: "numeric" });
    byId("next-month").ariaDisabled = String(compareDays({ ...this.#chosen, day: length }, today()) >= 0);
    byId("daily-status").textContent = this.#status();
  }

  /** Whether a day's deal is won. */
  #isWon(day: Day): boolean {
    return this.#dailies.won.some((won) => compareDays(won, day) === 0);
  }

  /** The button that chooses a day. */
  #dayButton(day: Day): HTMLButtonElement {
    const isWon = this.#isWon(day);
    const button = make("button", isWon ? "won" : "", String(day.day));
    button.type = "button";
    button.value = String(day.day);
    button.disabled = compareDays(day, today()) > 0;
    button.ariaPressed = String(day.day === this.#chosen.day);
    button.ariaLabel = `${day.day} ${dateOf(day).toLocaleDateString("en", { month: "long" })}${isWon ? ", won" : ""}`;
    return button;
  }

  /** Whether the chosen deal is done, and the streak. */
  #status(): string {
    const { streak } = this.#dailies;
    const deal = compareDays(this.#chosen, today()) === 0 ? "Today's deal" : "This day's deal";
    const state = this.isChosenWon ? "is done, and will not count again" : "can be won";
    return `${deal} ${state}. Streak: ${streak} ${streak === 1 ? "day" : "days"}.`;
  }
}
