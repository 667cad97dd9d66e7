/** The JSON that passes between the page and the engine. `../src` writes and reads it. */

/** Somewhere on the table that cards lie. */
export type Place = "stock" | "waste" | { foundation: number } | { pile: number };

/** What is printed on a face-up card. A pip has a column from -1 to 1, and a row from -6 to 6. */
export type Card = { name: string; rank: string; suit: string; ink: string; pips: [number, number][] | null };

/** One place: its face-down cards, those that show from the bottom up, and how many can be picked up. */
export type Stack = {
  place: Place;
  down: number;
  cards: Card[];
  lifts: number;
  fan?: number;
  suit: { code: string; name: string } | null;
};

/** Words as they are shown, and as they are said. */
export type Words = [shown: string, said: string];

/** Cards that are held or pointed out, and the places that take them. */
export type Grip = { place: Place; count: number; targets: Place[]; words?: Words };

/** The game on the table. */
export type Table = {
  game: string;
  title: string;
  link: string;
  moves: number;
  lastMove: string | null;
  canRedo: boolean;
  canDeal: boolean;
  advice: Grip | null;
  stacks: Stack[];
};

/** The player's choices. Each has a field of the same name in the options. */
export type Settings = { dealing: string; theme: string; [name: string]: string | boolean };

/** Something to tell the player, and how it should look. */
export type Message = [tone: string, words: Words];

/** All that the page shows. */
export type Scene = {
  round: number;
  table: Table | null;
  figures: [name: string, figure: string][];
  messages: Message[];
  victory: string | null;
  isLost: boolean;
  isSolving: boolean;
  isWaiting: boolean;
  isWatching: boolean;
  doubt: string | null;
  review: { lines: string[]; canGoBack: boolean } | null;
  pause: number | null;
  ticket: number | null;
  settings: Settings;
};

/** The figures of one rule set. */
export type Sheet = { title: string; rows: string[][]; streaks: string; recent: boolean[] };

/** What the dialogs list. */
export type Papers = {
  games: { name: string; summary: string; options: string[] }[];
  saves: [link: string, summary: string][];
  rules: string[];
  record: Sheet[];
};

/** Something that the player does. */
export type Command =
  | "arrive"
  | "another"
  | "deal"
  | "step"
  | "settle"
  | "catchUp"
  | { follow: string }
  | { random: [game: string, dealing: string] }
  | { daily: [game: string, day: [number, number, number]] }
  | { paste: [game: string, text: string] }
  | { move: [from: Place, count: number | null, to: Place | null] }
  | { act: string }
  | { set: Settings }
  | { giveUp: string }
  | { away: boolean };

/** A word that two places share only if they are the same, such as `pile-3`. */
export function keyOf(place: Place): string {
  return typeof place === "string" ? place : Object.entries(place).flat().join("-");
}

/** A pile's number, or nothing for any other place. */
export function pileOf(place: Place): number | undefined {
  return typeof place === "object" && "pile" in place ? place.pile : undefined;
}
