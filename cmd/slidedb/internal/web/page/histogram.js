// The number of boards at each distance, with this board marked.

import { byId, element, say } from "./dom.js";
import { count } from "./words.js";

/** @import { Stats } from "./api.js" */

const chart = byId("histogram");

/** @param {(distance: number) => void} handle */
export function onBar(handle) {
  chart.addEventListener("click", ({ target }) => {
    const distance = [...chart.children].findIndex((bar) => target instanceof Node && bar.contains(target));
    if (distance >= 0) {
      handle(distance);
    }
  });
}

/**
 * @param {Stats} stats
 * @param {?number} here the distance to mark
 */
export function drawHistogram({ histogram, positions, diameter, mean }, here) {
  const tallest = Math.max(...histogram);
  const tickEvery = diameter > 40 ? 10 : diameter > 10 ? 5 : 1;
  chart.replaceChildren(...histogram.map((boards, distance) => {
    const bar = element("div", distance === here ? "here" : "", element("i", ""));
    bar.style.setProperty("--share", String(boards / tallest));
    bar.dataset.tick = distance % tickEvery ? "" : String(distance);
    bar.title = `${count(boards, "board")} at distance ${distance}. Click to draw one.`;
    return bar;
  }));
  chart.ariaLabel = `A histogram from distance 0 to ${diameter}, with its peak at ${histogram.indexOf(tallest)}`;

  const all = count(positions, "solvable board");
  if (here === null) {
    say("histogram-note", `The ${all} take ${mean.toFixed(1)} moves on average, and at most ${diameter}.`);
    return;
  }
  const further = histogram.slice(here + 1).reduce((sum, boards) => sum + boards, 0);
  say("histogram-note", `At distance ${here}: ${histogram[here].toLocaleString("en")} of the ${all}. Further away: ${further.toLocaleString("en")}.`);
}
