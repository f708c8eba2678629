import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { test } from "node:test";

/** Runs a program, which must end by itself, and returns its output. */
function run(program, ...args) {
  return execFileSync(program, args, { encoding: "utf8", timeout: 300_000 });
}

test("the tarball has at most 3 MB", () => {
  const { size } = statSync(process.env.TARBALL);
  assert.ok(size <= 3e6, `it has ${size} bytes`);
});

test("the manual's examples print what it says", () => {
  const manual = readFileSync("node_modules/slidedb/README.md", "utf8");
  const examples = [...manual.matchAll(/^```js file=(\S+)\n([^]*?)^```\n\n```text\n([^]*?)^```$/gm)];
  assert.equal(examples.length, manual.split("```js").length - 1);
  for (const [, file, code, output] of examples) {
    writeFileSync(file, code);
    assert.equal(run(process.execPath, file), output, file);
  }
});

test("it works from node --eval", () => {
  const code = `import { distance } from "slidedb"; console.log(await distance("123456708"))`;
  assert.equal(run(process.execPath, "--input-type=module", "--eval", code), "1\n");
});

test("the types take right calls and refuse wrong ones", () => {
  run(`${process.env.TOOLS}/node_modules/.bin/tsc`, "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "types.ts");
});
