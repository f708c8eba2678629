// The box that grades an answer for the starting board.

import * as api from "./api.js";
import { byId, control, element, link, say } from "./dom.js";
import { count, notations } from "./words.js";

/** @import { Game } from "./game.js" */

const form = control("grade", HTMLFormElement);
const result = byId("grade-result");

/** What each verdict means, in words that do not give the optimum away. @type {Record<string, string>} */
const meanings = {
  correct: "no answer is better",
  suboptimal: "the goal can be reached in fewer moves",
  unproved: "it may be optimal, but that is not proved",
  "wrong-end": "the moves are legal, but do not end at the goal",
  "wrong-distance": "no solution has that number of moves",
  "wrong-solvability": "it is wrong about whether the goal can be reached",
};

/** How long the grader may search before it judges by its bounds. */
const patience = "4s";
/** To see where some moves end takes no search. */
const replayOnly = { effort: "0", give_up: "10ms" };

let grading = new AbortController();
/** All that the verdict on show depends on. */
let graded = "";

/** The answer and the options of grading, whose fields are named like the parameters. @returns {api.Query} */
function entries() {
  return Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/**
 * Says what an answer is read as, and drops a verdict that was for anything else.
 * @param {Game} game
 * @param {boolean} revealed whether distances show
 * @param {string} notation
 */
export function drawGrading(game, revealed, notation) {
  const { start, board, goal, metric, turns } = game.position;
  const which = turns.length ? "the starting board" : "this board";
  say("grade-board", game.isLarge ? which : `${which}, ${start}`);
  say("grade-notation", notations[notation]);
  const subject = JSON.stringify([start, board, goal, metric, revealed, notation, entries()]);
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

/** @param {...(Node | string)} parts */
function show(...parts) {
  result.append(...parts);
  result.scrollIntoView({ block: "nearest" });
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
  const { start, goal } = game.position;
  const query = { ...game.about(start), ...entries() };

  /** Only moves can reach the goal: a lone number that another notation takes for a count does not. */
  async function suggestNotation() {
    for (const other of Object.keys(notations).filter((name) => name !== notation)) {
      const replay = await api.grade({ ...query, ...replayOnly, notation: other }, signal).catch(api.unlessRefused);
      if (replay?.end === goal && replay.length) {
        const offer = link("Read it so", () => useNotation(other));
        show(element("p", "", `It reaches the goal if each move names ${notations[other]}. `, offer));
        return;
      }
    }
  }

  byId("grading").hidden = false;
  try {
    const grade = await api.grade({ ...query, notation, give_up: patience }, signal);
    result.className = grade.passed ? "passed" : "";
    show(element("strong", "", grade.verdict), `: ${explain(grade, revealed || game.finished)}`);
    if (!grade.passed && grade.end !== goal) {
      await suggestNotation();
    }
  } catch (fault) {
    if (!signal.aborted) {
      show(element("p", "", /** @type {Error} */ (fault).message));
    }
  }
  if (!signal.aborted) {
    byId("grading").hidden = true;
  }
}

/**
 * @param {api.Grade} grade
 * @param {boolean} revealed whether it may give distances away
 */
function explain({ verdict, detail, remaining }, revealed) {
  if (!revealed || !detail) {
    return meanings[verdict] ?? detail;
  }
  return remaining ? `${detail}. That board is ${count(remaining, "move")} from the goal.` : detail;
}
