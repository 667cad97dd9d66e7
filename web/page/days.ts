/** Days of the calendar, in the player's time zone. */

import type { Day } from "../engine/types";

/** The day of a moment. */
export function dayOf(date: Date): Day {
  return { year: date.getFullYear(), month: date.getMonth() + 1, day: date.getDate() };
}

/** The day that it is now. */
export function today(): Day {
  return dayOf(new Date());
}

/** The moment at which a day begins. A month or a day that is out of range runs over into the next or the last. */
export function dateOf({ year, month, day }: Day): Date {
  return new Date(year, month - 1, day);
}

/** A number that is negative if one day comes before the other, 0 if they are the same, and else positive. */
export function compareDays(one: Day, other: Day): number {
  return one.year - other.year || one.month - other.month || one.day - other.day;
}
