// The sliding tiles, and the small picture of the goal.

import { byId, element, say } from "./dom.js";
import { aloud, count, rowsOf, slide } from "./words.js";

/** @import { Move } from "./api.js" */
/** @import { Game } from "./game.js" */

const board = byId("board");

/** @param {(tile: number) => void} handle */
export function onTile(handle) {
  board.addEventListener("click", ({ target }) => {
    const tile = [...board.children].findIndex((button) => target instanceof Node && button.contains(target)) + 1;
    handle(tile);
  });
}

/**
 * @param {Game} game
 * @param {boolean} revealed whether distances show
 */
export function drawBoard({ position, hinted }, revealed) {
  const rows = rowsOf(position.board);
  const tiles = rows.flat().length - 1;
  // A tile keeps its button, so that it slides and keeps the focus.
  if (board.children.length !== tiles) {
    board.replaceChildren(...Array.from({ length: tiles }, (_, i) => element("button", "tile", String(i + 1), element("small", ""))));
  }
  shape(board, rows);
  board.ariaLabel = `Board: ${aloud(position.board)}`;
  board.classList.toggle("solved", position.distance === 0);

  const buttons = board.querySelectorAll("button");
  rows.forEach((cells, row) => cells.forEach((tile, column) => {
    if (tile === 0) {
      return;
    }
    const button = buttons[tile - 1];
    button.style.setProperty("--row", String(row));
    button.style.setProperty("--column", String(column));
    button.ariaLabel = `Tile ${tile}, row ${row + 1}, column ${column + 1}`;
    mark(button, position.moves.find((move) => move.tile === tile), revealed && position.distance !== 0);
    button.classList.toggle("hinted", tile === hinted);
  }));
  drawGoal(position.goal, position.goal_name);
}

/**
 * Shows whether a tile can move, and where that leads.
 * @param {HTMLButtonElement} button
 * @param {Move | undefined} move
 * @param {boolean} revealed
 */
function mark(button, move, revealed) {
  let effect = "";
  let label = "";
  if (move) {
    button.ariaLabel = `Slide ${slide(move)}`;
    if (revealed && move.distance !== null) {
      effect = move.optimal ? "closer" : "further";
      label = `${move.optimal ? "✓" : "✗"} ${move.distance}`;
      button.ariaLabel += `: ${effect}, ${count(move.distance, "move")} to go`;
    }
  }
  button.className = `tile ${effect}`;
  button.ariaDisabled = String(!move);
  button.tabIndex = move ? 0 : -1;
  button.lastElementChild?.replaceChildren(label);
}

/**
 * @param {string} goal
 * @param {string} name
 */
function drawGoal(goal, name) {
  const drawing = byId("goal-drawing");
  shape(drawing, rowsOf(goal));
  drawing.ariaLabel = `Goal: ${aloud(goal)}`;
  drawing.replaceChildren(...rowsOf(goal).flat().map((tile) => element("span", "", String(tile || ""))));
  say("goal-caption", `${name} goal`);
}

/**
 * @param {HTMLElement} grid
 * @param {number[][]} rows
 */
function shape(grid, rows) {
  grid.style.setProperty("--rows", String(rows.length));
  grid.style.setProperty("--columns", String(rows[0].length));
}
