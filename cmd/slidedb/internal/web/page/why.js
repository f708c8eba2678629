// The inversion argument and the heuristics.

import { byId, control, element, fill, link, say } from "./dom.js";
import { count } from "./words.js";

/** @import { Game } from "./game.js" */

let wasSolvable = true;

/**
 * @param {Game} game
 * @param {boolean} revealed whether distances show
 * @param {(goal: string) => void} useGoal
 */
export function drawWhy(game, revealed, useGoal) {
  const { position } = game;
  const { solvable, inversions, inversion_pairs: pairs } = position;
  say("why-title", solvable ? "Why it is solvable" : "Why it is unsolvable");
  say("parity", position.parity);
  say("inversion-count", count(inversions, "inversion"));
  say("inversion-note", position.parity_rule);
  say("inversion-pairs", pairs.map((pair) => pair.join(">")).join("  ") + (pairs.length < inversions ? "  …" : ""));
  if (solvable !== wasSolvable) {
    control("inversions", HTMLDetailsElement).open = !solvable;
    wasSolvable = solvable;
  }

  const others = position.other_goals.filter(({ name }) => game.options.goals.includes(name));
  fill("other-goals", [others, revealed], () => others.map(({ name, distance }) => {
    const reach = revealed && distance !== null && !game.isMultiTile ? `is ${count(distance, "move")} from` : "can reach";
    return element("p", "", `It ${reach} the ${name} goal. `, link(`Use the ${name} goal`, () => useGoal(name)));
  }));

  byId("heuristics-note").hidden = !game.isMultiTile;
  const estimates = { Misplaced: position.misplaced, Manhattan: position.manhattan, "Linear conflict": position.linear_conflict };
  const distance = revealed ? game.distance(position.board) : null;
  const shown = distance === null ? estimates : { ...estimates, "True distance": distance };
  fill("heuristics", shown, () => Object.entries(shown).map(([name, value]) =>
    element("div", "", element("dt", "", name), element("dd", "", value.toLocaleString("en")))));
}
