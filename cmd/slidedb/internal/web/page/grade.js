// The box that grades an answer for the starting board.

import * as api from "./api.js";
import { byId, control, element, link, say } from "./dom.js";
import { notations } from "./words.js";

/** @import { Game } from "./game.js" */

const answer = control("answer", HTMLTextAreaElement);
const result = byId("grade-result");

/** The verdicts of an answer that reaches the goal. */
const arriving = ["correct", "unproved", "suboptimal"];
/** The verdicts whose detail cannot give the optimum away. */
const discreet = ["illegal-move", "unreadable"];

let grading = new AbortController();
/** All that the verdict on show depends on. */
let graded = "";

/**
 * Says what an answer is read as, and drops a verdict that was for anything else.
 * @param {Game} game
 * @param {boolean} revealed whether distances show
 * @param {string} notation
 */
export function drawGrading({ position, options }, revealed, notation) {
  const { start, board, goal, metric, turns } = position;
  const which = turns.length ? "the starting board" : "this board";
  say("grade-board", options.exact ? `${which}, ${start}` : which);
  say("grade-notation", notations[notation]);
  const subject = JSON.stringify([start, board, goal, metric, revealed, notation, answer.value]);
  if (subject !== graded) {
    graded = subject;
    clear();
  }
}

function clear() {
  grading.abort();
  grading = new AbortController();
  result.className = "";
  result.replaceChildren();
  byId("grading").hidden = true;
}

/**
 * @param {Game} game
 * @param {boolean} revealed
 * @param {string} notation
 * @param {(notation: string) => void} useNotation
 */
export async function gradeAnswer(game, revealed, notation, useNotation) {
  clear();
  const { signal } = grading;
  /** @param {string} notation */
  const gradeAs = (notation) => api.grade({ ...game.about(game.position.start), answer: answer.value, notation }, signal);
  byId("grading").hidden = false;
  try {
    const { verdict, detail } = await gradeAs(notation);
    const told = detail && (revealed || game.finished || discreet.includes(verdict));
    result.className = verdict;
    result.append(element("strong", "", verdict), told ? `: ${detail}` : "");
    for (const other of arriving.includes(verdict) ? [] : Object.keys(notations)) {
      if (other !== notation && arriving.includes((await gradeAs(other)).verdict)) {
        result.append(element("p", "", `It reaches the goal if each move names ${notations[other]}. `, link("Read it so", () => useNotation(other))));
        break;
      }
    }
  } catch (fault) {
    if (!signal.aborted) {
      result.append(element("p", "", /** @type {Error} */ (fault).message));
    }
  }
  if (!signal.aborted) {
    byId("grading").hidden = true;
  }
}
