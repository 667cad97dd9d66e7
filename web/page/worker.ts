/** The worker: it is sent the compiled engine, and then answers one question after another. */

import init, { answer } from "../engine/engine.js";

/** Settles once the engine has started. */
let started: Promise<unknown> | undefined;

self.onmessage = async ({ data }: MessageEvent<WebAssembly.Module | string>): Promise<void> => {
  if (typeof data !== "string") {
    started = init({ module_or_path: data });
    return;
  }
  try {
    await started;
    postMessage(answer(data));
  } catch (fault) {
    // The page hears of an error, but would never hear of a rejected promise.
    reportError(fault);
  }
};
