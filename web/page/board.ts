/** The cards on the page. Each keeps its element from one scene to the next, and so can glide. */

import { type Bay, describe, type Spot } from "./bay";
import { back, faceOf } from "./cards";
import { byId, drawing, likesMotion, make } from "./dom";
import { Changes, put } from "./glide";
import { Layout, type Point } from "./layout";
import { type Card, type Grip, keyOf, type Place, pileOf, type Stack, type Table } from "./types";

/** The board. */
export class Board {
  /** The element that holds everything, and scrolls if a pile is too long. */
  readonly #root = byId("board");
  /** Each place, by its key. */
  #bays = new Map<string, Bay>();
  /** The sizes. */
  #layout = new Layout([], 0, 0);
  /** The name of the game that is shown. */
  #game = "";

  /** The element that holds everything. */
  get root(): HTMLElement {
    return this.#root;
  }

  /** The sizes. */
  get layout(): Layout {
    return this.#layout;
  }

  /** Shows a table. Cards glide from where they were, unless they are only being fitted to a new size. */
  show(table: Table, glides: boolean): void {
    this.#layout = new Layout(table.stacks, this.#root.clientWidth, this.#root.clientHeight);
    const { width, height, index, isSmall } = this.#layout;
    for (const [name, size] of Object.entries({ width, height, index })) {
      this.#root.style.setProperty(`--${name}`, `${size}px`);
    }
    this.#root.classList.toggle("small", isSmall);
    if (this.#game !== table.game) this.#clear(table);
    const changes =
      glides && likesMotion()
        ? new Changes(
            [...this.#bays.values()].map(({ stack }) => stack),
            table.stacks,
            this.slotAt("stock"),
          )
        : null;
    const loose = table.stacks.flatMap((stack) => this.#loosen(stack));
    for (const stack of table.stacks) this.#fill(stack, table, loose, changes);
    for (const spot of loose) {
      spot.element.remove();
      changes?.seeOff(spot, this.#root);
    }
  }

  /** Lights the cards that are held and the places that take them, or nothing. */
  light(grip: Grip | null): void {
    const targets = grip?.targets.map(keyOf) ?? [];
    for (const [key, bay] of this.#bays) {
      const top = bay.cards.at(-1)?.element ?? bay.backs.at(-1) ?? bay.slot;
      const held = grip && key === keyOf(grip.place) ? this.held(grip).map((spot) => spot.element) : [];
      for (const element of [bay.slot, ...bay.backs, ...bay.cards.map((spot) => spot.element)]) {
        element.classList.toggle("held", held.includes(element));
        element.classList.toggle("target", targets.includes(key) && element === top);
      }
    }
  }

  /** The cards of a grip, from the bottom up. */
  held(grip: Grip): Spot[] {
    return this.#bays.get(keyOf(grip.place))?.cards.filter((spot) => spot.depth <= grip.count) ?? [];
  }

  /** What a place is. */
  stackAt(place: Place): Stack | undefined {
    return this.#bays.get(keyOf(place))?.stack;
  }

  /** Where a place's first card lies. */
  slotAt(place: Place): Point {
    return this.#bays.get(keyOf(place))?.spread.slot ?? { x: 0, y: 0 };
  }

  /** The top card of each place, or its slot if it shows none. */
  tops(): Spot[] {
    return [...this.#bays.values()].map((bay) => bay.cards.at(-1) ?? slotOf(bay));
  }

  /** The card at this depth of a place. */
  spot(place: Place, depth: number): Spot | undefined {
    const bay = this.#bays.get(keyOf(place));
    return bay && (bay.cards.find((spot) => spot.depth === depth) ?? (depth === 1 ? slotOf(bay) : undefined));
  }

  /** The card or the slot that an element is part of. A face-down card is deeper than any that shows. */
  spotOf(target: EventTarget | null): Spot | undefined {
    const bay = [...this.#bays.values()].find(
      ({ group }) => target instanceof Node && group.contains(target),
    );
    if (!bay) return undefined;
    const card = bay.cards.find(({ element }) => element.contains(target as Node));
    return card ?? { ...slotOf(bay), depth: bay.cards.length + 1 };
  }

  /** Makes the empty places of another game. */
  #clear(table: Table): void {
    const bay = (stack: Stack): [string, Bay] => {
      const slot = make("div", "slot", ...(stack.suit ? [drawing(`suit-${stack.suit.code}`, "")] : []));
      const group = make("div", `bay ${keyOf(stack.place).split("-")[0]}`, slot);
      [group.role, slot.role] = ["group", "button"];
      slot.dataset.key = String(pileOf(stack.place) ?? "");
      return [
        keyOf(stack.place),
        { group, slot, backs: [], cards: [], stack, spread: this.#layout.spread(stack) },
      ];
    };
    this.#game = table.game;
    this.#bays = new Map(table.stacks.map(bay));
    this.#root.replaceChildren(...[...this.#bays.values()].map(({ group }) => group));
  }

  /** Takes out of a place the cards that no longer lie there as they did. */
  #loosen(stack: Stack): Spot[] {
    const bay = this.#bays.get(keyOf(stack.place));
    if (!bay) return [];
    const shift = bay.stack.down - stack.down;
    const stays = bay.cards.findIndex(
      ({ element }, index) => shift !== 0 || element.ariaLabel !== stack.cards[index]?.name,
    );
    const loose = stays < 0 ? [] : bay.cards.slice(stays);
    bay.cards = bay.cards.slice(0, bay.cards.length - loose.length);
    return loose;
  }

  /** Lays a place out, with loose cards where they fit. They glide if the `changes` are given. */
  #fill(stack: Stack, table: Table, loose: Spot[], changes: Changes | null): void {
    const bay = this.#bays.get(keyOf(stack.place));
    if (!bay) return;
    [bay.stack, bay.spread] = [stack, this.#layout.spread(stack)];
    put(bay.slot, bay.spread.slot);
    this.#fillBacks(bay);
    bay.cards = stack.cards.map((card, index) => {
      const at = bay.spread.cards[index] ?? bay.spread.slot;
      const known = bay.cards[index] ?? take(loose, card, stack.place);
      const element = known?.element ?? faceOf(card);
      if (!bay.cards[index]) bay.group.append(element);
      element.dataset.ink = card.ink;
      put(element, at, changes ? known?.at : undefined);
      if (!known) changes?.bringIn(element, at, stack, index);
      return { element, place: stack.place, depth: stack.cards.length - index, at };
    });
    describe(bay, table);
  }

  /** Gives a place as many backs as it needs. */
  #fillBacks(bay: Bay): void {
    for (const spare of bay.backs.splice(bay.spread.backs.length)) spare.remove();
    // Each new back goes on the last, under the cards that show.
    bay.spread.backs.forEach((at, index) => {
      const element = bay.backs[index] ?? back();
      if (!bay.backs[index]) (bay.backs.at(-1) ?? bay.slot).after(element);
      bay.backs[index] = element;
      put(element, at);
    });
  }
}

/** A place's slot, to be pointed at. */
function slotOf(bay: Bay): Spot {
  return { element: bay.slot, place: bay.stack.place, depth: 1, at: bay.spread.slot };
}

/** Takes the loose element of a card: that of the same place, if it has a twin. */
function take(loose: Spot[], card: Card, place: Place): Spot | undefined {
  const twins = loose.filter(({ element }) => element.ariaLabel === card.name);
  const found = twins.find((spot) => keyOf(spot.place) === keyOf(place)) ?? twins[0];
  return found && loose.splice(loose.indexOf(found), 1)[0];
}
