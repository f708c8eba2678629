// The address, which holds the whole game, so that Reload, Back and a copied link lose nothing.
// The moves stand after the #, where no host's limit on an address applies. What only this
// visitor needs is kept in the history's entry.

/** @import { Query } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Help } from "./help.js" */

/** @typedef {{distances: boolean, notation: string}} View */
/** @typedef {Record<string, string>} Drafts what was typed, by the id of its field */

/**
 * @typedef {object} State
 * @property {Drafts} drafts
 * @property {Query} route the plan in hand, which a new search might not equal
 * @property {number[]} hintedBoards
 * @property {boolean} hinted
 * @property {boolean} sawSolution
 */

/**
 * Safari refuses more than 100 writes in 10 seconds. So this many in that time are made at
 * once, and the rest, as of a solution that plays by itself, at an interval in milliseconds.
 */
const [prompt, period, interval] = [40, 10_000, 200];

/** When the latest writes were made. @type {number[]} */
let written = [];
/** @type {?{url: string, state: State}} */
let unwritten = null;
let timer = 0;

/** What the address says. */
export function read() {
  const query = new URLSearchParams(location.search);
  const progress = new URLSearchParams(location.hash.slice(1));
  /** @param {string} name */
  const tally = (name) => Math.max(0, parseInt(progress.get(name) ?? "") || 0);
  /** @type {Partial<State>} */
  const { drafts = {}, route = {}, hintedBoards = [], hinted = false, sawSolution = false } = history.state ?? {};
  return {
    /** @type {Query} */
    puzzle: Object.fromEntries(["board", "goal", "size", "metric"].map((name) => [name, query.get(name) ?? ""])),
    moves: progress.get("moves") ?? "",
    route,
    /** @type {Help} */
    help: { hints: tally("help"), hintedBoards, undone: tally("undone"), sawSolution: sawSolution || progress.has("seen") },
    hinted,
    /** @type {View} */
    view: { distances: (query.get("distances") ?? "on") === "on", notation: query.get("notation") ?? "" },
    drafts,
  };
}

/**
 * Records a game in the history's present entry.
 * @param {Game} game
 * @param {View} view
 * @param {Drafts} drafts
 */
export function write(game, view, drafts) {
  const { start, goal, goal_name, metric } = game.position;
  const query = spell({
    board: start,
    goal: goal_name || goal,
    metric: metric !== "single-tile" && metric,
    notation: view.notation !== "blank" && view.notation,
    distances: !view.distances && "off",
  });
  const { moves, route, hinted, help: { hints, hintedBoards, undone, sawSolution } } = game;
  // A link with the distances on says as much by itself, and one with no moves is a fresh puzzle for whoever gets it.
  const seen = sawSolution && !view.distances && moves !== "";
  const progress = spell({ moves, help: hints, undone, seen: seen && 1 });
  const state = { drafts, route, hintedBoards, hinted, sawSolution };
  const url = `?${query}${progress && "#"}${progress}`;
  if (location.search + location.hash === url && JSON.stringify(history.state) === JSON.stringify(state)) {
    unwritten = null;
    return;
  }
  unwritten = { url, state };
  written = written.filter((time) => time > performance.now() - period);
  if (written.length < prompt) {
    flush();
  } else {
    timer ||= setTimeout(flush, interval);
  }
}

/** Leaves the present entry as it is for Back to return to, and begins another. */
export function turnPage() {
  flush();
  history.pushState(history.state, "");
}

/** Drops a write that is waiting, since its entry is no longer the present one. */
export function forget() {
  unwritten = null;
}

function flush() {
  const entry = unwritten;
  clearTimeout(timer);
  [timer, unwritten] = [0, null];
  if (entry) {
    written.push(performance.now());
    history.replaceState(entry.state, "", entry.url);
  }
}

/** @param {Record<string, string | number | false>} values those that are empty, 0 or false are left out */
function spell(values) {
  const given = Object.entries(values).filter(([, value]) => value).map(([name, value]) => [name, String(value)]);
  return String(new URLSearchParams(given)).replaceAll("%2F", "/");
}
