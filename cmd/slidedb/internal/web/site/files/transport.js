// How a call reaches the handlers when there is no server: through the JavaScript package.

import { Engine, load } from "./slidedb/index.js";

/** @import { Call } from "../../page/transport.js" */

/** Whether there is a server, whose API others can use too. */
export const served = false;

/** A worker for each lane, so that play goes on during a search. @type {Record<string, Engine>} */
const engines = {};

/** @type {Promise<unknown> | undefined} */
let keptOffline;

/**
 * Resolves when calls can be sent.
 * @param {(loaded: number, total: number) => void} onProgress
 */
export async function ready(onProgress) {
  try {
    await load(onProgress);
  } catch (cause) {
    throw new Error("The solver could not be loaded. It needs a connection on the first visit, and WebAssembly.", { cause });
  }
  // There is no service worker without https, or in some private windows. The page works all the same.
  keptOffline ??= navigator.serviceWorker?.register("offline.js").catch(() => {});
}

/**
 * @param {Call} call
 * @param {AbortSignal} signal
 */
export function send({ operation, values, lane }, signal) {
  engines[lane] ??= new Engine();
  return engines[lane].call(operation, values, signal);
}
