// The inversion argument and the heuristics.

import { byId, control, element, say } from "./dom.js";
import { count, rowsOf } from "./words.js";

/** @import { Position } from "./api.js" */

let wasUnsolvable = false;

/**
 * @param {Position} position
 * @param {boolean} revealed whether distances show
 * @param {(goal: string) => void} useGoal
 */
export function drawWhy(position, revealed, useGoal) {
  const unsolvable = position.distance === null;
  say("why-title", unsolvable ? "Why it is unsolvable" : "Why it is solvable");
  say("parity", position.parity);
  say("inversion-count", count(position.inversion_pairs.length, "inversion"));
  say("inversion-note", argument(rowsOf(position.board)[0].length));
  byId("inversion-pairs").replaceChildren(...position.inversion_pairs.flatMap((pair) => [element("span", "", pair.join(">")), " "]));
  if (unsolvable !== wasUnsolvable) {
    control("inversions", HTMLDetailsElement).open = wasUnsolvable = unsolvable;
  }

  byId("other-goals").replaceChildren(...position.other_goals.map(({ name, distance }) => {
    const button = element("button", "link", `Use the ${name} goal`);
    button.addEventListener("click", () => useGoal(name));
    const reach = revealed && distance !== null ? `is ${count(distance, "move")} from` : "can reach";
    return element("p", "", `It ${reach} the ${name} goal. `, button);
  }));

  const estimates = { Misplaced: position.misplaced, Manhattan: position.manhattan, "Linear conflict": position.linear_conflict };
  const shown = revealed && !unsolvable ? { ...estimates, "True distance": position.distance } : estimates;
  byId("heuristics").replaceChildren(...Object.entries(shown).map(([name, value]) =>
    element("div", "", element("dt", "", name), element("dd", "", String(value)))));
}

/** @param {number} columns */
function argument(columns) {
  const effect = columns % 2 ? "so the count changes by an even number" : "so the count changes by an odd number, and the blank's row by one";
  return "An inversion is a tile that comes before a smaller one, reading row by row. A sideways move keeps that order. " +
    `A move up or down takes a tile past ${count(columns - 1, "other")}, ${effect}.`;
}
