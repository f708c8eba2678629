// Runs game/ in Chromium. It needs no driver: the page posts what came of it to its host.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname, join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";

const vite = await import(createRequire(`${process.env.TOOLS}/`).resolve("vite"));
const timeout = 300_000;
const played = "1 RD TimeoutError Unsolvable 31";

/** Serves a page, opens it, and returns its report. */
async function visit(t, path, handle) {
  const server = createServer(async (request, response) => {
    if (request.url === "/report") {
      server.emit("report", await text(request));
      response.end();
    } else {
      handle(request, response);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = spawn(process.env.CHROME ?? "chromium", [
    "--headless", "--disable-gpu", "--disable-background-networking", "--disable-component-update", "--remote-debugging-port=0",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", `--user-data-dir=${resolve(mkdtempSync("profile"))}`,
    ...process.getuid?.() === 0 ? ["--no-sandbox"] : [], // Chromium refuses root otherwise
    `http://127.0.0.1:${server.address().port}${path}`,
  ], { stdio: "ignore" });
  const closed = once(browser, "close");
  t.after(async () => {
    browser.kill();
    server.close().closeAllConnections();
    await closed;
  });
  const [report] = await Promise.race([once(server, "report"), closed.then(() => ["Chromium ended"])]);
  return report;
}

/** A plain host of a folder's files, which does not know the type of a .wasm file. */
function host(folder) {
  const types = { ".html": "text/html", ".js": "text/javascript" };
  return (request, response) => readFile(join(folder, request.url)).then(
    (content) => response.writeHead(200, { "Content-Type": types[extname(request.url)] ?? "application/octet-stream" }).end(content),
    () => response.writeHead(404).end(),
  );
}

/** Writes the game as a plain page, with a copy of the package beside it. */
function plainPage(folder) {
  cpSync("game", folder, { recursive: true });
  cpSync("node_modules/slidedb", `${folder}/slidedb`, { recursive: true });
  writeFileSync(`${folder}/main.js`, readFileSync("game/main.js", "utf8").replace('"slidedb"', '"./slidedb/index.js"'));
}

test("from a plain module script", { timeout }, async (t) => {
  plainPage("plain");
  assert.equal(await visit(t, "/plain/index.html", host(".")), played);
});

for (const [file, cause] of [["slidedb.wasm", /^NotLoaded.*slidedb\.wasm.*404/], ["worker.js", /^NotLoaded.*did not arrive/]]) {
  test(`on a host that lacks ${file}`, { timeout }, async (t) => {
    plainPage("broken");
    rmSync(`broken/slidedb/${file}`);
    assert.match(await visit(t, "/index.html", host("broken")), cause);
  });
}

test("under Vite's development server", { timeout }, async (t) => {
  const server = await vite.createServer({ logLevel: "warn", server: { middlewareMode: true, ws: false }, optimizeDeps: { entries: "game/index.html" } });
  t.after(() => server.close());
  assert.equal(await visit(t, "/game/index.html", server.middlewares), played);
});

test("built by Vite, with no warning", { timeout }, async (t) => {
  const warnings = [];
  const warn = (warning) => warnings.push(warning);
  await vite.build({ root: "game", base: "./", build: { outDir: "../built", emptyOutDir: true }, customLogger: { ...vite.createLogger("error"), warn, warnOnce: warn } });
  assert.deepEqual(warnings, []);
  assert.equal(await visit(t, "/built/index.html", host(".")), played);
});
