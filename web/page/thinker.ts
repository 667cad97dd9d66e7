/** Running the engine's searches in a worker, and stopping those that have lost their point. */

import script from "../engine/worker.txt";

/** The milliseconds that a stale search may take to end by itself, which is cheaper than a new worker. */
const GRACE = 80;

/** What a thinker needs of the game. */
export type Asker = {
  /** The question that should be being worked on. */
  question(): string | undefined;
  /** Takes in an answer. */
  receive(answer: string): void;
  /** Hears that a search broke down. */
  fail(): void;
};

/** Keeps one worker at the question that the game wants answered. */
export class Thinker {
  /** The address of the worker's script. */
  readonly #address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  /** The compiled engine. */
  readonly #engine: WebAssembly.Module;
  /** The game. */
  readonly #asker: Asker;
  /** The worker, once one has been needed. */
  #worker: Worker | undefined;
  /** The ticket of the question that is wanted. */
  #wanted: number | null = null;
  /** The ticket of the one that the worker has. */
  #running: number | null = null;
  /** The timer that ends a stale search. */
  #timer: number | undefined;

  /** A thinker with no worker yet. */
  constructor(engine: WebAssembly.Module, asker: Asker) {
    this.#engine = engine;
    this.#asker = asker;
  }

  /** Turns to the question with this ticket, or to none. */
  follow(ticket: number | null): void {
    if (ticket === this.#wanted) return;
    this.#wanted = ticket;
    clearTimeout(this.#timer);
    if (this.#running === null) this.#ask();
    else if (this.#running !== ticket) this.#timer = setTimeout(() => this.#cancel(), GRACE);
  }

  /** Sends the wanted question to an idle worker. */
  #ask(): void {
    const question = this.#asker.question();
    this.#running = question === undefined ? null : this.#wanted;
    if (question === undefined) return;
    this.#worker ??= this.#hire();
    this.#worker.postMessage(question);
  }

  /** Starts a worker. */
  #hire(): Worker {
    const worker = new Worker(this.#address);
    worker.postMessage(this.#engine);
    worker.onmessage = ({ data }: MessageEvent<string>): void => {
      clearTimeout(this.#timer);
      this.#running = this.#wanted = null;
      this.#asker.receive(data);
    };
    worker.onerror = (): void => {
      const wasWanted = this.#running === this.#wanted;
      this.#dismiss();
      if (!wasWanted) return;
      this.#wanted = null;
      this.#asker.fail();
    };
    return worker;
  }

  /** Ends the search that is running, and starts the one that is wanted. */
  #cancel(): void {
    this.#dismiss();
    this.#ask();
  }

  /** Ends the worker, wherever it is. */
  #dismiss(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#running = null;
  }
}
