// A game: the position that was set up, and the moves made since.

import * as api from "./api.js";
import { rowsOf } from "./words.js";

/** @typedef {{from: api.Position, move: api.Move, helped: boolean}} Turn */

export class Game {
  /**
   * @param {api.Position} start
   * @param {api.Stats} stats of the start's goal
   */
  constructor(start, stats) {
    this.start = start;
    this.stats = stats;
    this.position = start;
    /** @type {Turn[]} */
    this.turns = [];
    /** The tile that a hint points to, or 0. */
    this.hinted = 0;
  }

  /**
   * @param {api.Move} move one of the position's
   * @param {boolean} helped whether the page chose it
   */
  async play(move, helped) {
    const next = await api.position({ board: move.board, goal: this.position.goal });
    this.turns.push({ from: this.position, move, helped: helped || move.tile === this.hinted });
    this.position = next;
    this.hinted = 0;
  }

  /** @param {number} turns how many to keep; if negative, all */
  rewind(turns) {
    if (turns >= 0 && turns < this.turns.length) {
      this.position = this.turns.splice(turns)[0].from;
    }
    this.hinted = 0;
  }

  /** The first move of the solution, if there is one. */
  get best() {
    return this.position.moves.find(({ move }) => move === this.position.solution?.[0]);
  }

  /** The index of the first turn that led away from the goal, or -1. */
  get firstWasted() {
    return this.turns.findIndex(({ move }) => move.distance !== null && !move.optimal);
  }

  /** The moves of an optimal solution from the position. */
  get solution() {
    const steps = (this.position.steps ?? []).map((board) => rowsOf(board).flat());
    return [...(this.position.solution ?? "")].map((move, i) => ({ move, tile: steps[i + 1][steps[i].indexOf(0)] }));
  }
}
