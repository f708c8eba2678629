// The fields that choose a position, and the address that records it.

import * as api from "./api.js";
import { byId, control } from "./dom.js";
import { sizeOf } from "./words.js";

const boardText = control("board-text", HTMLTextAreaElement);
const goal = control("goal", HTMLSelectElement);
const ownGoal = control("own-goal", HTMLInputElement);
const size = control("size", HTMLSelectElement);
const distance = control("distance", HTMLInputElement);

/** A first board of a size is as far from the goal as this share of the hardest. */
const opening = 0.65;

function chosenGoal() {
  return goal.value || ownGoal.value;
}

/** The board in the box. The size is for a spelling that shows none. */
export async function typed() {
  const query = { board: boardText.value, goal: chosenGoal() };
  try {
    return await api.position(query);
  } catch (fault) {
    return api.position({ ...query, size: size.value }).catch(() => Promise.reject(fault));
  }
}

/** The board in the box if it fits the size just chosen, and else a new one. */
export function resized() {
  const query = { goal: goal.value, size: size.value };
  return api.position({ ...query, board: boardText.value }).catch(() => first(query));
}

/** @param {api.Query} [kind] a distance, or unsolvable */
export function random(kind = { distance: distance.value }) {
  return api.randomPosition({ goal: chosenGoal(), size: size.value, ...kind });
}

/**
 * A board to begin with.
 * @param {api.Query} query goal and size
 */
export async function first(query) {
  distance.value = String(Math.round(opening * (await api.stats(query)).diameter));
  return api.randomPosition({ ...query, distance: distance.value });
}

/** The position in the address. */
export function linked() {
  const search = new URLSearchParams(location.search);
  const query = { goal: search.get("goal") ?? "", size: search.get("size") ?? "" };
  const board = search.get("board");
  return board ? api.position({ ...query, board }) : first(query);
}

/** @param {api.Position} position */
export function addressOf(position) {
  const search = new URLSearchParams({ board: position.board, goal: position.goal_name || position.goal });
  return `?${search.toString().replaceAll("%2F", "/")}`;
}

/** Shows the field for a goal with no name if that is chosen, and reports whether it is. */
export function offerOwnGoal() {
  byId("own-goal-field").hidden = goal.value !== "";
  return goal.value === "";
}

/**
 * @param {api.Position} position
 * @param {api.Stats} stats
 */
export function fillFields(position, stats) {
  boardText.value = position.board.replaceAll("/", "\n");
  boardText.rows = Math.max(3, position.board.split("/").length);
  goal.value = position.goal_name;
  ownGoal.value = position.goal;
  size.value = sizeOf(position.board);
  distance.max = String(stats.diameter);
  offerOwnGoal();
}
