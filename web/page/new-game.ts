/** The dialog that starts a game. */

import type { Command, DealKind, GameOffer, GameOption, SaveSummary } from "../engine/types";
import { Calendar } from "./calendar";
import type { Controller } from "./controller";
import { byId, make } from "./dom";

/** The games on offer, as the dialog was last opened. */
let games: GameOffer[] = [];
/** The calendar of daily deals, once the dialog is wired. */
let calendar: Calendar;

/** Makes the dialog start the game that it describes. It submits no form, which some frames forbid. */
export function wireNewGame(controller: Controller): void {
  calendar = new Calendar(() => showFields(controller));
  byId("new-form").addEventListener("input", () => showFields(controller));
  byId("new-form").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    startChosenGame(controller);
  });
  byId("start").addEventListener("click", () => startChosenGame(controller));
  // A button may open the dialog at one kind of deal. This is heard after its click has opened it.
  addEventListener("click", ({ target }) => {
    const deal = target instanceof Element && target.closest<HTMLElement>("[data-deal]")?.dataset.deal;
    if (!deal) return;
    field("deal").value = deal;
    showFields(controller);
  });
  byId("saves").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) closeUnless(controller.perform({ openLink: target.value }));
  });
}

/** Lists the games and the saves, and chooses the current game with its options. */
export function fillNewGame(controller: Controller): void {
  const { game, settings, follow } = controller.scene;
  const content = controller.dialogContent();
  games = content.games;
  listGames();
  chooseRules(game?.link.split("/")[0] ?? "");
  field("deal").value = follow ? "elsewhere" : settings.dealing;
  const otherSaves = content.saves.filter(({ link }) => link !== game?.link);
  byId("saves").replaceChildren(...otherSaves.map(resumeButton));
  calendar.reset();
  showFields(controller);
}

/** The dialog's field of this name. */
function field(name: string): HTMLInputElement {
  return byId<HTMLFormElement>("new-form").elements.namedItem(name) as HTMLInputElement;
}

/** Every option that any game takes. Each has a field of its name. */
function allOptions(): Set<GameOption> {
  return new Set(games.flatMap(({ options }) => options));
}

/** Fills the list of games: the usual ones, and then a group of the others. */
function listGames(): void {
  const entry = ({ name, title }: GameOffer): HTMLOptionElement => new Option(title, name);
  const usual = games.filter(({ isUsual }) => isUsual).map(entry);
  const others = make("optgroup", "", ...games.filter(({ isUsual }) => !isUsual).map(entry));
  others.label = "Other draws";
  field("game").replaceChildren(...usual, others);
}

/** Sets the fields to rules that are written as in a link: `klondike-3+no-take-back+passes-2`. */
function chooseRules(rules: string): void {
  const [name, ...options] = rules.split("+");
  if (name) field("game").value = name;
  // A checkbox is ticked if the rules name its option.
  for (const option of allOptions()) field(option).checked = options.includes(option);
  field("passes").value = options.find((option) => option.startsWith("passes"))?.split("-")[1] ?? "";
  byId<HTMLDetailsElement>("more-rules").open = options.length > 0;
}

/** The button that resumes a saved game. Its value is the link. */
function resumeButton({ link, summary }: SaveSummary): HTMLButtonElement {
  const button = make("button", "", `Resume ${summary}`);
  button.value = link;
  return button;
}

/** The offer of the game that is chosen in the list. */
function chosenGame(): GameOffer | undefined {
  return games.find(({ name }) => name === field("game").value);
}

/** Shows what the chosen game is, its options, and the field that the chosen kind of deal needs. */
function showFields(controller: Controller): void {
  const game = chosenGame();
  const options = game?.options ?? [];
  byId("summary").textContent = game?.summary ?? "";
  byId("new-error").textContent = "";
  byId("more-rules").hidden = options.length === 0;
  // An option that this game does not take is hidden, with its label.
  for (const option of allOptions()) {
    field(option).parentElement?.toggleAttribute("hidden", !options.includes(option));
  }
  byId("number-field").hidden = field("deal").value !== "number";
  byId("paste-field").hidden = field("deal").value !== "paste";
  byId("paste-example").textContent = game?.example ?? "";
  byId("elsewhere-field").hidden = field("deal").value !== "elsewhere";
  const isDaily = field("deal").value === "daily";
  const opensCalendar = isDaily && byId("daily-field").hidden;
  byId("daily-field").hidden = !isDaily;
  if (isDaily) calendar.show(controller.dailies(chosenRules()));
  if (opensCalendar) byId("daily-field").scrollIntoView({ block: "nearest" });
  const dealing = isDaily && calendar.isChosenWon ? "Play it again" : "Deal";
  byId("start").textContent = field("deal").value === "elsewhere" ? "Follow" : dealing;
}

/** Starts the game that the fields describe, or says why not. */
function startChosenGame(controller: Controller): void {
  closeUnless(missingInput() ?? controller.perform(chosenCommand()));
}

/** Closes the dialog, unless there is an error to show in it. */
function closeUnless(error: string | undefined): void {
  byId("new-error").textContent = error?.replace(/^[a-z]/, (letter) => letter.toUpperCase()) ?? "";
  if (!error) byId<HTMLDialogElement>("new").close();
}

/** What the player must still fill in, if anything. */
function missingInput(): string | undefined {
  const deal = field("deal").value;
  if (chosenGame()?.options.includes("passes") && !field("passes").validity.valid) {
    return `Allow from 1 to ${field("passes").max} passes through the stock, or leave it empty for no limit.`;
  }
  if (deal === "number" && !field("number").value.trim())
    return "Type the number of a deal, or paste a link.";
  if (deal === "paste" && !field("position").value.trim()) return "Paste a position of the chosen game.";
  return undefined;
}

/** The chosen game and its options, written as in a link. */
function chosenRules(): string {
  const parts = [field("game").value];
  // A ticked checkbox adds its name, and a number adds its name and its value.
  for (const option of chosenGame()?.options ?? []) {
    const { type, checked, value } = field(option);
    if (type === "checkbox" && checked) parts.push(option);
    if (type !== "checkbox" && value) parts.push(`${option}-${Number(value)}`);
  }
  return parts.join("+");
}

/** The command that starts the game that the fields describe. */
function chosenCommand(): Command {
  const rules = chosenRules();
  const deal = field("deal").value;
  switch (deal) {
    case "daily":
      return { start: { rules, deal: { daily: calendar.chosen } } };
    case "number":
      return { start: { rules, deal: { typed: field("number").value } } };
    case "paste":
      return { start: { rules, deal: { pasted: field("position").value } } };
    case "elsewhere":
      return { start: { rules, deal: { elsewhere: field("can-undo").checked } } };
    default:
      return { start: { rules, deal: { random: deal as DealKind } } };
  }
}
