/** The cards on the page. Each keeps its element from one scene to the next, and so can glide. */

import type { CardFace, GameScene, Highlight, Place, PlaceScene } from "../engine/types";
import { dealOut, put, Transition } from "./card-animation";
import { cardFront } from "./cards";
import { allowsMotion, byId } from "./dom";
import { layOut, type Point } from "./layout";
import {
  type BoardItem,
  detachChangedCards,
  emptyPlaceView,
  labelPlace,
  type PlaceView,
  showBacks,
  slotItem,
} from "./place-view";
import { isPile, isSamePlace, placeKey } from "./places";
import { planTable, type Room, type TablePlan } from "./table-plan";

/** Draws a game's places and cards, and finds them for the pointer and the keyboard. */
export class Board {
  /** The element that holds every place. */
  readonly #root = byId("board");
  /** The view of each place, by the place's key. */
  #views = new Map<string, PlaceView>();
  /** The sizes that the cards were last drawn at. */
  #plan: TablePlan;
  /** The game and the suits that the views were made for. */
  #madeFor = "";

  /** An empty board. */
  constructor(room: Room) {
    this.#plan = planTable([], room);
  }

  /** The element that holds every place. */
  get root(): HTMLElement {
    return this.#root;
  }

  /** The sizes that the cards are drawn at. */
  get plan(): TablePlan {
    return this.#plan;
  }

