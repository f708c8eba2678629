// How a question reaches the handlers when there is no server: in a worker. A search there
// cannot be interrupted, so each lane has a worker of its own, which is ended if need be.

/** @import { Question, Reply } from "../../page/transport.js" */

/** Whether there is a server, whose API others can use too. */
export const served = false;

/** Milliseconds to wait for the program, which is a large download on a poor line. */
const downloadPatience = 120_000;

/**
 * Milliseconds that a search may run when nobody wants its answer. To end its worker at once
 * would throw away the tables, and at a move a second they would never be ready.
 */
const leeway = 1500;

/** @type {?Promise<WebAssembly.Module>} */
let program = null;

/** Resolves when questions can be sent. */
export function ready() {
  program ??= download().catch((cause) => {
    program = null;
    throw new Error("The solver could not be loaded. It needs a connection on the first visit, and WebAssembly.", { cause });
  });
  return program;
}

async function download() {
  // Not compileStreaming, which fails on a host that does not know the type of a .wasm file.
  const response = await fetch("slidedb.wasm", { signal: AbortSignal.timeout(downloadPatience) });
  const compiled = await WebAssembly.compile(await response.arrayBuffer());
  // There is no service worker without https, or in some private windows. The page works all the same.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
  return compiled;
}

class Lane {
  /** @type {?Worker} */
  #worker = null;
  #queue = Promise.resolve();

  /**
   * @param {Question} question
   * @param {AbortSignal} signal
   * @returns {Promise<Reply>}
   */
  send(question, signal) {
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      this.#queue = this.#queue.then(() => this.#run(question, signal)).then(resolve, reject);
    });
  }

  /**
   * Settles once the lane is free again.
   * @param {Question} question
   * @param {AbortSignal} signal
   * @returns {Promise<Reply>}
   */
  async #run(question, signal) {
    const compiled = await ready();
    signal.throwIfAborted();
    if (!this.#worker) {
      this.#worker = new Worker("worker.js");
      this.#worker.postMessage(compiled);
    }
    const worker = this.#worker;
    const began = performance.now();
    const listening = new AbortController();
    let timer = 0;
    try {
      return await new Promise((resolve, reject) => {
        const until = { signal: listening.signal };
        worker.addEventListener("message", ({ data }) => resolve(data), until);
        worker.addEventListener("error", () => reject(new Error("The solver stopped. It may have run out of memory.")), until);
        signal.addEventListener("abort", () => (timer = setTimeout(reject, began + leeway - performance.now(), signal.reason)), until);
        worker.postMessage(question);
      });
    } catch (fault) {
      worker.terminate();
      this.#worker = null;
      throw fault;
    } finally {
      clearTimeout(timer);
      listening.abort();
    }
  }
}

/** @type {Record<string, Lane>} */
const lanes = {};

/**
 * @param {Question} question
 * @param {AbortSignal} signal
 */
export function send(question, signal) {
  return (lanes[question.lane] ??= new Lane()).send(question, signal);
}
