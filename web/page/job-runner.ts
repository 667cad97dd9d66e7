/** Runs the session's searches in a worker, and stops those that are no longer wanted. */

import type { JobId } from "../engine/types";
import script from "../engine/worker.txt";
import type { NetLoader } from "./net-loader";
import type { Order } from "./worker";

/** The milliseconds that an unwanted job may take to end by itself, which is cheaper than a new worker. */
const GRACE_MS = 80;

/** What a job runner needs of the session. */
export type JobSource = {
  /** The job that should be running, as JSON. */
  job(): string | undefined;
  /** The names of the nets that it needs. */
  jobNets(): string[];
  /** Whether the player has asked for it. */
  isAwaited(): boolean;
  /** Takes in a job's result, as JSON. */
  finishJob(result: string): void;
  /** Gives up on the job that should be running, as its worker has failed. */
  abandonJob(): void;
  /** Gives up on it, as a net that it needs cannot be loaded. */
  abandonJobWithoutNet(): void;
};

/** Keeps one worker at the job that the session wants done. */
export class JobRunner {
  /** The address of the worker's script, which needs no network. */
  readonly #scriptUrl = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  /** The compiled WebAssembly, which each new worker is sent. */
  readonly #module: WebAssembly.Module;
  /** Where jobs come from and their results go. */
  readonly #source: JobSource;
  /** Where the nets come from. */
  readonly #nets: NetLoader;
  /** The names of the nets that the worker has been sent. */
  readonly #sentNets = new Set<string>();
  /** The worker, once one has been needed. */
  #worker: Worker | undefined;
  /** The job that the session wants done. */
  #wanted: JobId | null = null;
  /** The job that the worker is busy with. */
  #running: JobId | null = null;
  /** The timer that ends an unwanted job. */
  #graceTimer: number | undefined;

  /** A runner with no worker yet. */
  constructor(module: WebAssembly.Module, nets: NetLoader, source: JobSource) {
    this.#module = module;
    this.#nets = nets;
    this.#source = source;
  }

  /** Turns to the job with this id, or to none. */
  switchTo(id: JobId | null): void {
    if (id === this.#wanted) return;
    this.#wanted = id;
    clearTimeout(this.#graceTimer);
    if (this.#running === null) {
      this.#startWantedJob();
    } else if (this.#running !== id) {
      this.#graceTimer = setTimeout(() => this.#replaceRunningJob(), GRACE_MS);
    }
  }

  /** Sends the wanted job, if there is one, to a worker that is idle or new, once its nets are here. */
  #startWantedJob(): void {
    const job = this.#source.job();
    if (job === undefined) return;
    const names = this.#source.jobNets();
    if (!this.#nets.has(names)) {
      void this.#startAfterLoading(names);
      return;
    }
    this.#running = this.#wanted;
    this.#worker ??= this.#startWorker();
    const nets = this.#nets.files(names.filter((name) => !this.#sentNets.has(name)));
    this.#worker.postMessage({ job, nets } satisfies Order);
    for (const name of names) this.#sentNets.add(name);
  }

  /** Loads the wanted job's nets. If it is then still waiting for them, it starts or is given up. */
  async #startAfterLoading(names: string[]): Promise<void> {
    const id = this.#wanted;
    const hasNets = await this.#nets.load(names, this.#source.isAwaited());
    if (this.#wanted !== id || this.#running !== null) return;
    if (hasNets) {
      this.#startWantedJob();
    } else {
      this.#wanted = null;
      this.#source.abandonJobWithoutNet();
    }
  }

  /** Ends the job that is running, and starts the one that is wanted. */
  #replaceRunningJob(): void {
    this.#stopWorker();
    this.#startWantedJob();
  }

  /** Starts a worker, and listens to it. */
  #startWorker(): Worker {
    const worker = new Worker(this.#scriptUrl);
    worker.postMessage(this.#module);
    worker.onmessage = ({ data }: MessageEvent<string>): void => this.#onResult(data);
    worker.onerror = (): void => this.#onError();
    return worker;
  }

  /** Hands a result on. The scene that follows says which job is wanted next. */
  #onResult(result: string): void {
    clearTimeout(this.#graceTimer);
    this.#running = null;
    this.#wanted = null;
    this.#source.finishJob(result);
  }

  /** Drops a worker that has failed. The session hears of it only if it still wanted that job. */
  #onError(): void {
    const wasWanted = this.#running === this.#wanted;
    this.#stopWorker();
    if (!wasWanted) return;
    this.#wanted = null;
    this.#source.abandonJob();
  }

  /** Ends the worker, even in the middle of a job. */
  #stopWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#sentNets.clear();
    this.#running = null;
  }
}
