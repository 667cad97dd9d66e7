/** The cards on the page. Each keeps its element from one scene to the next, and so can glide. */

import { back, faceOf } from "./cards";
import { byId, drawing, likesMotion, make } from "./dom";
import { Layout, type Point, type Spread } from "./layout";
import { type Card, type Grip, keyOf, type Place, pileOf, type Stack, type Table } from "./types";

/** The milliseconds that a card takes to glide. */
const GLIDE = 200;

/** A card or a slot that can be pointed at: where it lies, and how many cards are picked up with it. */
export type Spot = { element: HTMLElement; place: Place; depth: number; at: Point };

/** The elements of one place. */
type Bay = {
  group: HTMLElement;
  slot: HTMLElement;
  backs: HTMLElement[];
  cards: Spot[];
  stack: Stack;
  spread: Spread;
};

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
    const before = new Map([...this.#bays].map(([key, bay]) => [key, { ...bay }]));
    const loose = table.stacks.flatMap((stack) => this.#loosen(stack));
    for (const stack of table.stacks)
      this.#fill(stack, table, loose, glides && likesMotion() ? before : null);
    for (const { element } of loose) element.remove();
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

  /** Puts an element at a point, gliding from another if it is given one. */
  put(element: HTMLElement, at: Point, from?: Point, delay = 0): void {
    const translate = ({ x, y }: Point): string => `${x}px ${y}px`;
    if (element.style.translate === translate(at) && !from) return;
    element.style.translate = translate(at);
    if (!from || (from.x === at.x && from.y === at.y)) return;
    const frames = [from, at].map((point) => ({ translate: translate(point), zIndex: 1 }));
    element.animate(frames, {
      duration: GLIDE,
      delay,
      fill: "backwards",
      easing: "cubic-bezier(.3,.1,.2,1)",
    });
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

  /** Lays a place out, with loose cards where they fit. `before` is the last scene, if cards are to glide. */
  #fill(stack: Stack, table: Table, loose: Spot[], before: Map<string, Bay> | null): void {
    const bay = this.#bays.get(keyOf(stack.place));
    if (!bay) return;
    [bay.stack, bay.spread] = [stack, this.#layout.spread(stack)];
    this.put(bay.slot, bay.spread.slot);
    this.#fillBacks(bay);
    bay.cards = stack.cards.map((card, index) => {
      const at = bay.spread.cards[index] ?? bay.spread.slot;
      const known = bay.cards[index] ?? take(loose, card, stack.place);
      const element = known?.element ?? faceOf(card);
      if (!bay.cards[index]) bay.group.append(element);
      element.dataset.ink = card.ink;
      if (known || !before) this.put(element, at, before ? known?.at : undefined);
      else this.#bringIn(element, at, stack, index, before);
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
      this.put(element, at);
    });
  }

  /** Shows a card that is new: it turns over where it lay, or it comes from the stock. */
  #bringIn(element: HTMLElement, at: Point, stack: Stack, index: number, before: Map<string, Bay>): void {
    const earlier = before.get(keyOf(stack.place))?.stack;
    const isTurned = index === 0 && earlier !== undefined && earlier.down === stack.down + 1;
    const isUncovered = stack.place === "waste" && index === 0 && stack.cards.length > (stack.fan ?? 0);
    const from = isTurned || isUncovered ? undefined : before.get("stock")?.spread.slot;
    this.put(element, at, from, 22 * (pileOf(stack.place) ?? 0));
    if (isTurned) element.animate({ scale: ["0 1", "1 1"] }, { duration: GLIDE, easing: "ease-out" });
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

/** Tells assistive technology what a place holds, and makes its top card its one stop for Tab. */
function describe({ group, slot, cards, stack }: Bay, table: Table): void {
  const pile = pileOf(stack.place);
  const name =
    pile !== undefined ? `pile ${pile}` : stack.suit ? `${stack.suit.name} foundation` : keyOf(stack.place);
  const isStock = stack.place === "stock";
  group.ariaLabel = stack.down > 0 && !isStock ? `${name}, ${stack.down} face down` : name;
  slot.ariaLabel = !isStock
    ? `${name}, empty`
    : stack.down > 0
      ? `stock, ${stack.down} left`
      : table.canDeal
        ? "turn the waste over"
        : "stock, empty";
  slot.ariaHidden = String(cards.length > 0);
  slot.tabIndex = cards.length > 0 ? -1 : 0;
  slot.dataset.sign = !isStock ? "" : stack.down > 0 ? String(stack.down) : table.canDeal ? "↻" : "";
  const showing = pile !== undefined ? cards.length : (stack.fan ?? 1);
  for (const { element, depth } of cards) {
    element.tabIndex = depth === 1 ? 0 : -1;
    element.ariaHidden = String(depth > showing);
    element.classList.toggle("stuck", depth > stack.lifts);
    element.classList.toggle("buried", depth > showing + 1);
  }
}
