// Uses the package as a game would, and tells the host what came of it.

import { distance, load, sample, solve } from "slidedb";

async function play() {
  let share = 0;
  await load((loaded, total) => (share = loaded / total));
  const { moves } = await solve([1, 2, 3, 4, 0, 5, 7, 8, 6]);
  const [large] = await sample({ size: "7x7", seed: 1 });
  // The timer could not fire if the search ran on the page's own thread.
  const aborted = await solve(large, { optimal: true, signal: AbortSignal.timeout(300) }).catch((error) => error.name);
  const refused = await solve("213456780").catch((error) => error.name);
  return [share, moves, aborted, refused, await distance("867254301")].join(" ");
}

play().catch(String).then((body) => fetch("/report", { method: "POST", body }));
