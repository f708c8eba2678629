// The routes. They hold all the rules, so the page never works out a move itself.

import { ready, send } from "./transport.js";

/**
 * One move of a game, or one that could come next.
 * @typedef {object} Move
 * @property {string} move where the blank goes: U, D, L or R, with a count if it repeats
 * @property {number} tile the furthest that slides
 * @property {string} [board] where it leads; the turns of a board past 16 cells have none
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
 * @property {(Move & {cell: number})[]} slides in each direction, the nearest first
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
/** @typedef {{verdict: string, detail: string}} Grade */
/** @typedef {Record<string, string>} Query */

/** Milliseconds to wait for a reply. A server ends a search by itself, at its --timeout. */
const [playPatience, searchPatience] = [15_000, 60_000];

/** The question was heard, and something is wrong with it. Asking again would not help. */
export class Refusal extends Error {}

/**
 * @param {import("./transport.js").Question} question
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
async function ask(question, signal = new AbortController().signal) {
  await ready();
  signal.throwIfAborted();
  const patience = question.lane === "play" ? playPatience : searchPatience;
  const timeout = AbortSignal.timeout(patience);
  const { status, body } = await send(question, AbortSignal.any([signal, timeout])).catch((fault) => {
    throw timeout.aborted ? new Error(`No answer came in ${patience / 1000} seconds.`) : fault;
  });
  signal.throwIfAborted();
  let reply;
  try {
    reply = JSON.parse(body);
  } catch (cause) { // a proxy's page of its own
    throw new Error(`The server answers with status ${status}, and nothing that can be read.`, { cause });
  }
  if (status !== 200) {
    throw status < 500 ? new Refusal(reply.error) : new Error(reply.error);
  }
  return reply;
}

/**
 * @param {string} route
 * @param {string} lane
 * @param {Query} query
 * @param {AbortSignal} [signal]
 */
function get(route, lane, query, signal) {
  return ask({ path: `/api/${route}`, query: String(new URLSearchParams(query)), body: null, lane }, signal);
}

/**
 * What a user typed goes in a body, since an address has little room.
 * @param {string} route
 * @param {string} lane
 * @param {Query} fields
 * @param {AbortSignal} [signal]
 */
function post(route, lane, fields, signal) {
  return ask({ path: `/api/${route}`, query: "", body: JSON.stringify(fields), lane }, signal);
}

/** @template T @typedef {(query: Query, signal?: AbortSignal) => Promise<T>} Route */

/** @type {Route<Position>} */
export const play = (fields, signal) => post("play", "play", fields, signal);
/** @type {Route<Options>} */
export const options = (query, signal) => get("options", "play", query, signal);
/** @type {Route<Solution>} */
export const solve = (query, signal) => get("solve", "study", query, signal);
/** @type {Route<Explanation>} */
export const explain = (query, signal) => get("explain", "study", query, signal);
/** @type {Route<Stats>} */
export const stats = (query, signal) => get("stats", "study", query, signal);
/** @type {Route<{board: string, goal: string}[]>} */
export const sample = (query, signal) => get("sample", "errand", query, signal);
/** @type {Route<Grade>} */
export const grade = (fields, signal) => post("validate", "errand", fields, signal);
