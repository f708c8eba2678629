// A worker that runs the program, with one face for Node's and a browser's.

import { SlidedbError } from "./errors.js";
import { threads } from "./node.js";

/** @typedef {{operation: string, values: string}} Call the values are JSON */
/** @typedef {{reply: string} | {kind: import("./errors.js").ErrorName, message: string}} Reply the reply is JSON */

export class Thread {
  #worker;
  /** @type {?{resolve: (reply: Reply) => void, reject: (fault: Error) => void}} */
  #waiting = null;
  #hasAnswered = false;

  constructor() {
    if (threads) {
      // The worker must not inherit flags such as --input-type, which Node refuses there.
      this.#worker = new threads.Worker(new URL(/* @vite-ignore */ "./worker.js", import.meta.url), { execArgv: [] });
      this.#worker.on("message", (reply) => this.#receive(reply));
      this.#worker.on("error", (fault) => this.#fail(/** @type {Error} */ (fault).message));
    } else {
      this.#worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" }); // bundlers look for just this form
      this.#worker.addEventListener("message", ({ data }) => this.#receive(data));
      this.#worker.addEventListener("error", (event) => {
        event.preventDefault(); // the caller is told
        this.#fail(event.message);
      });
    }
  }

  /**
   * Sends the program, and after that one call at a time. If it rejects, the thread is of no more use.
   * @param {WebAssembly.Module | Call} message
   * @returns {Promise<Reply>}
   */
  send(message) {
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#keepNodeAlive(true);
      this.#worker.postMessage(message);
    });
  }

  end() {
    this.#worker.terminate();
    this.#waiting?.reject(new SlidedbError("Internal", "The solver was ended."));
  }

  /** @param {Reply} reply */
  #receive(reply) {
    this.#hasAnswered = true;
    this.#keepNodeAlive(false);
    this.#waiting?.resolve(reply);
  }

  /** @param {string | undefined} cause a browser gives none if it could not fetch the script */
  #fail(cause) {
    this.#waiting?.reject(this.#hasAnswered
      ? new SlidedbError("Internal", `The solver stopped: ${cause}`)
      : new SlidedbError("NotLoaded", `The solver could not be started: ${cause || "its script did not arrive. Is the connection lost?"}`));
  }

  /** @param {boolean} busy an idle worker must not keep a program from ending */
  #keepNodeAlive(busy) {
    if ("ref" in this.#worker) {
      this.#worker[busy ? "ref" : "unref"]();
    }
  }
}
