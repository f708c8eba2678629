// Runs the WebAssembly program. The first message is its compiled module, and each later one
// is a question to answer.

importScripts("wasm_exec.js");

/** @type {Promise<void> | undefined} */
let started;

/** @param {WebAssembly.Module} compiled */
async function start(compiled) {
  const go = new Go();
  // It defines answer before it first waits, and then waits for ever.
  go.run(await WebAssembly.instantiate(compiled, go.importObject));
}

addEventListener("message", ({ data }) => {
  if (!started) {
    started = start(data);
    return;
  }
  started.then(() => {
    const { status, body } = answer(data.path, data.query, data.body ?? ""); // which throws if the program has died
    postMessage({ status, body });
  }).catch(reportError);
});
