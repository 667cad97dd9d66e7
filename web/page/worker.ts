/** The worker: it is sent the compiled WebAssembly, and then runs one job after another. */

import init, { runJob } from "../engine/engine.js";

/** Resolves once the WebAssembly has started. */
let started: Promise<unknown> | undefined;

self.onmessage = async ({ data }: MessageEvent<WebAssembly.Module | string>): Promise<void> => {
  if (typeof data !== "string") {
    started = init({ module_or_path: data });
    return;
  }
  try {
    await started;
    postMessage(runJob(data));
  } catch (error) {
    // The page hears of an error, but would never hear of a rejected promise.
    reportError(error);
  }
};
