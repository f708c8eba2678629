import { type Board, bestMoves, distance, grade, sample, type Solution, solve } from "slidedb";

const boards: Board[] = ["123456708", [1, 2, 0, 3], [[1, 2], [null, 3]], new Uint8Array(9), ...await sample({ count: 2, distance: [4, 28] })];
const solution: Solution = await solve(boards[0], { goal: "spiral", known: "R", signal: AbortSignal.timeout(1) });
export const results: [number, string[], boolean] = [await distance("1230"), await bestMoves("1230"), (await grade("1230", ["U"])).passed];

// @ts-expect-error A distance may be unproved.
export const proved: number = solution.distance;
// @ts-expect-error There is no such option.
await solve("1230", { gaol: "spiral" });
// @ts-expect-error There is no such metric.
await solve("1230", { metric: "lines" });
