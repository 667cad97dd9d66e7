/** The dialog that copies the position out, as text or as a link. */

import { addressOf } from "./address";
import type { Controller } from "./controller";
import { byId } from "./dom";

/** Makes the dialog answer the player. */
export function wireCopy(controller: Controller): void {
  byId("copy-peeks").addEventListener("change", () => showCopy(controller));
  byId("copy-as-text").addEventListener("click", () => copy(byId("copy-text")));
  byId("copy-as-link").addEventListener("click", () => copy(byId("copy-link")));
  // No hidden card stays in the page.
  byId("copy").addEventListener("close", () => showFields("", ""));
}

/** Fills the dialog with the position as the player sees it. */
export function fillCopy(controller: Controller): void {
  byId<HTMLInputElement>("copy-peeks").checked = false;
  byId("copy-peeks-field").hidden = controller.scene.isInLesson;
  showCopy(controller);
}

/** Shows both forms of the position, with its hidden cards if they are asked for. */
function showCopy(controller: Controller): void {
  const position = controller.positionCopy(byId<HTMLInputElement>("copy-peeks").checked);
  showFields(position?.text ?? "", position ? addressOf(position.link) : "");
  byId("copy-status").textContent = position
    ? ""
    : "Name the card that is asked for first, or finish editing.";
}

/** Puts a text and a link in their fields. */
function showFields(text: string, link: string): void {
  byId<HTMLTextAreaElement>("copy-text").value = text;
  byId<HTMLInputElement>("copy-link").value = link;
}

/** Puts a field's text on the clipboard. It is selected too, for where the browser does not allow that. */
async function copy(field: HTMLInputElement): Promise<void> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    byId("copy-status").textContent = "Copied.";
  } catch {
    byId("copy-status").textContent = "It is selected: copy it in the usual way.";
  }
}
