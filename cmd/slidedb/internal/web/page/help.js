// The record of the help that a player took in one game. Taking a move back takes none of it back.

import { count } from "./words.js";

/**
 * @typedef {object} Help
 * @property {number} hints on how many boards a hint or a step was taken
 * @property {number[]} hintedBoards their fingerprints, so that none counts twice
 * @property {number} undone how many moves were taken back
 * @property {boolean} sawSolution whether a whole solution was ever on show
 */

/** @returns {Help} */
export function noHelp() {
  return { hints: 0, hintedBoards: [], undone: 0, sawSolution: false };
}

/**
 * @param {Help} help
 * @param {string} board
 */
export function recordHint(help, board) {
  const print = fingerprint(board);
  if (!help.hintedBoards.includes(print)) {
    help.hintedBoards.push(print);
    help.hints++;
  }
}

/**
 * The 32-bit FNV-1a hash. The record is written to the history at every move, so it must be small.
 * @param {string} text
 */
function fingerprint(text) {
  const [basis, prime] = [0x811c9dc5, 0x01000193];
  return [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), prime), basis);
}

/** @param {Help} help */
export function describeHelp({ hints, undone, sawSolution }) {
  const parts = [
    sawSolution ? "saw a solution" : "",
    hints ? `had help with ${count(hints, "move")}` : "",
    undone ? `took back ${count(undone, "move")}` : "",
  ].filter(Boolean);
  return parts.length ? `You ${new Intl.ListFormat("en").format(parts)}.` : "";
}
