/** Comparing places and telling them apart. A place is a string or an object, so `===` does not do. */

import type { Place } from "../engine/types";

/** A word that two places share only if they are the same, such as `pile-3`. */
export function placeKey(place: Place): string {
  return typeof place === "string" ? place : Object.entries(place).flat().join("-");
}

/** Whether two places are the same. */
export function isSamePlace(one: Place, other: Place): boolean {
  return placeKey(one) === placeKey(other);
}

/** A pile's number, or nothing for any other place. */
export function pileNumber(place: Place): number | undefined {
  return typeof place === "object" && "pile" in place ? place.pile : undefined;
}

/** Whether a place is one of the piles, and so in the lower row. */
export function isPile(place: Place): boolean {
  return pileNumber(place) !== undefined;
}
