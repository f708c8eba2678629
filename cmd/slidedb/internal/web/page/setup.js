// The ways to begin a game: from the fields, at random, or from the address.

import * as address from "./address.js";
import * as api from "./api.js";
import { byId } from "./dom.js";
import * as fields from "./fields.js";
import { Game } from "./game.js";

/** @import { Session } from "./session.js" */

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
    const [board, goal] = [fields.board.text, fields.chosenGoal()];
    this.#begin(async (now) => {
      const game = await Game.begin({ ...now, board, goal });
      fields.board.used(board);
      fields.ownGoal.used(goal);
      return game;
    });
  }

  /** The board in play, with another goal. @param {string} goal */
  regoal(goal) {
    this.#begin((now) => Game.begin({ ...now, board: this.#session.game?.position.board ?? "", goal }));
  }

  /** A board of another size: the one that was typed if it fits, and else a random one. */
  resize() {
    const [size, draft, chosen] = [fields.size.value, fields.board.draft, fields.chosenGoal()];
    const named = fields.goal.value === chosen;
    /** @param {api.Query} query */
    const ifItFits = (query) => Game.begin(query).then((game) => (game.position.size === size ? game : null), unlessRefused);
    this.#begin(async ({ metric }) => {
      const shuffled = { size, metric, goal: chosen, shuffle: "true" };
      let game = await (named ? Game.begin(shuffled) : ifItFits(shuffled));
      if (game) {
        fields.ownGoal.used(chosen);
      } else {
        game = await Game.begin({ ...shuffled, goal: "" });
        this.notice = `Your goal does not fit ${size}, so this is the ${game.position.goal_name} one. Yours is kept under “my own”.`;
      }
      const typed = draft && await ifItFits({ size, metric, goal: game.position.goal, board: draft });
      if (typed) {
        fields.board.used(draft);
      }
      return typed || game;
    });
  }

  /** The same game, counted in the other metric. */
  recount() {
    const metric = fields.metric.checked ? "multi-tile" : "single-tile";
    this.#session.change("play", async () => {
      const { game } = this.#session;
      if (game) {
        const recounted = await Game.begin({ ...game.about(game.position.start), moves: game.moves(), metric });
        this.#session.game = Object.assign(recounted, { help: game.help, undone: game.undone });
      }
    });
  }

  /**
   * A random board. One at a given distance takes a search, during which play goes on.
   * @param {api.Query} kind a distance, or unsolvable, or neither; and perhaps a goal
   */
  async random(kind) {
    const query = { ...this.#now(), goal: fields.chosenGoal(), ...kind };
    /** @param {() => Promise<api.Query>} find */
    const beginWith = (find) => this.#begin(async (now) => {
      const game = await Game.begin({ ...now, ...await find() });
      fields.ownGoal.used(query.goal);
      return game;
    });
    if (!kind.distance && !kind.unsolvable) {
      beginWith(async () => ({ goal: query.goal, shuffle: "true" }));
      return;
    }
    this.stop();
    this.#session.ask(null);
    const { signal } = (this.drawing = new AbortController());
    this.#draw();
    // The goal is read first, since what was typed may not fit an address.
    const drawn = Game.begin({ ...query, shuffle: "true" })
      .then(({ position: { goal, size, metric } }) => api.sample({ ...kind, goal, size, metric, effort: "0" }, signal));
    await Promise.allSettled([drawn]);
    if (!signal.aborted) {
      beginWith(() => drawn.then(([{ board, goal }]) => ({ board, goal })));
    }
  }

  /** The game in the address. If that is no game, says why beside the nearest thing to it. */
  linked() {
    const { puzzle, moves, help, undone } = address.read();
    address.forget();
    this.stop();
    this.#session.game = null; // or it would be written over the entry of another
    this.#session.change("play", async () => {
      this.#session.game = null;
      this.notice = this.#session.faults.setup = "";
      const start = puzzle.board ? puzzle : { ...puzzle, shuffle: "true" };
      /** @param {string} instead @param {() => Promise<Game>} begin */
      const orElse = (instead, begin) => (/** @type {Error} */ fault) => {
        unlessRefused(fault);
        this.notice = `${instead}: ${fault.message}`;
        return begin();
      };
      const unplayed = () => Game.begin(start)
        .catch(orElse("The link's board cannot be used, so this is a random one", () => Game.begin({ shuffle: "true" })));
      const game = await (puzzle.board && moves
        ? Game.begin({ ...start, moves }).catch(orElse("The link's moves cannot be played, so this is their start", unplayed))
        : unplayed());
      this.#session.game = this.notice ? game : Object.assign(game, { help, undone });
      this.#remarkOnMetric(puzzle.metric, game);
    });
  }

  /** What a new game keeps of the one in hand. */
  #now() {
    const position = this.#session.game?.position;
    return { size: position?.size ?? "", metric: position?.metric ?? "" };
  }

  /**
   * Puts a new game in a new entry of the history, so that Back returns to the old one.
   * @param {(now: {size: string, metric: string}) => Promise<Game>} find
   */
  #begin(find) {
    this.stop();
    this.#session.change("setup", async () => {
      const now = this.#now();
      this.notice = "";
      const game = await find(now);
      const old = this.#session.game;
      if (old?.position.goal === game.position.goal && old.position.metric === game.position.metric) {
        game.stats = old.stats;
      }
      address.turnPage();
      this.#session.game = game;
      this.#session.faults.play = "";
      this.#remarkOnMetric(now.metric, game);
      fields.wantOwnGoal(false);
      if (!document.activeElement?.closest("#histogram")) {
        byId("play").scrollIntoView({ block: "nearest" }); // on a phone it is far above the fields
      }
    });
  }

  /**
   * @param {string} wanted
   * @param {Game} game
   */
  #remarkOnMetric(wanted, { position }) {
    if (wanted === "multi-tile" && position.metric !== wanted) {
      this.notice = `${this.notice} On ${position.size} each tile counts as a move.`.trim();
    }
  }
}

/** Passes on any fault but a refusal, so that a server that is down is not taken for a bad board. @param {unknown} fault */
function unlessRefused(fault) {
  if (!(fault instanceof api.Refusal)) {
    throw fault;
  }
  return null;
}
