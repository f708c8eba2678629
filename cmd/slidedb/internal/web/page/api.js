// The routes. They hold all the rules, so the page never works out a move itself.

import { ready, send } from "./transport.js";

/**
 * One move of a game, or one that could come next.
 * @typedef {object} Move
 * @property {string} move where the blank goes: U, D, L or R, with a count if it repeats
 * @property {number} tile the furthest that slides
 * @property {number} cell where that tile stands, in reading order from 0
 * @property {string} [board] where it leads; a turn has one only where every distance can be proved
 */

/**
 * A game as it stands, and what can be said of it with no search.
 * @typedef {object} Position
 * @property {string} start
 * @property {string} board
 * @property {string} goal
 * @property {string} goal_name
 * @property {string} size
 * @property {string} metric
 * @property {boolean} solvable
 * @property {Move[]} turns
 * @property {Move[]} slides in each direction, the nearest first
 * @property {?Move[]} plan what is left of a solution that was given
 * @property {number} inversions
 * @property {[number, number][]} inversion_pairs
 * @property {string} parity_rule
 * @property {string} parity
 * @property {number} misplaced
 * @property {number} manhattan
 * @property {number} linear_conflict
 * @property {{name: string, distance: ?number}[]} other_goals
 */

/** @typedef {{sizes: string[], goals: string[], metrics: string[], exact: boolean, stats: boolean}} Options */
/** @typedef {{solution: string, distance: ?number, length?: number, lower_bound?: number}} Solution */
/** @typedef {{solution_count: ?number, moves: {board: string, distance: ?number}[]}} Explanation */
/** @typedef {{positions: number, diameter: number, mean: number, histogram: number[]}} Stats */
/** @typedef {{verdict: string, passed: boolean, length: ?number, end: ?string, remaining: ?number, detail: string}} Grade */
/** @typedef {Record<string, string>} Query */

/** Milliseconds to wait for a reply. A server ends a search by itself, at its --timeout. */
const [playPatience, searchPatience] = [15_000, 60_000];

/** @type {(loaded: number, total: number) => void} */
let onProgress = () => {};

/** Reports the bytes of the solver as they arrive, where it must be downloaded. @param {typeof onProgress} report */
export function onDownload(report) {
  onProgress = report;
}

/**
 * Passes on any fault but the refusal of what was asked, so that a server that is down is not
 * taken for a bad board.
 * @param {unknown} fault
 */
export function unlessRefused(fault) {
  if (!(fault instanceof Error && fault.name === "BadInput")) {
    throw fault;
  }
  return null;
}

/**
 * @param {import("./transport.js").Call} call
 * @param {AbortSignal} [signal]
 */
async function ask(call, signal = new AbortController().signal) {
  await ready(onProgress);
  signal.throwIfAborted();
  const patience = call.lane === "play" ? playPatience : searchPatience;
  const timeout = AbortSignal.timeout(patience);
  const reply = await send(call, AbortSignal.any([signal, timeout])).catch((fault) => {
    throw timeout.aborted ? Object.assign(new Error(`No answer came in ${patience / 1000} seconds.`), { name: "Timeout" }) : fault;
  });
  signal.throwIfAborted();
  return reply;
}

/** @template T @typedef {(values: Query, signal?: AbortSignal) => Promise<T>} Route */

/**
 * @param {string} operation
 * @param {string} lane
 * @returns {Route<any>}
 */
function route(operation, lane) {
  return (values, signal) => ask({ operation, values, lane }, signal);
}

/** @type {Route<Position>} */
export const play = route("play", "play");
/** @type {Route<Options>} */
export const options = route("options", "play");
/** @type {Route<Solution>} */
export const solve = route("solve", "study");
/** @type {Route<Explanation>} */
export const explain = route("explain", "study");
/** @type {Route<Stats>} */
export const stats = route("stats", "study");
/** @type {Route<{board: string}[]>} */
export const sample = route("sample", "errand");
/** @type {Route<Grade>} */
export const grade = route("validate", "errand");
