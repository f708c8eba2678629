// The WebAssembly program, which is fetched and compiled once for all workers.

import { SlidedbError } from "./errors.js";
import { files } from "./node.js";
import { programSize } from "./size.js";

/** @typedef {(loaded: number, total: number) => void} OnProgress */

/** Milliseconds without a byte after which a download is given up. A slow one may take any time. */
const stallLimit = 60_000;

/** @type {?Promise<WebAssembly.Module>} */
let program = null;
/** @type {Set<OnProgress>} */
const watchers = new Set();

/**
 * Returns the compiled program. After a failure, the next call tries again.
 * @param {OnProgress} [onProgress]
 */
export async function compiledProgram(onProgress = () => {}) {
  program ??= compile().catch((fault) => {
    program = null;
    throw fault;
  });
  watchers.add(onProgress);
  try {
    return await program;
  } finally {
    watchers.delete(onProgress);
  }
}

async function compile() {
  const url = new URL("./slidedb.wasm", import.meta.url); // bundlers look for just this form
  try {
    // Not compileStreaming, which fails on a host that does not know the type of a .wasm file.
    return await WebAssembly.compile(await (files ? files.readFile(url) : download(url)));
  } catch (cause) {
    throw new SlidedbError("NotLoaded", `The solver could not be loaded from ${url}: ${/** @type {Error} */ (cause).message}`, { cause });
  }
}

/** @param {URL} url */
async function download(url) {
  const stalled = new AbortController();
  const watchForStall = () => setTimeout(() => stalled.abort(new Error(`nothing arrived for ${stallLimit / 1000} seconds.`)), stallLimit);
  let timer = watchForStall();
  let loaded = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = watchForStall();
      loaded += chunk.length;
      watchers.forEach((watcher) => watcher(loaded, programSize));
      stream.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(url, { signal: stalled.signal });
    if (!response.ok) {
      throw new Error(`the host answers with status ${response.status}.`);
    }
    if (response.headers.get("Content-Type")?.startsWith("text/html")) { // which some hosts send for any missing file
      throw new Error("the host sends a web page there. Under Vite 7 or older, add \"slidedb\" to optimizeDeps.exclude.");
    }
    return await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  } catch (fault) {
    throw stalled.signal.reason ?? fault;
  } finally {
    clearTimeout(timer);
  }
}
