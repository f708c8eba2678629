// Node's own modules, or undefined in a browser. They are not imported, since a page could not
// load them and a bundler would try to.

const { process } = /** @type {{process?: Partial<NodeJS.Process>}} */ (globalThis);

export const files = process?.getBuiltinModule?.("node:fs/promises");
export const threads = process?.getBuiltinModule?.("node:worker_threads");
