/** The options dialog. Each of its fields is named for a setting. */

import type { Settings } from "../engine/types";
import type { Controller } from "./controller";
import { byId } from "./dom";

/** Stores the settings whenever a field changes. */
export function wireOptions(controller: Controller): void {
  byId("options").addEventListener("change", () => {
    controller.send({ setSettings: chosenSettings(controller.scene.settings) });
  });
}

/** Sets the fields to the settings. */
export function fillOptions({ scene }: Controller): void {
  // A field is a checkbox or a list of choices.
  for (const field of fields()) {
    const setting = scene.settings[field.name as keyof Settings];
    if (field instanceof HTMLInputElement) field.checked = setting === true;
    else field.value = String(setting);
  }
}

/** These settings, changed to what the fields say. */
function chosenSettings(settings: Settings): Settings {
  const chosen = fields().map((field) => [
    field.name,
    field instanceof HTMLInputElement ? field.checked : field.value,
  ]);
  return { ...settings, ...Object.fromEntries(chosen) };
}

/** The dialog's checkboxes and lists. */
function fields(): (HTMLInputElement | HTMLSelectElement)[] {
  return [...byId("options").querySelectorAll<HTMLInputElement | HTMLSelectElement>("[name]")];
}