  /** Shows a game in this room. If it `isAnimated`, cards glide from where they were. */
  show(game: GameScene, room: Room, isAnimated: boolean): void {
    this.#fitToSize(game, room);
    if (this.#madeFor !== placesOf(game)) this.#createViews(game);
    const transition = isAnimated && allowsMotion() ? this.#transitionTo(game) : null;
    const detached = game.places.flatMap((scene) => detachChangedCards(this.#viewOf(scene.place), scene));
    // Each place takes back the detached cards that now lie there.
    for (const scene of game.places) {
      const view = this.#viewOf(scene.place);
      view.scene = scene;
      view.layout = layOut(this.#plan, scene);
      view.group.style.setProperty("--tight", `${view.layout.tightCorner ?? this.#plan.cornerSize}px`);
      put(view.slot, view.layout.slot);
      showBacks(view);
      showCards(view, detached, transition);
      labelPlace(view, game);
    }
    // The cards that no place took are out of sight now.
    for (const { element, at, place, depth } of detached) {
      element.remove();
      transition?.vanish(at, place, depth, this.#root);
    }
  }

  /** Has the piles' cards fly in from the stock, and gives the milliseconds that this takes. */
  dealOut(): number {
    const piles = [...this.#views.values()].filter(({ scene }) => isPile(scene.place));
    const cardsOf = (view: PlaceView): HTMLElement[] => elementsOf(view).slice(1);
    return allowsMotion() ? dealOut(piles.map(cardsOf), this.slotAt("stock")) : 0;
  }

  /** Lights these cards and the places that take them, or nothing. A `mistake` is marked in a way of its own. */
  highlight(highlight: Highlight | null, mistake: Highlight | null): void {
    const [held, targets] = this.#endsOf(highlight);
    const mistaken = this.#endsOf(mistake).flat();
    // Every element is set, so that nothing stays lit from the last scene.
    for (const element of [...this.#views.values()].flatMap(elementsOf)) {
      element.classList.toggle("held", held.includes(element));
      element.classList.toggle("target", targets.includes(element));
      element.classList.toggle("mistake", mistaken.includes(element));
    }
  }

  /** The elements of a highlight's cards, and the uppermost one of each place that takes them. */
  #endsOf(highlight: Highlight | null): [HTMLElement[], HTMLElement[]] {
    if (!highlight) return [[], []];
    const targets = highlight.targets.flatMap((place) => elementsOf(this.#viewOf(place)).slice(-1));
    return [this.cardsOf(highlight).map(({ element }) => element), targets];
  }

  /** The cards of a highlight, from the bottom up. */
  cardsOf({ place, count }: Highlight): BoardItem[] {
    return this.#views.get(placeKey(place))?.cards.filter(({ depth }) => depth <= count) ?? [];
  }

  /** What lies at each place, as it is drawn. */
  places(): PlaceScene[] {
    return [...this.#views.values()].map(({ scene }) => scene);
  }

  /** Where a place's first card lies. */
  slotAt(place: Place): Point {
    return this.#viewOf(place).layout.slot;
  }

  /** The top card of each place, or its slot if it shows none. */
  topItems(): BoardItem[] {
    return [...this.#views.values()].map((view) => view.cards.at(-1) ?? slotItem(view));
  }

  /** The card at this depth of a place. At depth 1 of a place that shows none, it is the slot. */
  itemAt(place: Place, depth: number): BoardItem | undefined {
    const view = this.#views.get(placeKey(place));
    if (!view) return undefined;
    const card = view.cards.find((item) => item.depth === depth);
    return card ?? (depth === 1 ? slotItem(view) : undefined);
  }

  /** The card or the slot that an element is part of. A face-down card is deeper than any that shows. */
  itemOf(target: EventTarget | null): BoardItem | undefined {
    if (!(target instanceof Node)) return undefined;
    const view = [...this.#views.values()].find(({ group }) => group.contains(target));
    if (!view) return undefined;
    const card = view.cards.find(({ element }) => element.contains(target));
    return card ?? { ...slotItem(view), depth: view.cards.length + 1 };
  }

  /** The same for a point of the window. It goes by where the cards belong, so one that glides past is never hit. */
  itemUnder(pointer: Point): BoardItem | undefined {
    const { left, top } = this.#root.getBoundingClientRect();
    const isHit = (at: Point): boolean => {
      const [x, y] = [pointer.x - left - at.x, pointer.y - top - at.y];
      return x >= 0 && y >= 0 && x <= this.#plan.cardWidth && y <= this.#plan.cardHeight;
    };
    const hits = [...this.#views.values()].flatMap((view) => {
      const isOnSlot = [view.layout.slot, ...view.layout.backs].some(isHit);
      const slot = isOnSlot ? [{ ...slotItem(view), depth: view.cards.length + 1 }] : [];
      return [...slot, ...view.cards.filter(({ at }) => isHit(at))];
    });
    return hits.at(-1);
  }

  /** The view of a place that the game on show has. */
  #viewOf(place: Place): PlaceView {
    const view = this.#views.get(placeKey(place));
    if (!view) throw new Error(`the board has no ${placeKey(place)}`);
    return view;
  }

  /** Works out the sizes for the room there is, and hands them to the style sheet. */
  #fitToSize(game: GameScene, room: Room): void {
    this.#plan = planTable(game.places, room);
    const { cardWidth, cardHeight, cornerSize, isPlain, side, hasWaste } = this.#plan;
    this.#root.style.setProperty("--width", `${cardWidth}px`);
    this.#root.style.setProperty("--height", `${cardHeight}px`);
    this.#root.style.setProperty("--corner", `${cornerSize}px`);
    this.#root.classList.toggle("plain", isPlain);
    this.#root.classList.toggle("numbered", room.hasNumbers);
    this.#root.classList.toggle("stacked", side === "beside" && !hasWaste);
    this.#root.classList.toggle("upright", side === "beside");
  }

  /** Replaces the views with the empty places of another game. */
  #createViews(game: GameScene): void {
    const views = game.places.map((scene) => emptyPlaceView(scene, layOut(this.#plan, scene)));
    this.#madeFor = placesOf(game);
    this.#views = new Map(views.map((view) => [placeKey(view.scene.place), view]));
    this.#root.replaceChildren(...views.map(({ group }) => group));
  }

  /** The transition from what is drawn to this game. */
  #transitionTo(game: GameScene): Transition {
    return new Transition(this.places(), game.places, this.slotAt("stock"));
  }
}

/** A word that two games share only if their empty places look alike. Spider's suits depend on its cards. */
function placesOf({ name, places }: GameScene): string {
  return name + places.map(({ suit }) => suit?.code).join("");
}

/** All the elements of a place, from the bottom up. */
function elementsOf({ slot, backs, cards }: PlaceView): HTMLElement[] {
  return [slot, ...backs, ...cards.map(({ element }) => element)];
}

/** Lays out a place's face-up cards. Each keeps its element, takes a `detached` one, or gets a new one. */
function showCards(view: PlaceView, detached: BoardItem[], transition: Transition | null): void {
  const { place, cards } = view.scene;
  view.cards = cards.map((card, index) => {
    const at = view.layout.cards[index] ?? view.layout.slot;
    const unmoved = view.cards[index];
    const existing = unmoved ?? takeDetached(detached, card, place);
    const element = existing?.element ?? cardFront(card);
    if (!unmoved) view.group.append(element);
    element.dataset.ink = card.ink;
    put(element, at, transition ? existing?.at : undefined);
    if (!existing) transition?.appear(element, at, view.scene, index);
    return { element, place, depth: cards.length - index, at };
  });
}

/** Takes a card out of the `detached` ones. Of two equal cards, it prefers the one from this `place`. */
function takeDetached(detached: BoardItem[], card: CardFace, place: Place): BoardItem | undefined {
  const equals = detached.filter(({ element }) => element.ariaLabel === card.name);
  const found = equals.find((item) => isSamePlace(item.place, place)) ?? equals[0];
  if (found) detached.splice(detached.indexOf(found), 1);
  return found;
}
