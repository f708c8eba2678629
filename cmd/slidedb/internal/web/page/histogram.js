// The number of boards at each distance, with this board marked.

import { byId, element, fill, say } from "./dom.js";
import { count } from "./words.js";

/** @import { Stats } from "./api.js" */

const chart = byId("histogram");

/**
 * The bars are one stop for the Tab key, and the arrow keys go from one to the next.
 * @param {(distance: number) => void} handle
 */
export function onBar(handle) {
  const bars = () => [...chart.querySelectorAll("button")];
  /** @param {Event} event */
  const distanceOf = ({ target }) => bars().findIndex((bar) => target instanceof Node && bar.contains(target));
  chart.addEventListener("click", (event) => {
    if (distanceOf(event) >= 0) {
      handle(distanceOf(event));
    }
  });
  chart.addEventListener("keydown", (event) => {
    const from = distanceOf(event);
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: bars().length - 1 }[event.key];
    if (to !== undefined && !event.altKey && !event.metaKey) {
      event.preventDefault();
      bars()[to]?.focus();
    }
  });
  chart.addEventListener("focusin", ({ target }) => bars().forEach((bar) => (bar.tabIndex = bar === target ? 0 : -1)));
}

/**
 * @param {Stats} stats
 * @param {?number} here the distance to mark
 */
export function drawHistogram({ histogram, positions, diameter, mean }, here) {
  const tallest = Math.max(...histogram);
  const tickEvery = diameter > 40 ? 10 : diameter > 10 ? 5 : 1;
  fill("histogram", histogram, () => histogram.map((boards, distance) => {
    const bar = element("button", "", element("i", ""));
    bar.style.setProperty("--share", String(boards / tallest));
    bar.dataset.tick = distance % tickEvery ? "" : String(distance);
    bar.title = bar.ariaLabel = `Draw a board at distance ${distance}: ${count(boards, "board")}`;
    bar.tabIndex = distance === histogram.indexOf(tallest) ? 0 : -1;
    return bar;
  }));
  [...chart.children].forEach((bar, distance) => bar.classList.toggle("here", distance === here));

  const all = count(positions, "solvable board");
  if (here === null) {
    say("histogram-note", `The ${all} take ${mean.toFixed(1)} moves on average, and at most ${diameter}.`);
    return;
  }
  const further = histogram.slice(here + 1).reduce((sum, boards) => sum + boards, 0);
  const [asFar, furtherAway] = [histogram[here], further].map((boards) => boards.toLocaleString("en"));
  say("histogram-note", `At distance ${here}: ${asFar} of the ${all}. Further away: ${furtherAway}.`);
}
