// A queue of calls in front of one worker. A search in WebAssembly cannot be interrupted, so to
// cancel one is to end its worker. The next call starts another.

import { SlidedbError } from "./errors.js";
import { compiledProgram } from "./program.js";
import { Thread } from "./thread.js";

/** @import { Call } from "./thread.js" */

/**
 * Milliseconds from its start that an aborted call may still run. Ending its worker at once would
 * throw away the tables, and in a game that aborts at every move they would never be ready.
 */
const leeway = 1500;

/** Answers calls one at a time, in a worker of its own. */
export class Engine {
  /** @type {?Thread} */
  #thread = null;
  #queue = Promise.resolve();

  /**
   * Calls an operation of the HTTP API, such as "explain", with the same parameters and reply.
   * @param {string} operation
   * @param {Record<string, unknown>} parameters
   * @param {AbortSignal} [signal] rejects the call at once, with its reason
   * @returns {Promise<any>}
   */
  call(operation, parameters, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const call = { operation, values: encode(parameters) };
      const abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      this.#queue = this.#queue.then(() => this.#run(call, signal)).then(resolve, reject)
        .finally(() => signal?.removeEventListener("abort", abort));
    });
  }

  /**
   * Settles once the worker is free again.
   * @param {Call} call
   * @param {AbortSignal} [signal]
   */
  async #run(call, signal) {
    const thread = (this.#thread ??= await startThread());
    signal?.throwIfAborted();
    const began = performance.now();
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    const endSoon = () => {
      timer = setTimeout(() => thread.end(), Math.max(0, began + leeway - performance.now()));
    };
    signal?.addEventListener("abort", endSoon);
    let answer;
    try {
      answer = await thread.send(call);
    } catch (fault) {
      thread.end();
      this.#thread = null;
      throw fault;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", endSoon);
    }
    if ("kind" in answer) {
      throw new SlidedbError(answer.kind, answer.message);
    }
    return JSON.parse(answer.reply);
  }
}

async function startThread() {
  const program = await compiledProgram();
  const thread = new Thread();
  try {
    await thread.send(program);
  } catch (fault) {
    thread.end();
    throw fault;
  }
  return thread;
}

/**
 * Writes parameters as JSON. By itself that would turn NaN into null, and so into a blank or a
 * default, and a set or a pattern into {}.
 * @param {Record<string, unknown>} parameters
 */
function encode(parameters) {
  return JSON.stringify(parameters, (name, value) => {
    if (typeof value === "bigint") {
      return String(value);
    }
    if (ArrayBuffer.isView(value)) {
      return Array.from(/** @type {Uint8Array} */ (value));
    }
    if (value instanceof RegExp) {
      const flags = value.flags.replace(/[^ims]/g, ""); // those that Go has too
      return (flags && `(?${flags})`) + value.source;
    }
    if (value instanceof Set) {
      return [...value];
    }
    if (typeof value === "function" || typeof value === "symbol" || (typeof value === "number" && !Number.isFinite(value))) {
      const what = typeof value === "number" ? value : `a ${typeof value}`;
      throw new SlidedbError("BadInput", `The value at "${name}" is ${what}, which cannot be used.`);
    }
    if (value instanceof Promise) {
      throw new SlidedbError("BadInput", `The value at "${name}" is a promise: await it first.`);
    }
    return value;
  });
}
