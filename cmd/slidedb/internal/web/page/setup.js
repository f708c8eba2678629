// The ways to begin a game: from the fields, at random, or from the address. Goal, size and metric
// are always those of the game in hand, which is also what their lists show.

import * as address from "./address.js";
import * as api from "./api.js";
import { byId } from "./dom.js";
import * as fields from "./fields.js";
import { Game } from "./game.js";

/** @import { Place, Session } from "./session.js" */

/** @typedef {{goal: string, size: string, metric: string}} Puzzle */

export class Setup {
  /** What was done in place of something that was asked for. */
  notice = "";
  /** The search for a random board. @type {?AbortController} */
  drawing = null;
  #session;
  #draw;

  /**
   * @param {Session} session
   * @param {() => void} draw
   */
  constructor(session, draw) {
    this.#session = session;
    this.#draw = draw;
  }

  /** Drops the search for a random board. */
  stop() {
    this.drawing?.abort();
    this.drawing = null;
  }

  /** The board in the box. */
  typed() {
    const board = fields.board.text;
    this.#begin("setup", async (puzzle) => {
      const game = await Game.begin({ ...puzzle, board });
      fields.board.used(board);
      return game;
    });
  }

  /** The board in play, with a named goal. @param {string} goal */
  regoal(goal) {
    this.#begin("setup", (puzzle) => Game.begin({ ...puzzle, board: this.#board(), goal }));
  }

  /** The goal in its box, with the board in play if that has the same size. */
  typedGoal() {
    const goal = fields.ownGoal.text;
    this.#begin("goal", async (puzzle) => {
      if (!goal.trim()) {
        throw new Error(`Type a goal, such as ${this.#session.game?.position.goal}.`);
      }
      let game = await Game.begin({ ...puzzle, goal, shuffle: "true" });
      if (game.position.size === puzzle.size) {
        game = await Game.begin({ ...puzzle, goal, board: this.#board() });
      } else {
        game = await orTypedBoard(game);
        this.notice = `Your goal is ${game.position.size}, so this is a new board.`;
      }
      fields.ownGoal.used(goal);
      fields.goalDialog.close();
      return game;
    });
  }

  /** A board of another size: the one that was typed if it fits, and else a random one. */
  resize() {
    const size = fields.size.value;
    this.#begin("setup", async (puzzle) => {
      const losesGoal = !this.#session.game?.position.goal_name && size !== puzzle.size;
      const game = await orTypedBoard(await Game.begin({ ...puzzle, size, goal: losesGoal ? "" : puzzle.goal, shuffle: "true" }));
      if (losesGoal) {
        this.notice = `Your goal does not fit ${size}, so this is the ${game.position.goal_name} one. Back returns to yours.`;
      }
      return game;
    });
  }

  /** The same game, counted in the other metric. */
  recount() {
    const metric = fields.metric.checked ? "multi-tile" : "single-tile";
    this.#session.change("play", async () => {
      const { game } = this.#session;
      if (game) {
        const recounted = await Game.begin({ ...game.about(game.position.start), moves: game.moves, ...game.route, metric });
        recounted.help = game.help;
        this.#session.game = recounted;
      }
    });
  }

  /**
   * A random board. One at a given distance takes a search, during which play goes on.
   * @param {api.Query} kind a distance, or unsolvable, or neither
   */
  async random(kind) {
    if (!kind.distance && !kind.unsolvable) {
      this.#begin("setup", (puzzle) => Game.begin({ ...puzzle, shuffle: "true" }));
      return;
    }
    await this.#session.pause(); // a goal or a size may be on its way
    this.stop();
    const { signal } = (this.drawing = new AbortController());
    this.#draw();
    const drawn = api.sample({ ...this.#puzzle(), ...kind, effort: "0" }, signal);
    await Promise.allSettled([drawn]);
    if (!signal.aborted) {
      this.#begin("setup", async (puzzle) => Game.begin({ ...puzzle, board: (await drawn)[0].board }));
    }
  }

  /** The game in the address. If that is no game, says why beside the nearest thing to it. */
  linked() {
    const { puzzle, moves, route, help, hinted } = address.read();
    address.forget();
    this.stop();
    fields.goalDialog.close();
    this.#session.game = null; // or it would be written over the entry of another
    this.#session.change("play", async () => {
      this.#session.game = null;
      this.#session.faults.setup = "";
      this.notice = "";
      const game = await this.#nearestGame(puzzle.board ? [{ ...puzzle, moves, ...route }, puzzle] : [{ ...puzzle, shuffle: "true" }]);
      if (!this.notice) {
        game.help = help;
        game.hinted = hinted;
      }
      this.#session.game = game;
      this.#remarkOnMetric(puzzle.metric, game);
    });
  }

  /** @param {api.Query[]} queries the game of a link, and then its start if it has a board */
  async #nearestGame(queries) {
    for (const query of queries) {
      try {
        return await Game.begin(query);
      } catch (fault) {
        api.unlessRefused(fault);
        const instead = query.moves ? "moves cannot be played, so this is their start" : "board cannot be used, so this is a random one";
        this.notice = `The link's ${instead}. ${/** @type {Error} */ (fault).message}`;
      }
    }
    return Game.begin({ shuffle: "true" });
  }

  #board() {
    return this.#session.game?.position.board ?? "";
  }

  /** What a new game keeps of the one in hand. A named goal goes by its name, which fits any size. @returns {Puzzle} */
  #puzzle() {
    const { goal = "", goal_name = "", size = "", metric = "" } = this.#session.game?.position ?? {};
    return { goal: goal_name || goal, size, metric };
  }

  /**
   * Puts a new game in a new entry of the history, so that Back returns to the old one.
   * @param {Place} place
   * @param {(puzzle: Puzzle) => Promise<Game>} find
   */
  #begin(place, find) {
    this.stop();
    this.#session.change(place, async () => {
      const puzzle = this.#puzzle();
      this.notice = "";
      const game = await find(puzzle);
      const old = this.#session.game;
      if (old?.position.goal === game.position.goal && old.position.metric === game.position.metric) {
        game.stats = old.stats;
      }
      address.turnPage();
      this.#session.game = game;
      this.#session.faults.play = "";
      this.#session.faults.setup = "";
      this.#remarkOnMetric(puzzle.metric, game);
      byId("play").scrollIntoView({ block: "nearest" }); // on a phone it is far above the fields
    });
  }

  /**
   * @param {string} wanted
   * @param {Game} game
   */
  #remarkOnMetric(wanted, game) {
    if (wanted === "multi-tile" && !game.isMultiTile) {
      this.notice = `${this.notice} On ${game.position.size} each tile counts as a move here.`.trim();
    }
  }
}

/**
 * The game with the board that is being typed, if that fits it, and else as it is.
 * @param {Game} game
 */
async function orTypedBoard(game) {
  const { draft } = fields.board;
  const { size } = game.position;
  const typed = draft ? await Game.begin({ ...game.about(draft), size }).catch(api.unlessRefused) : null;
  if (typed?.position.size !== size) {
    return game;
  }
  fields.board.used(draft);
  return typed;
}
