// slidedb for JavaScript. The puzzle's logic is all in the WebAssembly program.

import { Engine } from "./engine.js";
import { SlidedbError } from "./errors.js";
import { compiledProgram } from "./program.js";

export { Engine, SlidedbError };

/**
 * A board in any spelling ("867254301", "1 2 3/4 5 6/7 8 0"), its tiles in reading order, or its
 * rows. The blank is 0 or null.
 * @typedef {string | ArrayLike<number | null> | ReadonlyArray<ArrayLike<number | null>>} Board
 */

/**
 * What a move names: where the blank goes, where the tile goes, the tile, or the tile's row and column.
 * @typedef {"blank" | "tile" | "number" | "cell"} Notation
 */

/**
 * @typedef {object} Options
 * @property {Board} [goal] a board, or "standard" (the default), "blank-first" or "spiral"
 * @property {string} [size] rows by columns, such as "3x4", for a flat board that is not square
 * @property {"single-tile" | "multi-tile"} [metric] under multi-tile, a line of tiles slides as one move
 * @property {number} [effort] how hard to look for a short solution of a large board
 * @property {boolean} [optimal] search until the solution is proved optimal, however long that takes
 * @property {string} [giveUp] settle for the best found after this time, such as "2s"
 * @property {AbortSignal} [signal] cancels the call, which then rejects with the signal's reason
 */

/**
 * @typedef {object} SolveOptions
 * @property {Notation} [notation]
 * @property {string | ReadonlyArray<string | number>} [known] moves that solve the board; the solution is then no longer
 */

/**
 * @typedef {object} Solution
 * @property {string} moves
 * @property {number} length how many moves they count as
 * @property {number} lowerBound no solution is shorter
 * @property {?number} distance the length, if that is proved optimal
 * @property {boolean} optimal
 */

/**
 * @typedef {object} SampleOptions
 * @property {number} [count] 1 by default
 * @property {number | string | readonly [number, number]} [distance] one, or the least and the most
 * @property {number | bigint} [seed] the same seed gives the same boards, here and from the command
 * @property {boolean} [even] spread the boards evenly over the distances, nearest first
 * @property {boolean} [blankHome] keep the blank on its goal cell
 * @property {boolean} [unsolvable] draw boards that cannot reach the goal
 * @property {ReadonlyArray<Board>} [exclude] boards to leave out
 */

/**
 * @typedef {object} GradeOptions
 * @property {Notation} [notation]
 * @property {boolean} [allowSuboptimal] pass any path that reaches the goal
 * @property {boolean} [requireMoves] fail a bare count
 * @property {boolean} [strict] take only one path, one count or "unsolvable", with no other text
 * @property {string | RegExp} [answerRegex] picks the answer out of the text; its syntax is RE2
 * @property {string | ReadonlyArray<string | number>} [moveWords] what stands for up, down, left and right
 * @property {"fail" | "skip"} [illegalMoves] under skip, a move off the board does nothing, and still counts
 */

/**
 * @typedef {"correct" | "suboptimal" | "unproved" | "unreadable"
 *   | "illegal-move" | "wrong-end" | "wrong-distance" | "wrong-solvability"} Verdict
 */

/**
 * @typedef {object} Grade
 * @property {Verdict} verdict
 * @property {boolean} passed
 * @property {?number} distance the board's, if it is solvable and that is proved
 * @property {?number} length the answer's
 * @property {?number} step the illegal move, counted from 1
 * @property {?number[]} end the board that the legal moves reach
 * @property {?number} remaining the distance of that board, if it is proved
 * @property {string} detail why it is not correct, in words
 */

const engine = new Engine();

/**
 * Finds a solution: a shortest one on boards up to 4x4, and a short one on larger boards. Fails with Unsolvable.
 * @param {Board} board
 * @param {Options & SolveOptions} [options]
 * @returns {Promise<Solution>}
 */
export async function solve(board, options) {
  const { moves, length, lower_bound: lowerBound, distance, optimal } = await call("solution", { board }, options);
  return { moves, length, lowerBound, distance, optimal };
}

