/** Drives the session: sends it commands, runs its jobs and timers, and hands each new scene to the listeners. */

import { PageSession } from "../engine/engine.js";
import type {
  Clock,
  Command,
  Dailies,
  DialogContent,
  EndPanel,
  Highlight,
  PastGameSummary,
  Place,
  PositionCopy,
  Scene,
} from "../engine/types";
import { browser } from "./browser";
import { today } from "./days";
import { JobRunner } from "./job-runner";
import { netNames } from "./net-files";
import { NetLoader } from "./net-loader";

/** What a player is told who has asked for something that needs a net, if that cannot be loaded. */
const NO_NET = "The expert for this game could not be downloaded. Try again when you are online.";
/** The same for a hint, which is given all the same. */
const BASIC_HINT = "The expert could not be downloaded, so this hint is a simpler one.";

/** The page's one way to the session. */
export class Controller {
  /** The Rust side, which holds the game and knows the rules. */
  readonly #session = new PageSession(browser);
  /** The functions that are called with each new scene. */
  readonly #listeners: ((scene: Scene) => void)[] = [];
  /** The expert's nets, as far as games have needed them. */
  readonly #nets = new NetLoader();
  /** Runs the session's searches in a worker. */
  readonly #jobRunner: JobRunner;
  /** The scene that the listeners were last given. */
  #scene: Scene = JSON.parse(this.#session.scene());
  /** An error of the page's own, which shows until the player's next action. */
  #error: string | undefined;
  /** The timer of the next move that makes itself. */
  #autoplayTimer: number | undefined;

