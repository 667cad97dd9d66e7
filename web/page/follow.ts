/** The panel of a game on another table: the picker, the editor, and the button that accepts the next step. */

import type { FollowCommand, FollowScene, Scene } from "../engine/types";
import type { Controller } from "./controller";
import { byId, isFocusIdle } from "./dom";
import { Picker } from "./picker";

/** The milliseconds for which the panel ignores taps once other buttons have come under the finger. */
const SETTLE_MS = 200;

/** The command of each button that has no `data-action`, by the button's id. */
const COMMANDS: Record<string, FollowCommand> = {
  correct: "correct",
  edit: "edit",
  "count-more": { changeCount: true },
  "count-fewer": { changeCount: false },
  "play-on": "playOn",
};

/** Keeps the panel up to date, and sends what is chosen in it. */
export class FollowPanel {
  /** Names the cards. */
  readonly #picker: Picker;
  /** The revision of the scene that was shown last. */
  #revision = -1;
  /** When the picker last came or went. */
  #swappedAt = 0;

  /** Starts listening to the panel's buttons. */
  constructor(controller: Controller) {
    const send = (follow: FollowCommand): void => void controller.perform({ follow });
    this.#picker = new Picker((name) => send({ name }));
    // After a real click on any of these, Enter belongs to the game again.
    for (const [id, command] of Object.entries(COMMANDS)) {
      byId(id).addEventListener("click", ({ detail }) => {
        send(command);
        if (detail > 0) byId(id).blur();
      });
    }
    const canUndo = byId<HTMLInputElement>("can-undo");
    canUndo.addEventListener("change", () => send({ setCanUndo: canUndo.checked }));
    byId("stop-following").addEventListener("click", () => controller.perform("stopFollowing"));
    byId("follow").addEventListener("click", (event) => this.#dropDoubleTap(event), { capture: true });
  }

  /** Shows the followed game of a scene, or hides the panel. */
  show({ follow, revision }: Scene): void {
    document.body.classList.toggle("following", follow !== null);
    byId("follow").hidden = !follow;
    if (!follow) return;
    if (byId("picker").hidden === follow.picker.length > 0) this.#swappedAt = performance.now();
    this.#picker.show(follow.picker, revision !== this.#revision);
    this.#revision = revision;
    showEditor(follow);
    showNextStep(follow);
  }

  /** Drops the second half of a double tap that has landed on a button which the first half brought there. */
  #dropDoubleTap(event: MouseEvent): void {
    if (event.detail > 1 && event.timeStamp - this.#swappedAt < SETTLE_MS) event.stopPropagation();
  }
}

/** Shows the buttons for editing or for a correction, while either is under way. */
function showEditor({ isEditing, isCorrecting, counter, canEdit }: FollowScene): void {
  byId("editor").hidden = !isEditing && !isCorrecting;
  byId("counter").hidden = counter === null;
  byId("counter-name").textContent = counter;
  byId("take-off").hidden = !isEditing;
  byId("play-on").textContent = isEditing ? "Done" : "Leave it";
  byId("edit").ariaDisabled = String(!canEdit);
}

/** Shows the button for the next step, while no card is asked for. */
function showNextStep({ picker, accept, isOver, isCorrecting, canUndo }: FollowScene): void {
  byId("next-step").hidden = picker.length > 0 || isCorrecting;
  byId("accept").hidden = isOver;
  byId("accept").textContent = accept ?? "Thinking…";
  byId("accept").ariaDisabled = String(accept === null);
  byId("follow-another").hidden = !isOver;
  byId<HTMLInputElement>("can-undo").checked = canUndo;
}

/** Answers a key that has a meaning of its own in a followed game, and says whether it had one. */
export function pressInFollowed(controller: Controller, key: string): boolean {
  const { follow } = controller.scene;
  const command = follow && commandOfKey(follow, key);
  if (command) controller.perform({ follow: command });
  else if (follow && key === "Backspace") controller.perform({ act: "undo" });
  else if (follow && key === "Enter" && !controller.held && isFocusIdle()) {
    controller.perform(follow.isEditing ? { follow: "playOn" } : { act: "follow" });
  } else return false;
  return true;
}

/** The command that a key stands for, if it stands for one. */
function commandOfKey(follow: FollowScene, key: string): FollowCommand | undefined {
  if (key.length === 1 && follow.letters.includes(key)) return { typeLetter: key };
  if (follow.isTyping && (key === "Backspace" || key === "Escape")) return "clearTyped";
  if (follow.isEditing && (key === "+" || key === "-")) return { changeCount: key === "+" };
  if (key === "z") return { setCanUndo: !follow.canUndo };
  if (key === "x") return "correct";
  return key === "g" ? "edit" : undefined;
}
