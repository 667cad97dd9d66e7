/** The worker: it is sent the compiled WebAssembly, and then runs one job after another. */

import init, { runJob, supplyNet } from "../engine/engine.js";

/** A job as JSON, with the name and the bytes of each net that it needs and this worker has not been sent. */
export type Order = { job: string; nets: [string, ArrayBuffer][] };

/** Resolves once the WebAssembly has started. */
let started: Promise<unknown> | undefined;

self.onmessage = async ({ data }: MessageEvent<WebAssembly.Module | Order>): Promise<void> => {
  if (!("job" in data)) {
    started = init({ module_or_path: data });
    return;
  }
  try {
    await started;
    for (const [name, bytes] of data.nets) supplyNet(name, new Uint8Array(bytes));
    postMessage(runJob(data.job));
  } catch (error) {
    // The page hears of an error, but would never hear of a rejected promise.
    reportError(error);
  }
};
