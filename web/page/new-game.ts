/** The dialog that starts a game. */

import { byId, make } from "./dom";
import type { Game } from "./game";
import type { Command, Papers } from "./types";

/** The options that a game may take. Each has a field of its name. */
const OPTIONS = ["relaxed", "no-take-back", "passes"];

/** The games on offer, as the dialog was last opened. */
let games: Papers["games"] = [];

/** The dialog's field of this name. */
function field(name: string): HTMLInputElement {
  return byId<HTMLFormElement>("new-form").elements.namedItem(name) as HTMLInputElement;
}

/** Makes the dialog start the game that it describes. It submits no form, which some frames forbid. */
export function wireNewGame(game: Game): void {
  const start = (command: Command | { fault: string }): void => {
    const reason = typeof command === "object" && "fault" in command ? command.fault : game.obey(command);
    byId("new-fault").textContent = reason ?? "";
    if (!reason) byId<HTMLDialogElement>("new").close();
  };
  byId("new-form").addEventListener("input", showFields);
  byId("new-form").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    start(chosenCommand());
  });
  byId("start").addEventListener("click", () => start(chosenCommand()));
  byId("saves").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) start({ follow: target.value });
  });
}

/** Lists the games and those in progress, and chooses the one on the table. */
export function prepareNewGame(game: Game): void {
  const [papers, { table, settings }] = [game.papers(), game.scene];
  const [name, ...options] = table?.link.split("/")[0]?.split("+") ?? [];
  games = papers.games;
  const listed = (isUsual: boolean): HTMLOptionElement[] =>
    games.filter(({ summary }) => Boolean(summary) === isUsual).map(({ name }) => new Option(name));
  field("game").replaceChildren(
    ...listed(true),
    Object.assign(make("optgroup", "", ...listed(false)), { label: "Other draws" }),
  );
  if (name) field("game").value = name;
  for (const option of OPTIONS) field(option).checked = options.includes(option);
  field("passes").value = options.find((option) => option.startsWith("passes"))?.split("-")[1] ?? "";
  field("deal").value = settings.dealing;
  byId<HTMLDetailsElement>("more-rules").open = options.length > 0;
  const resume = ([value, summary]: [string, string]): HTMLElement =>
    Object.assign(make("button", "", `Resume ${summary}`), { value });
  byId("saves").replaceChildren(...papers.saves.filter(([link]) => link !== table?.link).map(resume));
  showFields();
}

/** The game that is chosen. */
function chosenGame(): Papers["games"][number] | undefined {
  return games.find(({ name }) => name === field("game").value);
}

/** Shows what the chosen game is, its options, and the field that the chosen kind of deal needs. */
function showFields(): void {
  const { summary = "", options = [] } = chosenGame() ?? {};
  byId("summary").textContent = summary;
  byId("new-fault").textContent = "";
  byId("more-rules").hidden = options.length === 0;
  for (const option of OPTIONS)
    field(option).parentElement?.toggleAttribute("hidden", !options.includes(option));
  for (const kind of ["number", "paste"]) byId(`${kind}-field`).hidden = field("deal").value !== kind;
}

/** The command that the fields describe, or what they lack. */
function chosenCommand(): Command | { fault: string } {
  const word = (option: string): string[] => {
    const { checked, type, value } = field(option);
    return type === "checkbox" ? (checked ? [option] : []) : value ? [`${option}-${value}`] : [];
  };
  const rules = [field("game").value, ...(chosenGame()?.options.flatMap(word) ?? [])].join("+");
  const [number, position, now] = [field("number").value.trim(), field("position").value, new Date()];
  switch (field("deal").value) {
    case "daily":
      return { daily: [rules, [now.getFullYear(), now.getMonth() + 1, now.getDate()]] };
    case "number":
      return number ? { follow: `${rules}/${number}` } : { fault: "Type the number of a deal." };
    case "paste":
      return position.trim()
        ? { paste: [rules, position] }
        : { fault: "Paste a position of the chosen game." };
    default:
      return { random: [rules, field("deal").value] };
  }
}
