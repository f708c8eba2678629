// A game: where it stands, the help that was taken, and what has been found out about it.

import * as api from "./api.js";
import { noHelp, recordHint } from "./help.js";
import { rowsOf, tilesIn } from "./words.js";

/**
 * The range in which a board's distance is proved to lie.
 * @typedef {{least: number, most: number}} Bounds
 */

/** A board of more cells is read by its colours, and is too long to spell out. */
const mostSmallCells = 16;

export class Game {
  help = noHelp();
  /** Whether the next move of the plan is marked. */
  hinted = false;
  /** How many optimal solutions the board has. @type {?number} */
  solutionCount = null;
  /** @type {?api.Stats} */
  stats = null;
  /** @type {Map<string, Bounds>} */
  bounds = new Map();
  /** The boards whose longest search has ended, with or without a proof. @type {Set<string>} */
  searched = new Set();
  /** The shortest solution found from each board. @type {Map<string, api.Move[]>} */
  #plans = new Map();

  /**
   * @param {api.Position} position
   * @param {api.Options} options of its goal
   * @param {string} moves those that led to the position
   */
  constructor(position, options, moves) {
    this.position = position;
    this.options = options;
    /** What each click or key did, such as U or R2, whichever way moves are counted. */
    this.clicks = clicksOf(moves, position.turns);
    this.learn(position.goal, 0, 0);
    if (position.plan && !options.stats) { // a complete table gives an optimal one at once
      this.#plans.set(position.board, position.plan);
    }
  }

  /**
   * Sets up a game, in the metric asked for if its size has that one.
   * @param {api.Query} fields for the route play
   */
  static async begin(fields) {
    const { moves = "" } = fields;
    let position = await api.play(fields);
    let options = await api.options({ goal: position.goal });
    if (!options.metrics.includes(position.metric)) {
      position = await api.play({ board: position.start, goal: position.goal, moves, metric: options.metrics[0] });
    } else if (position.metric !== options.metrics[0]) {
      options = await api.options({ goal: position.goal, metric: position.metric });
    }
    return new Game(position, options, moves);
  }

  /** The parameters of a call about a board. @param {string} board */
  about(board) {
    return { board, goal: this.position.goal, metric: this.position.metric };
  }

  get moves() {
    return this.clicks.join("");
  }

  /** The moves made and then the plan, as a parameter of the route play. @returns {api.Query} */
  get route() {
    return this.plan ? { solution: this.moves + letters(this.plan) } : {};
  }

  /** @param {api.Move} slide */
  async play(slide) {
    await this.#go([...this.clicks, slide.move], [slide.move]);
  }

  /** Takes back the clicks after the first so many. @param {number} kept */
  async undo(kept) {
    await this.#takeBack(this.clicks.slice(0, kept), this.clicks.slice(kept));
  }

  /** Takes back the turns after the first so many, which may cut a click in two. @param {number} kept */
  async rewind(kept) {
    const { turns } = this.position;
    let tilesLeft = turns.slice(0, kept).reduce((sum, { move }) => sum + tilesIn(move), 0);
    const clicks = [];
    for (const click of this.clicks) {
      const tiles = Math.min(tilesIn(click), tilesLeft);
      tilesLeft -= tiles;
      if (tiles > 0) {
        clicks.push(tiles === 1 ? click[0] : click[0] + tiles);
      }
    }
    await this.#takeBack(clicks, turns.slice(kept).map(({ move }) => move));
  }

