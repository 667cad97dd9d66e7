/** Keeping the player's games: installing the page, asking for lasting storage, and exporting and importing. */

import type { Controller } from "./controller";
import { byId, showLines } from "./dom";

/** The event by which a browser offers to install the page. */
type InstallOffer = Event & { prompt(): Promise<unknown> };

/** The most bytes of a file that is imported. A browser's storage holds far less. */
const MOST_BYTES = 50 * 2 ** 20;

/** Whether the page was opened from a home screen or the like. */
function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches;
}

/** Whether this is Safari's engine, which erases the storage of a site that is neither visited nor installed. */
export function mayBeErased(): boolean {
  return navigator.vendor.startsWith("Apple") && !isInstalled();
}

/** Makes the dialog answer the player, and asks for lasting storage once there is a move to keep. */
export function wireKeeping(controller: Controller): void {
  byId("export").addEventListener("click", () => download(controller.exportBackup()));
  byId("import").addEventListener("click", () => byId("import-file").click());
  byId("import-file").addEventListener("change", () => importChosenFile(controller));
  byId("load-nets").addEventListener("click", () => loadAllNets(controller));
  wireInstalling();
  let hasAsked = false;
  controller.onScene(({ game }) => {
    if (hasAsked || !game?.moves) return;
    hasAsked = true;
    // Plain HTTP has no such storage, and some frames refuse it. The games are saved all the same.
    navigator.storage?.persist().catch(() => {});
  });
  // An app on a home screen is expected to do everything offline.
  if (isInstalled()) void controller.loadAllNets();
}

/** Clears what the dialog last said, and says whether the browser has promised to keep the storage. */
export function fillKeeping(): void {
  tell("");
  byId("not-installed").hidden = isInstalled();
  navigator.storage?.persisted().then(
    (isLasting) => byId("is-lasting").toggleAttribute("hidden", !isLasting),
    () => {},
  );
}

/** Shows the button that installs the page, for as long as the browser offers that. */
function wireInstalling(): void {
  let offer: InstallOffer | undefined;
  addEventListener("beforeinstallprompt", (event) => {
    offer = event as InstallOffer;
    byId("install").hidden = false;
  });
  byId("install").addEventListener("click", () => {
    byId("install").hidden = true;
    void offer?.prompt();
  });
}

/** Says in the dialog how something went. */
function tell(text: string): void {
  showLines(byId("keeping-status"), text.split("\n").filter(Boolean));
}

/** Hands a backup to the browser, as a file named for today. */
function download(backup: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([backup], { type: "application/json" }));
  link.download = `patience-${new Date().toLocaleDateString("sv")}.json`;
  link.click();
  tell(`Exported as ${link.download}.`);
}

/** Imports the file that the player has chosen. */
async function importChosenFile(controller: Controller): Promise<void> {
  const field = byId<HTMLInputElement>("import-file");
  const file = field.files?.[0];
  if (!file) return;
  try {
    if (file.size > MOST_BYTES) throw `the file is too large: the limit here is ${MOST_BYTES / 2 ** 20} MiB`;
    tell(controller.importBackup(await textOf(file)));
  } catch (reason) {
    tell(`Sorry, ${reason}.`);
  }
  // Choosing the same file again is to count as a change.
  field.value = "";
}

/** The text of a file. Unlike `File.text`, a reader knows UTF-16 by its byte-order mark. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(String(reader.result));
    reader.onerror = (): void => reject("the file cannot be read");
    reader.readAsText(file);
  });
}

/** Loads the expert for every game, and says how that went. */
async function loadAllNets(controller: Controller): Promise<void> {
  tell("Downloading…");
  const hasAll = await controller.loadAllNets();
  tell(
    hasAll
      ? "The expert now knows every game offline."
      : "Not all could be downloaded. Try again when you are online.",
  );
}
