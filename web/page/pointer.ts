/** The mouse and the finger: a tap for the best place, or a drag. */

import type { Place } from "../engine/types";
import type { Board } from "./board";
import { put } from "./card-animation";
import type { Controller } from "./controller";
import { shake } from "./dom";
import type { Point } from "./layout";
import type { BoardItem } from "./place-view";
import { isPile, isSamePlace } from "./places";

/** The pixels that a pointer moves before the cards follow it. */
const DRAG_THRESHOLD = 5;
/** The pixels that a pointer may slip in a tap. */
const TAP_TOLERANCE = 14;
/** Presses on one point that come closer together than this many milliseconds are one tap. */
const DOUBLE_TAP_MS = 230;
/** The same after a press that dealt a row, as a second row is seldom meant and costs the most. */
const DOUBLE_DEAL_MS = 450;
/** The most presses that are taken for part of the tap before them: those of a triple click. */
const MOST_ECHOES = 2;
/** Dragged cards that cover more than this share of a place that takes them go there before any other. */
const SNAP_OVERLAP = 0.15;

/** A pointer that is down, and the cards that it has picked up. */
type Drag = {
  /** Tells this pointer's events from those of other fingers. */
  pointerId: number;
  /** The event of its going down. */
  start: PointerEvent;
  /** The place that the cards come from. */
  source: Place;
  /** The cards from the bottom up, each with the point where it lay. */
  cards: { item: BoardItem; origin: Point }[];
  /** The furthest that the pointer has been from its start, in pixels. */
  distance: number;
};

/** A press that moved cards, and that the next may only echo. */
type Tap = {
  /** Where and when it was. */
  press: PointerEvent;
  /** The milliseconds within which a press on the same point is an echo. */
  windowMs: number;
  /** How many echoes it has had. */
  echoes: number;
};

/** Turns the pointer's events on the board into commands. */
export class Pointer {
  /** Where commands are sent. */
  readonly #controller: Controller;
  /** Where the cards under the pointer are found. */
  readonly #board: Board;
  /** The press that is under way, be it a tap or a drag. */
  #drag: Drag | undefined;
  /** The press of the last tap that moved cards, or of its last echo. */
  #lastTap: Tap | undefined;

