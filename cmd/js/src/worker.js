// Runs the WebAssembly program. The first message is its compiled module, and each later one
// is a call. Every message gets one reply.

import { threads } from "./node.js";
import "./wasm_exec.js";

/** @import { Call, Reply } from "./thread.js" */

/**
 * @param {WebAssembly.Module | Call} message
 * @returns {Reply}
 */
function answer(message) {
  if ("operation" in message) {
    const reply = slidedbCall(message.operation, message.values);
    if (!reply) { // Go has printed why
      throw new Error("the program has ended, for a reason that is in the console.");
    }
    return reply;
  }
  const go = new Go();
  // The program defines slidedbCall before it first waits, and then waits for ever.
  go.run(new WebAssembly.Instance(message, go.importObject));
  return { reply: "null" };
}

const parent = threads?.parentPort;
if (parent) {
  parent.on("message", (message) => parent.postMessage(answer(message)));
} else {
  addEventListener("message", ({ data }) => postMessage(answer(data)));
}
