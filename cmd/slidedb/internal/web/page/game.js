// A game: where it stands, the help that was taken, and what has been found out about it.

import * as api from "./api.js";

/**
 * The range in which a board's distance is proved to lie.
 * @typedef {{least: number, most: number}} Bounds
 */

export class Game {
  /** How often a hint or a step was taken. Taking the move back does not take this back. */
  help = 0;
  /** How many moves were taken back. */
  undone = 0;
  /** Whether the next move of the plan is marked. */
  hinted = false;
  /** How many optimal solutions the board has. @type {?number} */
  solutionCount = null;
  /** @type {?api.Stats} */
  stats = null;
  /** @type {Map<string, Bounds>} */
  bounds = new Map();
  /** The shortest solution found from each board. @type {Map<string, api.Move[]>} */
  #plans = new Map();

  /**
   * @param {api.Position} position
   * @param {api.Options} options of its goal
   */
  constructor(position, options) {
    this.position = position;
    this.options = options;
    this.learn(position.goal, 0, 0);
  }

  /**
   * Sets up a game, in the metric asked for if its size has that one.
   * @param {api.Query} fields for the route play
   */
  static async begin(fields) {
    let position = await api.play(fields);
    const options = await api.options({ goal: position.goal });
    if (!options.metrics.includes(position.metric)) {
      position = await api.play({ board: position.start, goal: position.goal, moves: fields.moves ?? "", metric: options.metrics[0] });
    }
    return new Game(position, options);
  }

  /** The parameters of a question about a board. @param {string} board */
  about(board) {
    return { board, goal: this.position.goal, metric: this.position.metric };
  }

  /** The first so many moves that were made. @param {number} [turns] */
  moves(turns) {
    return this.position.turns.slice(0, turns).map(({ move }) => move).join("");
  }

  /** @param {api.Move} slide */
  async play(slide) {
    const next = await api.play({ ...this.about(this.position.start), moves: this.moves() + slide.move });
    const { plan } = this;
    const before = this.bounds.get(this.position.board);
    this.#arrive(next);
    // An unproved plan must be kept: a new one at each move might go round in a circle.
    if (plan && before && plan[0]?.tile === slide.tile) {
      this.consider(plan.slice(1), before.least - 1);
    }
  }

  /** @param {number} turns how many to keep */
  async rewind(turns) {
    const next = await api.play({ ...this.about(this.position.start), moves: this.moves(turns) });
    this.undone += this.position.turns.length - turns;
    this.#arrive(next);
  }

  /** @param {api.Position} position */
  #arrive(position) {
    this.position = position;
    this.solutionCount = null;
    this.hinted = false;
  }

  /** The shortest solution found from the board in play, if any. */
  get plan() {
    return this.#plans.get(this.position.board);
  }

  /**
   * Makes a solution of the board in play the plan, unless that is as short.
   * @param {api.Move[]} solution
   * @param {number} least a lower bound
   */
  consider(solution, least) {
    const { plan, position: { board } } = this;
    if (!plan || solution.length < plan.length) {
      this.#plans.set(board, solution);
      this.hinted &&= plan?.[0].tile === solution[0].tile;
    }
    this.learn(board, least, solution.length);
  }

  /** Marks the next move of the plan, which counts as help once. */
  hint() {
    this.help += this.hinted ? 0 : 1;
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
    const { start, turns } = this.position;
    return turns.map(({ board }, i) => this.nearer(board, i ? turns[i - 1].board : start));
  }

  /** The index of the first wasted turn, or -1 if none is known to be that. */
  get firstWasted() {
    const { gains } = this;
    const i = gains.findIndex((gain) => !gain);
    return gains[i] === false ? i : -1;
  }

  get solved() {
    return this.position.board === this.position.goal;
  }

  /** Whether the player has reached the goal, and so has a score to keep. */
  get finished() {
    return this.solved && this.position.turns.length > 0;
  }
}
