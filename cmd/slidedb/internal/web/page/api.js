// The server's routes. It holds all the rules, so the page never works out a move itself.

/**
 * @typedef {object} Move
 * @property {string} move U, D, L or R: where the blank goes
 * @property {number} tile
 * @property {?number} distance
 * @property {boolean} optimal
 * @property {string} board
 */

/**
 * @typedef {object} Explanation
 * @property {string} board
 * @property {string} goal
 * @property {string} goal_name
 * @property {?number} distance null if the board is unsolvable
 * @property {[number, number][]} inversion_pairs
 * @property {number} misplaced
 * @property {number} manhattan
 * @property {number} linear_conflict
 * @property {number} solution_count
 * @property {Move[]} moves
 * @property {string} parity
 * @property {{name: string, distance: ?number}[]} other_goals
 */

/** @typedef {{solution: ?string, steps: ?string[]}} Solution */
/** @typedef {Explanation & Solution} Position */
/** @typedef {{positions: number, diameter: number, mean: number, histogram: number[]}} Stats */
/** @typedef {{verdict: string, detail: string}} Grade */
/** @typedef {Record<string, string>} Query */

/**
 * @template T
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<T>}
 */
async function ask(path, options) {
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new Error("The server does not answer. Is slidedb serve still running?");
  });
  if (!response.ok) {
    const refusal = await response.json().catch(() => ({ error: response.statusText }));
    throw new Error(refusal.error);
  }
  return response.json();
}

/**
 * @param {Query} query board, and goal and size if need be
 * @returns {Promise<Position>}
 */
export async function position(query) {
  const search = new URLSearchParams(query);
  /** @type {[Explanation, Solution]} */
  const [explanation, solution] = await Promise.all([ask(`explain?${search}`), ask(`solve?${search}&steps`)]);
  return { ...explanation, ...solution };
}

/**
 * @param {Query} query goal, size, and distance or unsolvable
 * @returns {Promise<Position>}
 */
export async function randomPosition(query) {
  /** @type {{board: string, goal: string}[]} */
  const [{ board, goal }] = await ask(`sample?${new URLSearchParams(query)}`);
  return position({ board, goal });
}

/**
 * @param {Query} query goal and size
 * @returns {Promise<Stats>}
 */
export function stats(query) {
  return ask(`stats?${new URLSearchParams(query)}`);
}

/**
 * @param {Query} fields board, goal, answer and notation
 * @returns {Promise<Grade>}
 */
export function grade(fields) {
  return ask("validate", { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(fields) });
}