  /** A controller with no game yet. Its workers run this compiled module. */
  constructor(module: WebAssembly.Module) {
    this.#jobRunner = new JobRunner(module, this.#nets, {
      job: () => this.#session.job(),
      jobNets: () => this.#session.jobNets(),
      isAwaited: () => this.#isJobAwaited(),
      finishJob: (result) => {
        this.#session.finishJob(result);
        this.refresh();
      },
      abandonJob: () => this.send("abandonJob"),
      abandonJobWithoutNet: () => this.#abandonJobWithoutNet(),
    });
  }

  /** The scene that is on show. */
  get scene(): Scene {
    return this.#scene;
  }

  /** The cards that the player holds in that scene. */
  get held(): Highlight | null {
    return this.#scene.game?.held ?? null;
  }

  /** Calls a listener with every scene from now on. */
  onScene(listener: (scene: Scene) => void): void {
    this.#listeners.push(listener);
  }

  /** Sends a command and shows the new scene. If a link or a position in it is bad, it gives the reason. */
  send(command: Command): string | undefined {
    const reason = this.#execute(command);
    this.refresh();
    return reason;
  }

  /** The same for an action of the player's. Moves under way are finished first, so that it never races them. */
  perform(command: Command): string | undefined {
    this.#error = undefined;
    this.#execute("finishAutoplay");
    return this.send(command);
  }

  /** Stops the expert or a search, and turns down a hint. Says whether the cards were already at rest. */
  cancel(): boolean {
    const { revision } = this.#scene;
    this.perform("interrupt");
    return revision === this.#scene.revision;
  }

  /**
   * Lets go of the held cards, and cancels. It comes before every pick-up: the scene that it shows has no
   * refusal, so a screen reader hears the same refusal again.
   */
  cancelAll(): void {
    this.#execute({ hand: "letGo" });
    this.cancel();
  }

  /** Picks up the top `count` cards of a place, or as many as fit, whatever was held. At the stock, it deals. */
  pickUp(place: Place, count: number | null): void {
    this.cancelAll();
    this.perform({ hand: { pickUp: { place, count } } });
  }

  /** Puts any held cards down at `target`, or without one in the best place. */
  putDown(target: Place | null): void {
    if (this.held) this.perform({ hand: { putDown: target } });
  }

  /** Leaves the held cards where they lie. */
  letGo(): void {
    this.send({ hand: "letGo" });
  }

  /** Sends the key that names a place. */
  namePlace(place: Place): void {
    if (!this.held) this.cancelAll();
    this.perform({ hand: { namePlace: place } });
  }

  /** Sends Enter on the card at this depth of a place. The stock deals even if cards are held. */
  activate(place: Place, depth: number): void {
    if (!this.held || place === "stock") this.cancelAll();
    this.perform({ hand: { activate: { place, depth } } });
  }

  /** Sends a press on a place, and says whether that put held cards down. */
  dropOn(place: Place): boolean {
    if (!this.held) return false;
    this.perform({ hand: { dropOn: place } });
    return !this.held;
  }

  /** Shows an error of the page's own above the session's messages. */
  showError(text: string): void {
    this.#error = text;
    this.refresh();
  }

  /** The time played, which changes between scenes. */
  clock(): Clock {
    return JSON.parse(this.#session.clock());
  }

  /** What the dialogs list, read from storage now. */
  dialogContent(): DialogContent {
    return JSON.parse(this.#session.dialogContent());
  }

  /** The panel for the game on the table, with the record as it is stored now. */
  endPanel(): EndPanel | null {
    const { year, month, day } = today();
    return JSON.parse(this.#session.endPanel(year, month, day));
  }

  /** How the player has done in the daily deals under these rules. */
  dailies(rules: string): Dailies {
    const { year, month, day } = today();
    return JSON.parse(this.#session.dailies(rules, year, month, day));
  }

  /** All that is stored, as the text of one file. */
  exportBackup(): string {
    return this.#session.exportBackup();
  }

  /** Adds the games of such a file and says what came of that, or throws the reason why not. */
  importBackup(file: string): string {
    try {
      return this.#session.importBackup(file);
    } finally {
      this.refresh();
    }
  }

  /** Loads the nets of every game, so that they are kept, and says whether they all came. */
  loadAllNets(): Promise<boolean> {
    return this.#nets.load(netNames(), true);
  }

  /** The latest finished games, the last first, read from storage now. */
  pastGames(): PastGameSummary[] {
    return JSON.parse(this.#session.pastGames());
  }

  /** The position on show, with its hidden cards if the player `peeks`. There is none while a card is asked for. */
  positionCopy(peeks: boolean): PositionCopy | null {
    return JSON.parse(this.#session.positionCopy(peeks));
  }

  /** Takes a new scene, starts the job and the timer that it asks for, and calls the listeners. */
  refresh(): void {
    const scene: Scene = JSON.parse(this.#session.scene());
    if (this.#error) {
      scene.messages.unshift({ tone: "refusal", sentence: { shown: this.#error, spoken: this.#error } });
    }
    this.#scene = scene;
    this.#jobRunner.switchTo(scene.jobId);
    // The game's nets are loaded before any job needs them, so that they are there offline.
    void this.#nets.load(scene.nets, false);
    clearTimeout(this.#autoplayTimer);
    if (scene.autoplayDelayMs !== null) {
      this.#autoplayTimer = setTimeout(() => this.send("autoplayStep"), scene.autoplayDelayMs);
    }
    // Listeners are called in the order in which they were added.
    for (const listener of this.#listeners) listener(scene);
  }

  /** Whether the player has asked for the job that should be running. */
  #isJobAwaited(): boolean {
    return this.#scene.isWaiting || this.#scene.isExpertPlaying;
  }

  /** Drops a job whose nets cannot be loaded, and says so if the player has asked for it. */
  #abandonJobWithoutNet(): void {
    this.#execute("giveBasicHint");
    const hasHint = this.#scene.isWaiting && (JSON.parse(this.#session.scene()) as Scene).hasHint;
    if (hasHint) this.#error = BASIC_HINT;
    else this.#execute("abandonJob");
    if (!hasHint && this.#isJobAwaited()) {
      // Cancelling clears the session's own notice, which would blame the search.
      this.#execute({ act: "cancel" });
      this.#error = NO_NET;
    }
    this.refresh();
  }

  /** Hands a command to the session, and shows nothing yet. */
  #execute(command: Command): string | undefined {
    return this.#session.execute(JSON.stringify(command));
  }
}
