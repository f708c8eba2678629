// The fields that set up a game. The lists show what holds, and what was typed stays until
// it has been used.

import { byId, control, element, fill } from "./dom.js";

/** @import { Drafts } from "./address.js" */
/** @import { Game } from "./game.js" */

export const goal = control("goal", HTMLSelectElement);
export const size = control("size", HTMLSelectElement);
export const metric = control("metric", HTMLInputElement);
export const distance = control("distance", HTMLInputElement);
const answer = control("answer", HTMLTextAreaElement);

/** A field that follows the game until someone types in it. */
class Following {
  /** @param {HTMLInputElement | HTMLTextAreaElement} field */
  constructor(field) {
    this.field = field;
    this.followed = field.value = "";
  }

  get text() {
    return this.field.value;
  }

  /** What was typed and is not yet used. */
  get draft() {
    return this.text === this.followed ? "" : this.text;
  }

  /** @param {string} text */
  follow(text) {
    if (!this.draft && document.activeElement !== this.field) {
      this.followed = this.field.value = text;
    }
  }

  /** Follows the game again, unless more was typed since. @param {string} text */
  used(text) {
    if (this.text === text) {
      this.followed = text;
    }
  }
}

const boardBox = control("board-text", HTMLTextAreaElement);
export const board = new Following(boardBox);
export const ownGoal = new Following(control("own-goal", HTMLInputElement));

export const typedIn = [board.field, ownGoal.field, distance, answer];

/** Whether the player has asked for a goal of their own, which is not yet the game's. */
let ownGoalWanted = false;

/** @param {boolean} wanted */
export function wantOwnGoal(wanted) {
  ownGoalWanted = wanted;
}

/** The goal that the fields ask for. */
export function chosenGoal() {
  return ((ownGoalWanted || !goal.value) && ownGoal.text) || goal.value;
}

/** @returns {Drafts} */
export function drafts() {
  return {
    "board-text": board.draft,
    "own-goal": ownGoal.text,
    distance: distance.value,
    answer: answer.value,
    goal: ownGoalWanted ? "own" : "",
  };
}

/** @param {Drafts} drafts */
export function restore(drafts) {
  for (const field of typedIn) {
    field.value = drafts[field.id] ?? "";
  }
  ownGoalWanted = drafts.goal === "own";
}

/**
 * @param {Game} game
 * @param {boolean} refused whether the last choice was
 */
export function drawFields({ position, options }, refused) {
  board.follow(position.board.replaceAll("/", "\n"));
  boardBox.rows = Math.min(6, Math.max(3, position.board.split("/").length));
  if (!position.goal_name) {
    ownGoal.used(position.goal);
    ownGoal.follow(position.goal);
  }
  byId("own-goal-field").hidden = !ownGoalWanted && position.goal_name !== "";

  fill("goal", options.goals, () => [...options.goals.map((name) => new Option(name)), new Option("my own…", "")]);
  fill("size", options.sizes, () => groups(options.sizes));
  choose(goal, ownGoalWanted && !refused ? "" : position.goal_name);
  choose(size, position.size);
  metric.checked = position.metric === "multi-tile";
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
