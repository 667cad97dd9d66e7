/** The browser's storage, time and randomness, which the session is handed. */

/** What starts the key of everything that we store. */
export const STORAGE_PREFIX = "patience/";

/** The browser's storage, unless it is refused, as it is in some frames. */
function storage(): Storage | null {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/** This browser, as `../src/browser.rs` expects it. */
export const browser = {
  /** The text that is stored under a name, if any is. */
  load: (name: string): string | undefined => storage()?.getItem(STORAGE_PREFIX + name) ?? undefined,

  /** Stores a text under a name, or throws the cause. */
  store(name: string, text: string): void {
    try {
      localStorage.setItem(STORAGE_PREFIX + name, text);
    } catch {
      throw storage() ? "the browser's storage is full" : "the browser allows no storage here";
    }
  },

  /** The stored names that start with `prefix`. */
  names: (prefix: string): string[] =>
    Object.keys(storage() ?? {})
      .filter((key) => key.startsWith(STORAGE_PREFIX + prefix))
      .map((key) => key.slice(STORAGE_PREFIX.length)),

  /** The time, in milliseconds since 1970. */
  time: (): number => Date.now(),

  /** Milliseconds on a clock that is never set. */
  uptime: (): number => performance.now(),

  /** A random number of 32 bits. */
  randomU32: (): number => Math.floor(Math.random() * 2 ** 32),
};
