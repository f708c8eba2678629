// The questions about a game that may be slow, in the order in which a player wants the answers.

import * as api from "./api.js";

/** @import { Game } from "./game.js" */

/** Past 16 cells a quick solution comes first, and then one at the default effort. */
const efforts = ["1", ""];

/**
 * Finds out what is not yet known of a game. The signal must end it when the board changes.
 * @param {Game} game
 * @param {AbortSignal} signal
 * @param {() => void} tell called after each answer
 */
export async function study(game, signal, tell) {
  const { start, board, goal, metric, solvable, turns } = game.position;

  /** @param {string} board @param {string} [effort] */
  async function solve(board, effort = "") {
    const { solution, distance, length, lower_bound } = await api.solve({ ...game.about(board), effort }, signal);
    const most = length ?? Number(distance);
    return { solution, least: lower_bound ?? most, most };
  }

  /** @param {string} effort */
  async function improvePlan(effort) {
    const { solution, least } = await solve(board, effort);
    game.consider((await api.play({ ...game.about(board), moves: solution }, signal)).turns, least);
    tell();
  }

  async function compareMoves() {
    const { moves, solution_count } = await api.explain(game.about(board), signal);
    for (const { board, distance } of moves) {
      if (distance !== null) {
        game.learn(board, distance, distance);
      }
    }
    game.solutionCount = solution_count;
    tell();
  }

  if (solvable && !game.solved) {
    for (const effort of game.options.exact ? [""] : efforts) {
      if (game.plan?.length !== game.distance(board)) {
        await improvePlan(effort);
      }
    }
    if (game.distance(board) !== null && game.solutionCount === null) {
      await compareMoves();
    }
  }
  if (game.options.stats && !game.stats) {
    game.stats = await api.stats({ goal, metric }, signal);
    tell();
  }
  // The score needs the boards that were left before their answers came, or before a reload.
  for (const earlier of solvable ? [start, ...turns.flatMap((turn) => turn.board ?? [])] : []) {
    if (!game.bounds.has(earlier)) {
      const { least, most } = await solve(earlier);
      game.learn(earlier, least, most);
      tell();
    }
  }
}
