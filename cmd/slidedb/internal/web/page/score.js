// How the game stands: the distance, the moves made, and a way on.

import { byId, element, fill, say } from "./dom.js";
import { describeHelp } from "./help.js";
import { aloud, count, rowsOf, slide, spell } from "./words.js";

/** @import { Move } from "./api.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {boolean} revealed whether distances show
 * @param {string} notation
 */
export function drawScore(game, revealed, notation) {
  const { position: { board, turns }, plan } = game;
  const judged = revealed || game.solved;
  const [headline, subline] = verdict(game, revealed);
  const columns = rowsOf(board)[0].length;
  /** @param {Move[]} moves */
  const spelled = (moves) => moves.map((move) => spell(move, notation, columns));
  say("headline", headline);
  say("subline", game.hinted && plan ? `Hint: slide ${slide(plan[0])}.` : subline);
  say("announcement", game.isLarge ? turns.slice(-1).map((turn) => `Tile ${slide(turn)}.`).join("") : `Board: ${aloud(board)}.`);

  say("played-title", turns.length ? `Yours: ${count(turns.length, "move")}` : "Yours: none yet");
  const played = byId("played");
  const atEnd = played.scrollTop + played.clientHeight >= played.scrollHeight - 2;
  list("played", spelled(turns), judged ? game.gains : []);
  if (atEnd) {
    played.scrollTop = played.scrollHeight;
  }
  say("assistance", game.finished ? "" : describeHelp({ ...game.help, sawSolution: game.help.sawSolution && !revealed }));
  byId("wasted").hidden = !judged || game.firstWasted < 0;
  say("wasted-text", judged ? firstWasted(game) : "");

  byId("optimal").hidden = !revealed || game.solved || !game.position.solvable;
  say("solution-title", revealed ? planTitle(game) : "");
  list("solution", revealed ? spelled(plan ?? []) : [], []);
}

/**
 * @param {Game} game
 * @param {boolean} revealed
 * @returns {[string, string]} a headline and the line below it
 */
function verdict(game, revealed) {
  const { solvable, board, turns } = game.position;
  const [distance, bounds] = [game.distance(board), game.bounds.get(board)];
  if (!solvable) {
    return ["Unsolvable", "No run of moves reaches this goal."];
  }
  if (game.finished) {
    return [`Solved in ${count(turns.length, "move")}`, `${comparison(game)} ${describeHelp(game.help)}`];
  }
  if (game.solved) {
    return ["Solved", "This board is the goal."];
  }
  if (!revealed || !bounds) {
    return ["Your move", `${count(turns.length, "move")} so far.`];
  }
  if (distance === null) {
    return [`At most ${count(bounds.most, "move")}`, `Not proved optimal. It takes at least ${bounds.least.toLocaleString("en")}.`];
  }
  const isMarked = game.position.slides.some((move) => game.distance(move.board) !== null);
  const subline = isMarked ? "The marked tiles show the distance that each leads to." : "No solution is shorter.";
  return [`${count(distance, "move")} to go`, subline];
}

/**
 * Sets a finished game beside the best that is known.
 * @param {Game} game
 */
function comparison(game) {
  const { start, turns } = game.position;
  const bounds = game.bounds.get(start);
  if (!bounds) {
    return "";
  }
  if (turns.length === bounds.least) {
    return "That is the optimum.";
  }
  if (bounds.least === bounds.most) {
    return `The optimum is ${bounds.least}.`;
  }
  return `The optimum is not proved: from ${bounds.least} to ${Math.min(bounds.most, turns.length)}.`;
}

/** @param {Game} game */
function firstWasted({ position, firstWasted: i }) {
  return i < 0 ? "" : `Move ${i + 1} (tile ${slide(position.turns[i])}) was the first wasted.`;
}

/** @param {Game} game */
function planTitle(game) {
  const { plan, solutionCount } = game;
  if (!plan) {
    return "A solution from here";
  }
  if (!game.isProved) {
    return `A solution of ${count(plan.length, "move")}, not proved optimal`;
  }
  if (solutionCount === null) {
    return "An optimal solution from here";
  }
  return solutionCount === 1 ? "The only optimal solution from here" : `One of ${count(solutionCount, "optimal solution")} from here`;
}

/** A list of more moves than this is plain text, which is quick to draw at every move. */
const mostChips = 150;

/**
 * Puts spaces between moves, so that they wrap, and can be copied as an answer.
 * @param {string} id
 * @param {string[]} words
 * @param {(?boolean)[]} gains
 */
function list(id, words, gains) {
  const effects = gains.map((gain) => (gain === null ? "" : gain ? "closer" : "further"));
  fill(id, [words, effects], () => (words.length > mostChips && !effects.some(Boolean)
    ? [words.join(" ")]
    : words.flatMap((word, i) => [element("span", effects[i] ?? "", word), " "])));
}
