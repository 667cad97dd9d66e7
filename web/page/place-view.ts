/** The elements of one place (the stock, the waste, a foundation or a pile), and their accessible names. */

import type { GameScene, Place, PlaceScene } from "../engine/types";
import { put } from "./card-animation";
import { cardBack } from "./cards";
import { drawing, make } from "./dom";
import type { PlaceLayout, Point } from "./layout";
import { isPile, pileNumber, placeKey } from "./places";

/** A card or a slot that the player can point at. */
export type BoardItem = {
  /** What is drawn for it. */
  element: HTMLElement;
  /** The place that it belongs to. */
  place: Place;
  /** How far it is from the top, which is 1. So many cards are picked up with it. */
  depth: number;
  /** Its top left corner. */
  at: Point;
};

/** The elements of one place, and what they were last made to show. */
export type PlaceView = {
  /** The element that holds the others. */
  group: HTMLElement;
  /** The outline under the cards. */
  slot: HTMLElement;
  /** The face-down cards, from the bottom up. */
  backs: HTMLElement[];
  /** The face-up cards, from the bottom up. */
  cards: BoardItem[];
  /** What lies there. */
  scene: PlaceScene;
  /** Where each element goes. */
  layout: PlaceLayout;
};

/** A place's view with its slot, and no cards yet. */
export function emptyPlaceView(scene: PlaceScene, layout: PlaceLayout): PlaceView {
  const slot = make("div", "slot");
  slot.role = "button";
  slot.dataset.key = String(pileNumber(scene.place) ?? "");
  if (scene.suit) slot.append(drawing(`suit-${scene.suit.code}`, ""));
  const kind = placeKey(scene.place).split("-")[0];
  const group = make("div", `place ${kind}`, slot);
  group.role = "group";
  return { group, slot, backs: [], cards: [], scene, layout };
}

/** A place's slot, to be pointed at. */
export function slotItem(view: PlaceView): BoardItem {
  return { element: view.slot, place: view.scene.place, depth: 1, at: view.layout.slot };
}

/** Takes out of a view the cards that do not lie in the same way in its `next` scene. */
export function detachChangedCards(view: PlaceView, next: PlaceScene): BoardItem[] {
  const hasShifted = view.scene.faceDown !== next.faceDown;
  const firstChanged = view.cards.findIndex(
    ({ element }, index) => hasShifted || element.ariaLabel !== next.cards[index]?.name,
  );
  return firstChanged < 0 ? [] : view.cards.splice(firstChanged);
}

/** Gives a place as many face-down cards as its layout has. */
export function showBacks(view: PlaceView): void {
  // Those that the layout no longer has are removed.
  for (const spare of view.backs.splice(view.layout.backs.length)) spare.remove();
  // Each new one goes after the last, and so under the face-up cards.
  for (const [index, at] of view.layout.backs.entries()) {
    let element = view.backs[index];
    if (!element) {
      element = cardBack();
      (view.backs.at(-1) ?? view.slot).after(element);
      view.backs.push(element);
    }
    put(element, at);
  }
}

/** Names a place for a screen reader, makes its top card its one stop for Tab, and marks what cannot move. */
export function labelPlace(view: PlaceView, game: GameScene): void {
  const { place, faceDown, fanned, movable } = view.scene;
  const name = placeName(view.scene);
  view.group.ariaLabel = isPile(place) && faceDown > 0 ? `${name}, ${faceDown} face down` : name;
  labelSlot(view, game);
  const visible = isPile(place) ? view.cards.length : (fanned ?? 1);
  // Only the top cards of the waste and of a foundation can be seen, and only those are read out.
  for (const { element, depth } of view.cards) {
    element.tabIndex = depth === 1 ? 0 : -1;
    element.ariaHidden = String(depth > visible);
    element.classList.toggle("stuck", depth > movable);
    element.classList.toggle("buried", depth > visible + 1);
  }
}

/** Names a place's slot, which is a stop for Tab while no card covers it. Empty foundations share one stop. */
function labelSlot({ slot, cards, scene }: PlaceView, game: GameScene): void {
  const { name, sign } =
    scene.place === "stock" ? stockLabel(scene, game) : { name: `${placeName(scene)}, empty`, sign: "" };
  const isCovered = cards.length > 0;
  const isLaterFoundation = scene.suit !== null && placeKey(scene.place) !== "foundation-0";
  slot.ariaLabel = name;
  slot.dataset.sign = sign;
  slot.ariaHidden = String(isCovered);
  slot.tabIndex = isCovered || isLaterFoundation ? -1 : 0;
}

/** What a place is called: `pile 3`, `hearts foundation`. */
function placeName({ place, suit }: PlaceScene): string {
  return suit ? `${suit.name} foundation` : placeKey(place).replace("-", " ");
}

/** What the stock is called, and the sign that is drawn on it. */
function stockLabel({ faceDown }: PlaceScene, game: GameScene): { name: string; sign: string } {
  if (faceDown > 0) return { name: `stock, ${faceDown} left`, sign: String(faceDown) };
  return game.canDeal ? { name: "turn the waste over", sign: "↻" } : { name: "stock, empty", sign: "" };
}
