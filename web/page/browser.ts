/** The storage, clocks and dice that the engine is handed. */

/** What starts the key of everything that we store. */
export const PREFIX = "patience/";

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
  /** The text under a name. */
  load: (name: string): string | undefined => storage()?.getItem(PREFIX + name) ?? undefined,

  /** Stores a text under a name, or throws the cause. */
  store(name: string, text: string): void {
    try {
      localStorage.setItem(PREFIX + name, text);
    } catch {
      throw storage() ? "the browser's storage is full" : "the browser allows no storage here";
    }
  },

  /** The names that start in this way. */
  names: (start: string): string[] =>
    Object.keys(storage() ?? {})
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length)),

  /** The time, in milliseconds since 1970. */
  time: (): number => Date.now(),

  /** Milliseconds on a clock that is never set. */
  uptime: (): number => performance.now(),

  /** A random number of 32 bits. */
  roll: (): number => Math.floor(Math.random() * 2 ** 32),
};
