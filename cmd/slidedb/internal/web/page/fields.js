// The fields that set up a game. The lists only show the game in hand, and hold no choice of their
// own. What was typed stays until it has been used.

import { byId, control, element, fill } from "./dom.js";

/** @import { Drafts } from "./address.js" */
/** @import { Game } from "./game.js" */

export const goal = control("goal", HTMLSelectElement);
export const size = control("size", HTMLSelectElement);
export const metric = control("metric", HTMLInputElement);
export const distance = control("distance", HTMLInputElement);
export const goalDialog = control("goal-dialog", HTMLDialogElement);
const answer = control("answer", HTMLTextAreaElement);

/** A field that follows the game until someone types in it. */
class Following {
  /** The text that the game last gave it. */
  #followed = "";

  /** @param {HTMLInputElement | HTMLTextAreaElement} field */
  constructor(field) {
    this.field = field;
  }

  get text() {
    return this.field.value;
  }

  /** What was typed and is not yet used. */
  get draft() {
    return this.text === this.#followed ? "" : this.text;
  }

  /** A field that was emptied stays so until the game changes. @param {string} text */
  follow(text) {
    if (text !== this.#followed) {
      this.field.value = this.draft || text;
      this.#followed = text;
    }
  }

  /** Follows the game again, unless more was typed since. @param {string} text */
  used(text) {
    if (this.text === text) {
      this.#followed = text;
    }
  }
}

const boardBox = control("board-text", HTMLTextAreaElement);
export const board = new Following(boardBox);
export const ownGoal = new Following(control("own-goal", HTMLInputElement));

export const typedIn = [board.field, ownGoal.field, distance, answer];

/** The values in the list of goals that name none: the game's own goal, and the way to type one. */
export const goalEntries = { own: "own", type: "" };

/** @returns {Drafts} */
export function drafts() {
  return { "board-text": board.draft, "own-goal": ownGoal.draft, distance: distance.value, answer: answer.value };
}

/** @param {Drafts} drafts */
export function restore(drafts) {
  for (const field of typedIn) {
    field.value = drafts[field.id] ?? "";
  }
}

/** @param {Game} game */
export function drawFields({ position, options, isMultiTile }) {
  board.follow(position.board.replaceAll("/", "\n"));
  boardBox.rows = Math.min(6, Math.max(3, position.board.split("/").length));
  ownGoal.follow(position.goal);

  const isOwn = !position.goal_name;
  fill("goal", [options.goals, isOwn], () => [
    ...options.goals.map((name) => new Option(name)),
    ...isOwn ? [new Option("my own", goalEntries.own)] : [],
    new Option("type a goal…", goalEntries.type),
  ]);
  fill("size", options.sizes, () => groups(options.sizes));
  choose(goal, position.goal_name || goalEntries.own);
  choose(size, position.size);
  metric.checked = isMultiTile;
  metric.disabled = options.metrics.length === 1;
  byId("metric-field").hidden = !options.metrics.includes("multi-tile");
}

/**
 * Sets a list only if need be, since that disturbs one that is open.
 * @param {HTMLSelectElement} list
 * @param {string} value
 */
function choose(list, value) {
  if (list.value !== value) {
    list.value = value;
  }
}

/** The squares, and then the other sizes by their rows. @param {string[]} sizes */
function groups(sizes) {
  const byRows = Map.groupBy(sizes, (name) => {
    const [rows, columns] = name.split("x");
    return rows === columns ? "Square" : `${rows} rows`;
  });
  return [...byRows].map(([label, names]) => Object.assign(element("optgroup", "", ...names.map((name) => new Option(name))), { label }));
}
