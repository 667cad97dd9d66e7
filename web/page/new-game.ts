/** The dialog that starts a game. */

import { byId, make } from "./dom";
import type { Game } from "./game";
import type { Command } from "./types";

/** The dialog's field of this name. */
function field(name: string): HTMLInputElement {
  return byId<HTMLFormElement>("new-form").elements.namedItem(name) as HTMLInputElement;
}

/** Makes the dialog start the game that it describes, or say what is wrong with it. */
export function wireNewGame(game: Game): void {
  const [dialog, form] = [byId<HTMLDialogElement>("new"), byId<HTMLFormElement>("new-form")];
  const start = (command: Command): void => {
    const reason = game.obey(command);
    byId("new-fault").textContent = reason ?? "";
    if (!reason) dialog.close();
  };
  form.addEventListener("input", showFields);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start(chosenCommand());
  });
  byId("saves").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) start({ follow: target.value });
  });
}

/** Lists the games and those in progress, and chooses the one on the table. */
export function prepareNewGame(game: Game): void {
  const [{ games, draws, saves }, { table, settings }] = [game.papers(), game.scene];
  const usual = games.map(([name, summary]) => Object.assign(new Option(name), { title: summary }));
  const others = draws
    .filter((name) => !games.some(([listed]) => listed === name))
    .map((name) => new Option(name));
  const [name = "", ...options] = table?.link.split("/")[0]?.split("+") ?? [];
  field("game").replaceChildren(
    ...usual,
    Object.assign(make("optgroup", "", ...others), { label: "Other draws" }),
  );
  if (name) field("game").value = name;
  for (const option of ["relaxed", "no-take-back"]) field(option).checked = options.includes(option);
  field("passes").value = options.find((option) => option.startsWith("passes"))?.split("-")[1] ?? "";
  field("deal").value = settings.dealing;
  byId<HTMLDetailsElement>("more-rules").open = options.length > 0;
  const waiting = saves.filter(([link]) => link !== table?.link);
  byId("saves").replaceChildren(
    ...waiting.map(([value, summary]) => Object.assign(make("button", "", `Resume ${summary}`), { value })),
  );
  byId("new-fault").textContent = "";
  showFields();
}

/** Shows what the chosen game is, and the field that the chosen kind of deal needs. */
function showFields(): void {
  const [chosen] = (field("game") as unknown as HTMLSelectElement).selectedOptions;
  byId("summary").textContent = chosen?.title ?? "";
  for (const kind of ["number", "paste"]) byId(`${kind}-field`).hidden = field("deal").value !== kind;
}

/** The command that the fields describe. */
function chosenCommand(): Command {
  const options = ["relaxed", "no-take-back"].filter((option) => field(option).checked);
  const passes = field("passes").value ? [`passes-${field("passes").value}`] : [];
  const [rules, now] = [[field("game").value, ...options, ...passes].join("+"), new Date()];
  switch (field("deal").value) {
    case "daily":
      return { daily: [rules, [now.getFullYear(), now.getMonth() + 1, now.getDate()]] };
    case "number":
      return { follow: `${rules}/${field("number").value.trim() || "?"}` };
    case "paste":
      return { paste: [rules, field("position").value] };
    default:
      return { random: [rules, field("deal").value] };
  }
}
