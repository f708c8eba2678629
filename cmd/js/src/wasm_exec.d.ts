// What the worker is given from outside. The build copies wasm_exec.js from the Go release.

export {};

declare global {
  class Go {
    importObject: WebAssembly.Imports;
    run(instance: WebAssembly.Instance): Promise<void>;
  }

  /** Defined by the WebAssembly program. `values` and `reply` are JSON. */
  function slidedbCall(operation: string, values: string): import("./thread.js").Reply;
}