/**
 * Counts the moves of an optimal solution. Fails with Unsolvable or Unproved.
 * @param {Board} board
 * @param {Options} [options]
 * @returns {Promise<number>}
 */
export async function distance(board, options) {
  return call("distance", { board }, options);
}

/**
 * Tells whether the board can reach the goal, with no search.
 * @param {Board} board
 * @param {Options} [options]
 * @returns {Promise<boolean>}
 */
export async function isSolvable(board, options) {
  return call("is_solvable", { board }, options);
}

/**
 * Lists every first move of an optimal solution, in the order U, D, L, R. Fails with Unsolvable or Unproved.
 * @param {Board} board
 * @param {Options & {notation?: Notation}} [options]
 * @returns {Promise<string[]>}
 */
export async function bestMoves(board, options) {
  return call("best_moves", { board }, options);
}

/**
 * Draws random boards, each as its tiles in reading order, with 0 for the blank.
 * @param {Options & SampleOptions} [options]
 * @returns {Promise<number[][]>}
 */
export async function sample(options) {
  return call("boards", {}, options);
}

/**
 * Grades an answer: a text, a count, or a list of moves, which is read strictly.
 * @param {Board} board
 * @param {string | number | ReadonlyArray<string | number | ReadonlyArray<number>>} answer
 * @param {Options & GradeOptions} [options]
 * @returns {Promise<Grade>}
 */
export async function grade(board, answer, options) {
  const { verdict, passed, distance, length, step, end, remaining, detail } = await call("grade", { board, answer }, options);
  const tiles = end ? end.split(/[ /]/).map(Number) : null;
  return { verdict, passed, distance, length, step, end: tiles, remaining, detail: detail && withoutFlags(detail) };
}

/**
 * Fetches the solver now, and not at the first call. Fails with NotLoaded.
 * @param {(loaded: number, total: number) => void} [onProgress] is told the bytes as a browser gets them
 * @returns {Promise<void>}
 */
export async function load(onProgress) {
  await compiledProgram(onProgress);
}

/**
 * @param {string} operation
 * @param {Record<string, unknown>} operands
 * @param {Options} [options]
 */
async function call(operation, operands, options = {}) {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new SlidedbError("BadInput", "The options must be an object, such as { size: \"4x4\" }.");
  }
  const { signal, ...named } = options;
  if (signal && typeof signal.throwIfAborted !== "function") {
    throw new SlidedbError("BadInput", "The signal must be an AbortSignal, such as an AbortController's signal.");
  }
  const parameters = Object.entries(named).map(([name, value]) => [snakeCase(name), value]);
  try {
    return await engine.call(operation, { ...Object.fromEntries(parameters), ...operands }, signal);
  } catch (fault) {
    if (fault instanceof SlidedbError && fault.name === "BadInput") {
      throw new SlidedbError(fault.name, withOptionNames(fault.message, String(Object.values({ ...named, ...operands }))));
    }
    throw fault;
  }
}

/**
 * Rewrites the command's advice for this package: --notation tile becomes notation: "tile".
 * What stands in double quotes is the answer's own text, and stays.
 * @param {string} advice
 */
function withoutFlags(advice) {
  return advice.replace(/"(?:[^"\\]|\\.)*"|--(notation|metric) ([a-z-]+)|--([a-z-]+)/g, (quoted, option, value, flag) => {
    if (option) {
      return `${option}: "${value}"`;
    }
    return flag ? camelCase(flag.replaceAll("-", "_")) : quoted;
  });
}

/**
 * Spells the options in a message as this package does.
 * @param {string} message
 * @param {string} given the caller's own text, which a message may quote and must not change
 */
function withOptionNames(message, given) {
  return message.replace(/\b[a-z]+(_[a-z]+)+\b/gi, (word) => (given.includes(word) ? word : camelCase(word)));
}

/** @param {string} name */
function camelCase(name) {
  return name.toLowerCase().replace(/_(.)/g, (_, letter) => letter.toUpperCase());
}

/** @param {string} name such as blankHome, which the program knows as blank_home */
function snakeCase(name) {
  return name.replace(/\B[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}
