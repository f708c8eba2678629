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
 * @param {{move: string, tile: number, cell: number}} move
 * @param {string} notation one of notations
 * @param {number} columns the board's
 */
export function spell({ move, tile, cell }, notation, columns) {
  if (notation === "number") {
    return String(tile);
  }
  if (notation === "cell") {
    return `${Math.floor(cell / columns) + 1},${cell % columns + 1}`;
  }
  return notation === "tile" ? opposite[move[0]] + move.slice(1) : move;
}

/** How many tiles a slide moves. @param {string} move such as R or R2 */
export function tilesIn(move) {
  return Number(move.slice(1) || 1);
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
export const notations = {
  blank: "where the blank goes",
  tile: "where the tile goes",
  number: "the tile to slide",
  cell: "the tile's row and column",
};
