/** The buttons, each of which says in an attribute what it does. */

import type { Action } from "../engine/types";
import type { Controller } from "./controller";
import { openDialog } from "./dialogs";

/**
 * Makes every button do what its attribute says: `data-action` sends an action or deals `another` game,
 * `data-open` opens the dialog with that id, and `data-close` only closes. Each closes the dialog that it is in.
 */
export function wireButtons(controller: Controller): void {
  addEventListener("click", (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (!button) return;
    const { action, open, close } = button.dataset;
    if (action ?? open ?? close) button.closest("dialog")?.close("chosen");
    if (open) openDialog(controller, open);
    if (!action) return;
    controller.perform(action === "another" ? "startAnother" : { act: action as Action });
    // After a real click, Enter and Space belong to the cards again.
    if (event.detail > 0) button.blur();
  });
}