  /**
   * @param {string[]} clicks those that stay
   * @param {string[]} undone the slides that go
   */
  async #takeBack(clicks, undone) {
    await this.#go(clicks, undone);
    this.help.undone += this.#cost(undone);
  }

  /**
   * Goes to the board after some clicks, and takes the plan along. A new search at each move
   * might find a longer one, and lead the player round in a circle.
   * @param {string[]} clicks
   * @param {string[]} between the slides between that board and this
   */
  async #go(clicks, between) {
    const position = await api.play({ ...this.about(this.position.start), moves: clicks.join(""), ...this.route });
    const before = this.bounds.get(this.position.board)?.least ?? 0;
    this.position = position;
    this.clicks = clicks;
    this.solutionCount = null;
    this.hinted = false;
    const least = Math.max(before - this.#cost(between), this.bounds.get(position.board)?.least ?? 0);
    if (position.plan && (!this.options.stats || position.plan.length === least)) {
      this.consider(position.plan, least);
    }
  }

  /** How many moves some slides count as. @param {string[]} slides */
  #cost(slides) {
    if (this.isMultiTile) {
      return slides.filter((slide, i) => slide[0] !== slides[i - 1]?.[0]).length;
    }
    return slides.reduce((sum, slide) => sum + tilesIn(slide), 0);
  }

  /** The shortest solution found from the board in play, if any. */
  get plan() {
    return this.#plans.get(this.position.board);
  }

  /**
   * Makes a solution of the board in play the plan, unless that is as good.
   * @param {api.Move[]} solution
   * @param {number} least a lower bound
   */
  consider(solution, least) {
    let { plan } = this;
    if (!plan || this.#turnsAdded(solution) < this.#turnsAdded(plan) || solution.length < plan.length) {
      plan = solution;
    }
    this.#plans.set(this.position.board, plan);
    this.learn(this.position.board, least, plan.length);
  }

  /** @param {api.Move[]} solution */
  #turnsAdded(solution) {
    return solution.length - (this.extendsLastTurn(solution[0]) ? 1 : 0);
  }

  /** Whether a slide would be part of the last multi-tile move, and so be free. @param {api.Move} [slide] */
  extendsLastTurn(slide) {
    return this.isMultiTile && slide !== undefined && slide.move[0] === this.position.turns.at(-1)?.move[0];
  }

  /** Marks the next move of the plan. If a better plan is found, the mark moves to that. */
  hint() {
    recordHint(this.help, this.position.board);
    this.hinted = true;
  }

  /**
   * @param {string} board
   * @param {number} least
   * @param {number} most
   */
  learn(board, least, most) {
    const known = this.bounds.get(board) ?? { least, most };
    this.bounds.set(board, { least: Math.max(least, known.least), most: Math.min(most, known.most) });
  }

  /** A board's distance, if it is proved. @param {string} [board] */
  distance(board = "") {
    const known = this.bounds.get(board);
    return known && known.least === known.most ? known.least : null;
  }

  /**
   * Whether one board is nearer the goal than another, or null if that is not known.
   * @param {string | undefined} board
   * @param {string | undefined} other
   */
  nearer(board, other) {
    const [distance, others] = [this.distance(board), this.distance(other)];
    return distance === null || others === null ? null : distance < others;
  }

  /** For each turn, whether it led towards the goal, or null if that is not known. */
  get gains() {
    const { start, turns, slides } = this.position;
    return turns.map(({ board }, i) => {
      const before = i ? turns[i - 1].board : start;
      const gain = this.nearer(board, before);
      // The last multi-tile move is not wasted while sliding further may still make it a best one.
      const mayYetGain = i === turns.length - 1
        && slides.some((slide) => this.extendsLastTurn(slide) && this.nearer(slide.board, before) !== false);
      return gain === false && mayYetGain ? null : gain;
    });
  }

  /** The index of the first wasted turn, or -1 if none is known to be that. */
  get firstWasted() {
    const { gains } = this;
    const i = gains.findIndex((gain) => !gain);
    return gains[i] === false ? i : -1;
  }

  get isMultiTile() {
    return this.position.metric === "multi-tile";
  }

  get isLarge() {
    return rowsOf(this.position.goal).flat().length > mostSmallCells;
  }

  /** Whether the plan is proved to be optimal. */
  get isProved() {
    return this.plan?.length === this.distance(this.position.board);
  }

  get solved() {
    return this.position.board === this.position.goal;
  }

  /** Whether the player has reached the goal, and so has a score to keep. */
  get finished() {
    return this.solved && this.position.turns.length > 0;
  }
}

/** @param {api.Move[]} moves */
export function letters(moves) {
  return moves.map(({ move }) => move).join("");
}

/**
 * Cuts moves into clicks if they are spelled as the page does, and else takes each turn for one.
 * @param {string} moves
 * @param {api.Move[]} turns
 * @returns {string[]}
 */
function clicksOf(moves, turns) {
  const clicks = moves.match(/[UDLR][2-9]?/g) ?? [];
  return clicks.join("") === moves ? clicks : turns.map(({ move }) => move);
}
