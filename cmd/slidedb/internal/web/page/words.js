// Spelling boards, moves and numbers.

/** @type {Record<string, string>} */
export const opposite = { U: "D", D: "U", L: "R", R: "L" };

/** @type {Record<string, string>} */
const directions = { U: "up", D: "down", L: "left", R: "right" };

/** @param {string} board as the API prints it: 1 2 3/4 5 6/7 8 0 */
export function rowsOf(board) {
  return board.split("/").map((row) => row.split(" ").map(Number));
}

/** @param {string} board */
export function aloud(board) {
  return rowsOf(board).map((row) => row.map((tile) => tile || "blank").join(" ")).join(", ");
}

/**
 * @param {{move: string, tile: number}} move
 * @param {string} notation blank, tile or number
 */
export function spell({ move, tile }, notation) {
  if (notation === "number") {
    return String(tile);
  }
  return notation === "tile" ? opposite[move[0]] + move.slice(1) : move;
}

/**
 * Says a move as a player sees it: "5 left".
 * @param {{move: string, tile: number}} move
 */
export function slide({ move, tile }) {
  return `${tile} ${directions[opposite[move[0]]]}`;
}

/**
 * @param {number} n
 * @param {string} noun
 */
export function count(n, noun) {
  return `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
}

/** What the moves of each notation name. @type {Record<string, string>} */
export const notations = { blank: "where the blank goes", tile: "where the tile goes", number: "the tile to slide" };