  /** Starts listening. */
  constructor(controller: Controller, board: Board) {
    this.#controller = controller;
    this.#board = board;
    const { root } = board;
    root.addEventListener("pointerdown", (event) => this.#press(event));
    root.addEventListener("pointermove", (event) => this.#move(event));
    root.addEventListener("pointerup", (event) => this.#release(event));
    root.addEventListener("lostpointercapture", (event) => {
      if (event.target === root && this.#drag) controller.letGo();
    });
    // A click that no pointer made comes from assistive technology, and stands for Enter.
    root.addEventListener("click", (event) => {
      const item = event.detail === 0 ? board.itemOf(event.target) : undefined;
      if (item) controller.activate(item.place, item.depth);
    });
  }

  /** Whether cards are being dragged, and so must be left where the pointer has them. */
  get isDragging(): boolean {
    return (this.#drag?.distance ?? 0) > DRAG_THRESHOLD;
  }

  /** Ends a drag whose cards are no longer the ones held. They then glide on from where they are. */
  endStaleDrag(): void {
    const drag = this.#drag;
    if (!drag || this.#controller.held?.count === drag.cards.length) return;
    // Each card loses the shadow that it had in the air.
    for (const { item } of drag.cards) item.element.classList.remove("flying");
    this.#drag = undefined;
  }

  /** Puts down what a key has picked up, or picks up what is under the pointer. */
  #press(event: PointerEvent): void {
    if (event.button !== 0 || this.#drag) return;
    if (this.#takeAsEcho(event)) return;
    const item = this.#board.itemUnder(event);
    if (item && this.#controller.dropOn(item.place)) return;
    // A press that finishes moves under way was aimed at cards that may be gone, so it picks nothing up.
    const wereCardsAtRest = item !== undefined && this.#controller.cancel();
    if (wereCardsAtRest) this.#pickUp(item, event);
    else this.#controller.letGo();
  }

  /** Says whether a press is only the second or third of a double or triple tap, and if so counts it. */
  #takeAsEcho(event: PointerEvent): boolean {
    if (!this.#lastTap) return false;
    const { press, windowMs, echoes } = this.#lastTap;
    const isNear = Math.hypot(event.x - press.x, event.y - press.y) < TAP_TOLERANCE;
    const isEcho = isNear && event.timeStamp - press.timeStamp < windowMs && echoes < MOST_ECHOES;
    this.#lastTap = isEcho ? { press: event, windowMs, echoes: echoes + 1 } : undefined;
    return isEcho;
  }

  /** Picks up a card and those on it, and has them follow this pointer. A card that cannot move is shaken. */
  #pickUp(item: BoardItem, event: PointerEvent): void {
    this.#controller.pickUp(item.place, item.depth);
    const { held, scene } = this.#controller;
    // Klondike's stock is meant to be tapped quickly.
    if (item.place === "stock" && !this.#board.plan.hasWaste) {
      this.#lastTap = { press: event, windowMs: DOUBLE_DEAL_MS, echoes: 0 };
    }
    if (!held) {
      const isPointedAt = scene.follow?.isEditing || scene.follow?.isCorrecting;
      if (item.place !== "stock" && !isPointedAt) shake(item.element);
      return;
    }
    this.#drag = {
      pointerId: event.pointerId,
      start: event,
      source: held.place,
      cards: this.#board.cardsOf(held).map((card) => ({ item: card, origin: card.at })),
      distance: 0,
    };
    this.#board.root.setPointerCapture(event.pointerId);
  }

  /** Moves the dragged cards. */
  #move(event: PointerEvent): void {
    const drag = this.#drag;
    if (drag?.pointerId !== event.pointerId) return;
    const dx = event.x - drag.start.x;
    const dy = event.y - drag.start.y;
    drag.distance = Math.max(drag.distance, Math.hypot(dx, dy));
    if (!this.isDragging) return;
    // Each card is looked up again, as the board may have been laid out anew since it was picked up.
    for (const card of drag.cards) {
      card.item = this.#board.itemOf(card.item.element) ?? card.item;
      card.item.at = { x: card.origin.x + dx, y: card.origin.y + dy };
      card.item.element.classList.add("flying");
      put(card.item.element, card.item.at);
    }
  }

  /** Ends a tap or a drag. */
  #release(event: PointerEvent): void {
    const drag = this.#drag;
    if (drag?.pointerId !== event.pointerId) return;
    this.#move(event);
    if (drag.distance <= TAP_TOLERANCE) this.#finishTap(drag);
    else this.#finishDrag(drag, event);
  }

  /** Sends tapped cards to their best place, or shakes them if they have none. */
  #finishTap(drag: Drag): void {
    const { revision } = this.#controller.scene;
    this.#controller.putDown(null);
    if (revision !== this.#controller.scene.revision) {
      this.#lastTap = { press: drag.start, windowMs: DOUBLE_TAP_MS, echoes: 0 };
      return;
    }
    // The whole run shakes.
    for (const { item } of drag.cards) shake(item.element);
  }

  /** Puts dragged cards down where they are, or lets go of them if that is at no place. */
  #finishDrag(drag: Drag, event: PointerEvent): void {
    const isOnBoard = event.y <= this.#board.root.getBoundingClientRect().bottom;
    const target = isOnBoard ? this.#dropTarget(drag) : undefined;
    if (target) this.#controller.putDown(target);
    else this.#controller.letGo();
  }

  /** The place that dragged cards cover most: one that takes them, if they touch any, and never their own. */
  #dropTarget(drag: Drag): Place | undefined {
    const targets = this.#controller.held?.targets ?? [];
    const candidates = this.#board.topItems().map((top) => {
      const overlap = this.#overlap(drag, top);
      const snaps = overlap > SNAP_OVERLAP && targets.some((target) => isSamePlace(target, top.place));
      return { place: top.place, score: snaps ? overlap + 1 : overlap };
    });
    const best = candidates.sort((one, other) => other.score - one.score)[0];
    return best && best.score > 0 && !isSamePlace(best.place, drag.source) ? best.place : undefined;
  }

  /** How much the bottom dragged card covers of the place with this `top` item, from 0 to 1. */
  #overlap(drag: Drag, top: BoardItem): number {
    const bottom = drag.cards[0];
    if (!bottom) return 0;
    const { at } = bottom.item;
    const { cardWidth, cardHeight } = this.#board.plan;
    // The top of the cards' own place is being dragged, so that place is where they came from.
    const x = isSamePlace(top.place, drag.source) ? bottom.origin.x : top.at.x;
    const above = this.#board.slotAt(top.place).y - at.y;
    // A pile reaches down its column, as far as any row under it.
    const pastEnd = this.#board.plan.side === "below" ? at.y + cardHeight - this.#board.slotAt("stock").y : 0;
    const dy = isPile(top.place) ? Math.max(0, above, pastEnd) : Math.abs(above);
    return Math.max(0, 1 - Math.abs(at.x - x) / cardWidth) * Math.max(0, 1 - dy / cardHeight);
  }
}
