import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { test } from "node:test";
import { bestMoves, distance, Engine, grade, isSolvable, sample, SlidedbError, solve } from "slidedb";

const korfFirst = [[14, 13, 15, 7], [11, 12, 9, 5], [6, 0, 2, 1], [4, 8, 10, 3]];
const eightyMoves = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
const [large] = await sample({ size: "7x7", seed: 1 });

test("a board may be a string, an array, rows or a typed array", async () => {
  const tiles = [1, 2, 3, 4, 0, 5, 7, 8, 6];
  const rows = [[1, 2, 3], [4, null, 5], [7, 8, 6]];
  for (const board of ["123405786", tiles, rows, Uint8Array.from(tiles), rows.map((row) => Int32Array.from(row))]) {
    assert.deepEqual(await solve(board), { moves: "RD", length: 2, lowerBound: 2, distance: 2, optimal: true });
  }
});

test("a board is read when the call is made", async () => {
  const board = [1, 2, 3, 4, 5, 6, 7, 0, 8];
  const found = distance(board);
  board.reverse();
  assert.equal(await found, 1);
});

test("options are those of the flags", async () => {
  assert.equal(await distance(korfFirst, { goal: "blank-first" }), 57);
  assert.equal(await distance("283164705", { goal: [1, 2, 3, 8, 0, 4, 7, 6, 5] }), 5);
  assert.equal(await distance([1, 2, 3, 0, 4, 5], { size: "2x3", goal: undefined }), 2);
  assert.equal((await solve("123456078", { metric: "multi-tile" })).moves, "R2");
  assert.equal((await solve("123456078", { notation: "number" })).moves, "7 8");
  assert.deepEqual(await bestMoves("867254301"), ["U", "L", "R"]);
  assert.deepEqual([await isSolvable("213456780"), await isSolvable(large)], [false, true]);
});

test("a seed gives the command's boards", async () => {
  const boards = await sample({ count: 3, distance: 20, seed: 7 });
  assert.deepEqual(boards[0], [0, 4, 7, 8, 2, 1, 5, 6, 3]);
  assert.deepEqual(await sample({ count: 3, distance: [20, 20], seed: 7n }), boards);
  assert.deepEqual((await sample({ count: 20, blankHome: true })).filter((board) => board[8] !== 0), []);
  assert.deepEqual(await sample({ distance: 1, exclude: ["123456708"] }), [[1, 2, 3, 4, 5, 0, 7, 8, 6]]);
  assert.deepEqual(await Promise.all((await sample({ count: 3, even: true, distance: [4, 6] })).map((board) => distance(board))), [4, 5, 6]);
});

test("a large board gets bounds, and never a longer solution than one that is known", async () => {
  const good = await solve(large, { effort: 2 });
  assert.deepEqual([good.distance, good.optimal, good.lowerBound < good.length], [null, false, true]);
  assert.ok((await solve(large, { effort: 0 })).length > good.length);
  assert.ok((await solve(large, { effort: 0, known: good.moves })).length <= good.length);
});

test("giveUp ends a search with the best so far", async () => {
  const { moves, length, lowerBound } = await solve(eightyMoves, { giveUp: "200ms", signal: AbortSignal.timeout(60_000) });
  assert.ok(lowerBound < 80 && length >= 80, `${lowerBound} to ${length}`);
  assert.equal(moves.length, length);
});

test("grade replays an answer", async () => {
  const { detail, ...rest } = await grade("413026758", ["U", "R", "D"]);
  assert.deepEqual(rest, { verdict: "wrong-end", passed: false, distance: 5, length: 3, step: null, end: [1, 2, 3, 4, 0, 6, 7, 5, 8], remaining: 2 });
  assert.match(detail, /not at the goal/);
  assert.equal((await grade("123456708", "RLR", { allowSuboptimal: true })).passed, true);
  assert.equal((await grade("123456708", "L or MOVE=R", { answerRegex: /move=(\w)/i })).verdict, "correct");
  assert.equal((await grade("123456708", 1)).verdict, "correct");
  assert.equal((await grade("123456708", ["E"], { moveWords: ["N", "S", "W", "E"] })).verdict, "correct");
  assert.equal((await grade("123456708", [[3, 3]], { notation: "cell" })).verdict, "correct");
  assert.equal((await grade("123456780", [])).verdict, "correct");
});

test("a grade's advice names options, and no flag", async () => {
  assert.match((await grade("123456078", "7 8")).detail, /try notation: "number"$/);
  assert.match((await grade("123456078", "Path: --hoch")).detail, /^"--hoch" .* try moveWords or answerRegex$/);
});

test("an error has a name, and a sentence with its cause", async () => {
  for (const [call, name, message] of [
    [() => solve("213456780"), "Unsolvable", /solv|reach/],
    [() => bestMoves("213456780"), "Unsolvable", /solv|reach/],
    [() => distance(large, { effort: 0 }), "Unproved", /not proved/],
    [() => solve([1, 1, 2, 0]), "BadInput", /1 is repeated/],
    [() => solve(), "BadInput", /missing/],
    [() => solve("123456078", { Goal: "spiral" }), "BadInput", /"Goal"/],
    [() => solve([1, 2, 3, NaN]), "BadInput", /NaN/],
    [() => solve(sample()), "BadInput", /await/],
    [() => solve("1230", { gaol: "spiral" }), "BadInput", /gaol/],
    [() => solve("1230", { blankHome: true }), "BadInput", /blankHome/],
    [() => solve("1203", { known: "U" }), "BadInput", /known/i],
    [() => solve("1230", { signal: new AbortController() }), "BadInput", /AbortSignal/],
    [() => sample(3), "BadInput", /object/],
  ]) {
    await assert.rejects(call, (error) => {
      assert.ok(error instanceof SlidedbError);
      assert.equal(error.name, name, String(call));
      assert.match(error.message, message);
      assert.doesNotMatch(error.message, /--/);
      return true;
    });
  }
});

test("an abort ends a call that runs or waits, and no other", async () => {
  const [running, waiting] = [new AbortController(), new AbortController()];
  const endless = solve(large, { optimal: true, signal: running.signal });
  const queued = solve(large, { optimal: true, signal: waiting.signal });
  const wanted = distance("867254301");
  waiting.abort(new Error("no longer wanted"));
  await assert.rejects(queued, /no longer wanted/);
  assert.equal((await new Engine().call("explain", { board: "123456708" })).distance, 1);
  running.abort();
  await assert.rejects(endless, { name: "AbortError" });
  assert.equal(await wanted, 31);
  await assert.rejects(distance("1230", { signal: running.signal }), { name: "AbortError" });
});

test("calls leave no listener on a signal that they share", async () => {
  const { signal } = new AbortController();
  await distance("1230", { signal });
  await distance("1230");
  assert.deepEqual(getEventListeners(signal, "abort"), []);
});
