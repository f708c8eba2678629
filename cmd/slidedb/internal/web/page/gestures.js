// Taps, swipes and arrow keys, as what the player means by them.

import { byId } from "./dom.js";

/** Pixels that a finger must travel for a swipe. */
const reach = 24;

const board = byId("board");

/** Whether the enlarged goal, or the box to type one, lies over the board. */
function isCovered() {
  return document.querySelector(":popover-open, dialog[open]") !== null;
}

export function isBoardInSight() {
  const { top, height } = board.getBoundingClientRect();
  const middle = top + height / 2;
  return middle > 0 && middle < innerHeight && !isCovered();
}

/**
 * The cell under a pointer. A tap names a cell and not a tile, so that the second of a
 * double tap finds the blank there, and does not send the tile back.
 * @param {MouseEvent} event
 */
function cellAt({ clientX, clientY }) {
  const { left, top, width, height } = board.getBoundingClientRect();
  const [rows, columns] = ["--rows", "--columns"].map((name) => Number(board.style.getPropertyValue(name)));
  const [x, y] = [(clientX - left) / width, (clientY - top) / height];
  return x < 0 || x >= 1 || y < 0 || y >= 1 ? -1 : Math.floor(y * rows) * columns + Math.floor(x * columns);
}

/**
 * @param {(cell: number) => void} tap
 * @param {(cell: number, direction: string) => void} swipe where it began, and U, D, L or R
 */
export function onTouch(tap, swipe) {
  /** @type {?PointerEvent} */
  let down = null;
  let spent = false; // whether the touch has done something else than tap
  board.addEventListener("pointerdown", (event) => {
    spent = isCovered(); // then it closes the goal
    down = event.isPrimary && event.button === 0 && !spent ? event : null;
  });
  window.addEventListener("pointermove", (event) => {
    if (down?.pointerId !== event.pointerId || !event.buttons) {
      return;
    }
    const [right, lower] = [event.clientX - down.clientX, event.clientY - down.clientY];
    if (Math.hypot(right, lower) >= reach) {
      swipe(cellAt(down), Math.abs(right) > Math.abs(lower) ? (right > 0 ? "R" : "L") : (lower > 0 ? "D" : "U"));
      [down, spent] = [null, true];
    }
  });
  // Else Chromium takes a quick swipe for a fling, and the next tap for no more than its end.
  board.addEventListener("touchmove", (event) => {
    if (event.touches.length === 1 && event.cancelable) {
      event.preventDefault();
    }
  }, { passive: false });
  for (const end of ["pointerup", "pointercancel"]) {
    window.addEventListener(end, () => (down = null));
  }
  board.addEventListener("click", (event) => {
    if (event.detail === 0 && event.target instanceof HTMLElement) { // by keyboard or screen reader
      tap(Number(event.target.dataset.cell));
    } else if (!spent) {
      tap(cellAt(event));
    }
  });
}

/**
 * Takes the arrow keys while the board is in sight, unless a field or the histogram needs them.
 * @param {(direction: string) => void} press
 */
export function onArrow(press) {
  document.addEventListener("keydown", (event) => {
    const direction = /^Arrow([UDLR])/.exec(event.key)?.[1];
    const taken = event.target instanceof Element && event.target.closest("input:not([role=switch]), textarea, select, #histogram");
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (direction && !taken && !modified && isBoardInSight()) {
      event.preventDefault();
      press(direction);
    }
  });
}
