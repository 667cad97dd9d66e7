/** Loads the expert's nets as games need them, and holds them for every worker of this visit. */

import { fetchNet } from "./net-files";

/** The milliseconds after a failure in which a net is tried again only if the player waits for it. */
const RETRY_MS = 10_000;

/** The nets that have come, are coming or have failed, by their names. */
export class NetLoader {
  /** The bytes of those that have come. */
  readonly #loaded = new Map<string, ArrayBuffer>();
  /** The loads under way. */
  readonly #loading = new Map<string, Promise<void>>();
  /** When each last failed, on the page's clock. */
  readonly #failedAt = new Map<string, number>();

  /** Whether all of these nets have come. */
  has(names: string[]): boolean {
    return names.every((name) => this.#loaded.has(name));
  }

  /** The name and the bytes of each of these nets that has come. */
  files(names: string[]): [string, ArrayBuffer][] {
    return [...this.#loaded].filter(([name]) => names.includes(name));
  }

  /** Loads those of these nets that are missing, and says whether all are then here. */
  async load(names: string[], isUrgent: boolean): Promise<boolean> {
    for (const name of names) {
      const hasJustFailed = performance.now() < (this.#failedAt.get(name) ?? -Infinity) + RETRY_MS;
      if (this.#loaded.has(name) || this.#loading.has(name) || (hasJustFailed && !isUrgent)) continue;
      this.#loading.set(name, this.#loadOne(name));
    }
    await Promise.all(names.map((name) => this.#loading.get(name)));
    return this.has(names);
  }

  /** Makes one attempt at a net, and notes how it ended. */
  async #loadOne(name: string): Promise<void> {
    try {
      this.#loaded.set(name, await fetchNet(name));
    } catch {
      this.#failedAt.set(name, performance.now());
    }
    this.#loading.delete(name);
  }
}
