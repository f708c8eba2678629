// What the workers' scripts are given from outside.

/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** From the WebAssembly program. */
declare function answer(path: string, query: string, body: string): { status: number; body: string };

/** From the first line of offline.js, which is written when the site is built. */
declare const release: { hash: string; files: string[] };
