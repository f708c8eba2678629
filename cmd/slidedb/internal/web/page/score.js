// How the game stands: the distance, the moves made, and an optimal way on.

import { byId, element, say } from "./dom.js";
import { aloud, count, slide, spell } from "./words.js";

/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {boolean} revealed whether distances show
 * @param {string} notation
 */
export function drawScore(game, revealed, notation) {
  const { position, turns } = game;
  const finished = position.distance === 0;
  const judged = (revealed || finished) && position.distance !== null;
  const [headline, subline] = verdict(game, revealed);
  say("headline", headline);
  say("subline", game.hinted && game.best ? `Hint: slide ${slide(game.best)}.` : subline);
  say("announcement", `Board: ${aloud(position.board)}.`);

  say("played-title", turns.length ? `Yours: ${count(turns.length, "move")}` : "Yours");
  list("played", turns.map(({ move }) => element("span", judged ? (move.optimal ? "closer" : "further") : "", spell(move, notation))));
  if (!turns.length) {
    say("played", "None yet.");
  }
  byId("wasted").hidden = !judged || game.firstWasted < 0;
  say("wasted-text", firstWasted(game));

  byId("optimal").hidden = !judged || finished;
  const many = position.solution_count;
  say("solution-title", many === 1 ? "The only optimal solution from here" : `One of ${count(many, "optimal solution")} from here`);
  list("solution", game.solution.map((move) => element("span", "", spell(move, notation))));
}

/**
 * @param {Game} game
 * @param {boolean} revealed
 * @returns {[string, string]} a headline and the line below it
 */
function verdict(game, revealed) {
  const { position: { distance }, start, turns } = game;
  if (distance === null) {
    return ["Unsolvable", "No run of moves reaches this goal."];
  }
  if (distance > 0 && !revealed) {
    return ["Your move", `${count(turns.length, "move")} so far.`];
  }
  if (distance > 0) {
    return [`${count(distance, "move")} to go`, "Each tile that can slide shows the distance it leads to."];
  }
  if (turns.length === 0) {
    return ["Solved", "This board is the goal."];
  }
  const helped = turns.filter((turn) => turn.helped).length;
  const against = game.firstWasted < 0 ? "That is the optimum." : `The optimum is ${start.distance}. ${firstWasted(game)}`;
  return [`Solved in ${count(turns.length, "move")}`, helped ? `${against} You had help with ${helped}.` : against];
}

/** @param {Game} game */
function firstWasted({ turns, firstWasted: i }) {
  return i < 0 ? "" : `Move ${i + 1} (tile ${slide(turns[i].move)}) was the first wasted.`;
}

/**
 * Puts spaces between moves, so that they wrap, and can be copied as an answer.
 * @param {string} id
 * @param {HTMLElement[]} moves
 */
function list(id, moves) {
  byId(id).replaceChildren(...moves.flatMap((move) => [move, " "]));
}
