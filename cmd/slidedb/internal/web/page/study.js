// The calls about a game that may be slow, in the order in which a player wants the answers.

import * as api from "./api.js";
import { letters } from "./game.js";

/** @import { Game } from "./game.js" */

/**
 * The searches for one board, each longer than the last. One that gives up still answers, with
 * the best solution and bound that it has.
 * @param {api.Options} options
 * @returns {api.Query[]}
 */
function searchesFor({ stats, exact }) {
  if (stats) {
    return [{}];
  }
  const atOnce = { quick: "true", effort: "1" };
  return exact ? [atOnce, { give_up: "4s" }, { give_up: "45s" }] : [atOnce, { give_up: "20s" }];
}

/**
 * Finds out what is not yet known of a game. The signal must end it when the board changes.
 * @param {Game} game
 * @param {AbortSignal} signal
 * @param {() => void} tell called after each answer
 */
export async function study(game, signal, tell) {
  const { start, board, goal, metric, solvable, turns, slides } = game.position;
  const searches = searchesFor(game.options);

  /** @param {string} board @param {api.Query} search */
  async function solve(board, search) {
    const { solution, distance, length, lower_bound } = await api.solve({ ...game.about(board), ...search }, signal);
    const most = length ?? Number(distance);
    return { solution, least: lower_bound ?? most, most };
  }

  /** @param {string} moves @param {number} least */
  async function offerPlan(moves, least) {
    game.consider((await api.play({ ...game.about(board), moves }, signal)).turns, least);
    tell();
  }

  async function improvePlan() {
    for (const search of searches) {
      if (!game.isProved) {
        const { solution, least } = await solve(board, game.plan && !search.quick ? { ...search, known: letters(game.plan) } : search);
        await offerPlan(solution, least);
      }
    }
    game.searched.add(board);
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

  /** Of the optimal solutions, one that first finishes the multi-tile move in hand saves a move. */
  async function finishSlide() {
    const rest = slides.find((slide) => game.extendsLastTurn(slide) && game.nearer(slide.board, board));
    if (rest?.board && !game.extendsLastTurn(game.plan?.[0])) {
      const { solution } = await solve(rest.board, {});
      await offerPlan(rest.move + solution, 0);
    }
  }

  /** The score needs the boards that were left before their answers came, or before a reload. */
  async function judgeTurns() {
    for (const earlier of [start, ...turns.flatMap((turn) => turn.board ?? [])]) {
      const isWanted = game.options.exact ? game.distance(earlier) === null : !game.bounds.has(earlier);
      if (isWanted && !game.searched.has(earlier)) {
        const { least, most } = await solve(earlier, searches[1] ?? searches[0]);
        game.learn(earlier, least, most);
        tell();
        if (game.distance(earlier) === null) {
          return; // the first wasted move cannot be told past one that is not judged
        }
      }
    }
  }

  /** Running out of time is no fault once there is a plan: the page shows what is proved. @param {Error} fault */
  function unlessLate(fault) {
    if (fault.name !== "Timeout" || !(game.plan || game.solved)) {
      throw fault;
    }
  }

  if (solvable && !game.solved && !game.searched.has(board)) {
    await improvePlan().catch(unlessLate);
  }
  if (solvable && !game.solved && game.isProved && game.solutionCount === null) {
    await compareMoves().then(finishSlide).catch(unlessLate);
  }
  if (game.options.stats && !game.stats) {
    game.stats = await api.stats({ goal, metric }, signal);
    tell();
  }
  if (solvable) {
    await judgeTurns().catch(unlessLate);
  }
}
