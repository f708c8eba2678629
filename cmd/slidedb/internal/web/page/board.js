// The sliding tiles, and the pictures of the goal.

import { byId, element, fill, say } from "./dom.js";
import { aloud, count, rowsOf, slide, tilesIn } from "./words.js";

/** @import { Move } from "./api.js" */
/** @import { Game } from "./game.js" */

const board = byId("board");

/**
 * @param {Game} game
 * @param {boolean} revealed whether distances show
 */
export function drawBoard(game, revealed) {
  const { position } = game;
  const rows = rowsOf(position.board);
  // A tile keeps its button, so that it slides and keeps the focus.
  fill("board", position.goal, () => tilesOf(position.goal).filter(({ tile }) => tile).sort((a, b) => a.tile - b.tile)
    .map(({ tile, hue }) => tinted(element("button", "tile", String(tile), element("small", "")), hue)));
  shape(board, rows);
  board.ariaLabel = `Board: ${aloud(position.board)}`;
  board.classList.toggle("solved", game.solved);
  board.classList.toggle("large", game.isLarge);

  const buttons = board.querySelectorAll("button");
  rows.forEach((cells, row) => cells.forEach((tile, column) => {
    if (tile === 0) {
      return;
    }
    const button = buttons[tile - 1];
    button.style.setProperty("--row", String(row));
    button.style.setProperty("--column", String(column));
    button.dataset.cell = String(row * cells.length + column);
    button.ariaLabel = `Tile ${tile}, row ${row + 1}, column ${column + 1}`;
    mark(button, game, game.finished ? undefined : position.slides.find((move) => move.tile === tile), revealed && !game.solved);
    button.classList.toggle("hinted", game.hinted && tile === game.plan?.[0]?.tile);
  }));
  drawGoal(position.goal, position.goal_name);
}

/**
 * Shows whether a tile can move, and where that leads.
 * @param {HTMLButtonElement} button
 * @param {Game} game
 * @param {Move | undefined} move
 * @param {boolean} revealed
 */
function mark(button, game, move, revealed) {
  let effect = "";
  let label = "";
  if (move) {
    button.ariaLabel = `Slide ${slide(move)}`;
    const isOneMove = move.move.length === 1 || game.isMultiTile;
    const [here, there] = [game.distance(game.position.board), game.distance(move.board)];
    if (revealed && isOneMove && here !== null && there !== null) {
      const { style, sign, words } = judge(game, move);
      effect = style;
      label = `${sign} ${there}`;
      button.ariaLabel += `: ${words}, ${count(there, "move")} to go`;
    }
  }
  button.className = `tile ${effect}`;
  button.ariaDisabled = String(!move);
  button.tabIndex = move ? 0 : -1;
  button.lastElementChild?.replaceChildren(label);
}

/**
 * @param {Game} game
 * @param {Move} move to a board whose distance is known
 */
function judge(game, move) {
  const { board, slides } = game.position;
  if (game.nearer(move.board, board)) {
    return { style: "closer", sign: "✓", words: "closer" };
  }
  const longer = slides.filter((other) => other.move[0] === move.move[0] && tilesIn(other.move) > tilesIn(move.move));
  if (game.isMultiTile && longer.some((other) => game.nearer(other.board, board))) {
    return { style: "", sign: "=", words: "part of a best slide" };
  }
  return { style: "further", sign: "✗", words: game.nearer(board, move.board) ? "further" : "no closer" };
}

/**
 * @param {string} goal
 * @param {string} name
 */
function drawGoal(goal, name) {
  const rows = rowsOf(goal);
  for (const id of ["goal-drawing", "goal-enlarged"]) {
    shape(byId(id), rows);
    byId(id).classList.toggle("large", board.classList.contains("large"));
    fill(id, goal, () => tilesOf(goal).map(({ tile, hue }) => tinted(element("span", "", String(tile || "")), hue)));
  }
  byId("goal-drawing").classList.toggle("dense", rows.length > 5 || rows[0].length > 8); // too small for numbers
  byId("goal-enlarged").ariaLabel = `Goal: ${aloud(goal)}`;
  say("goal-caption", `${name || "your"} goal`);
}

/**
 * The goal's tiles in reading order. Each row has a hue, by which a large board can be read.
 * @param {string} goal
 */
function tilesOf(goal) {
  return rowsOf(goal).flatMap((tiles, row, rows) => tiles.map((tile) => ({ tile, hue: 20 + 320 * row / rows.length })));
}

/**
 * @param {HTMLElement} tile
 * @param {number} hue
 */
function tinted(tile, hue) {
  tile.style.setProperty("--hue", String(hue));
  return tile;
}

/**
 * @param {HTMLElement} grid
 * @param {number[][]} rows
 */
function shape(grid, rows) {
  grid.style.setProperty("--rows", String(rows.length));
  grid.style.setProperty("--columns", String(rows[0].length));
}
