// The game in hand, and the order in which things happen to it. Changes are quick and wait
// their turn. Searches may be slow: they run beside the changes, and the next one drops them.

import { study } from "./study.js";

/** @import { Move } from "./api.js" */
/** @import { Game } from "./game.js" */

/** @typedef {"play" | "setup" | "goal" | "study"} Place where a fault shows */

/** Milliseconds for which a hint waits for a proof that may be near, before it makes do with a short solution. */
const proofPatience = 3000;

export class Session {
  /** @type {?Game} */
  game = null;
  /** What the player asked for that needs a plan. @type {?("hint" | "step" | "play")} */
  wish = null;
  /** @type {Record<Place, string>} */
  faults = { play: "", setup: "", goal: "", study: "" };
  /** How many changes are waiting. */
  waiting = 0;

  #queue = Promise.resolve();
  #failures = 0;
  /** @type {?AbortController} */
  #study = null;
  /** Counts the player's acts, so that a step can tell that it has been overtaken. */
  #acts = 0;
  /** Whether the next step towards the wish is on its way. */
  #stepping = false;
  /** Whether a wish should wait for the search to prove a plan. */
  #awaitingProof = false;
  /** A game whose proof once took too long, so that later wishes do not wait. @type {?Game} */
  #hardGame = null;
  #draw;
  #moved;

  /**
   * @param {() => void} draw called whenever there is something new to show
   * @param {() => void} moved called when the game or its board has changed
   */
  constructor(draw, moved) {
    this.#draw = draw;
    this.#moved = moved;
  }

  get studying() {
    return this.#study !== null;
  }

  /**
   * Makes a change that the player asked for, which ends any solution that is playing.
   * @param {Place} place
   * @param {() => Promise<void> | void} change
   */
  change(place, change) {
    this.#interrupt();
    this.faults[place] = ""; // so that the same fault again is news
    this.#enqueue(place, change);
  }

  /** Ends any solution that is playing, and resolves when the changes in hand are made. */
  pause() {
    this.ask(null);
    return this.#queue;
  }

  /**
   * Plays a move, unless the game is over: a stray key must not cost the score.
   * @param {(game: Game) => Move | undefined} choose from the board as it is when its turn comes
   */
  move(choose) {
    const failures = this.#failures;
    this.change("play", async () => {
      const { game } = this;
      if (failures !== this.#failures) { // it was meant for a board that never came
        throw new Error(this.faults.play);
      }
      const move = game && !game.finished && choose(game);
      if (move) {
        await game.play(move);
      }
    });
  }

  /** @param {Session["wish"]} wish */
  ask(wish) {
    if (this.wish === "play" || wish === null) {
      this.#interrupt();
    }
    const acts = this.#acts;
    this.#enqueue("play", async () => {
      if (acts === this.#acts) {
        this.wish = wish;
        await this.#grant();
      }
    });
  }

  /** Starts the searches for the board anew. */
  restudy() {
    const { game } = this;
    this.#study?.abort();
    this.#study = null;
    this.#awaitingProof = false;
    this.faults.study = "";
    // Only a complete table answers as fast as a solution plays.
    if (!game || (this.wish === "play" && game.plan && !game.options.stats)) {
      return;
    }
    const mine = (this.#study = new AbortController());
    this.#awaitingProof = game.options.exact && game !== this.#hardGame;
    const timer = setTimeout(() => {
      if (this.#study === mine && !game.isProved) {
        this.#hardGame = game;
        this.#awaitingProof = false;
        this.#advance();
      }
    }, proofPatience);
    study(game, mine.signal, () => this.#advance()).catch((/** @type {Error} */ fault) => {
      if (this.#study === mine) {
        this.faults.study = fault.message;
        this.wish = game.plan ? this.wish : null;
      }
    }).finally(() => {
      clearTimeout(timer);
      if (this.#study === mine) {
        this.#study = null;
        this.#awaitingProof = false;
        this.#advance();
      }
    });
  }

  /** The plan, once it is the one to follow. */
  get #plan() {
    return this.#awaitingProof && !this.game?.isProved ? undefined : this.game?.plan;
  }

  #interrupt() {
    const wasPlaying = this.wish === "play";
    this.wish = null;
    this.#acts++;
    if (wasPlaying && !this.studying) {
      this.restudy();
    }
  }

  /**
   * @param {Place} place
   * @param {() => Promise<void> | void} change
   */
  #enqueue(place, change) {
    this.waiting++;
    this.#draw();
    this.#queue = this.#queue.then(async () => {
      const before = this.game?.position;
      try {
        await change();
        this.faults[place] = "";
      } catch (fault) {
        this.faults[place] = /** @type {Error} */ (fault).message;
        this.#failures++;
        this.#interrupt();
      }
      this.waiting--;
      if (this.game?.position !== before) {
        this.#moved();
        this.restudy();
      }
      this.#advance();
    }).catch(reportError);
  }

  /** Does what is wished for, or as much of it as the plan allows. */
  async #grant() {
    const { game, wish } = this;
    const plan = this.#plan;
    if (!game || game.solved || !game.position.solvable) {
      this.wish = null;
    } else if (wish && plan) {
      this.wish = wish === "play" && plan.length > 1 ? wish : null;
      game.hint();
      if (wish !== "hint") {
        await game.play(plan[0]);
      }
    } else if (wish && !this.studying) {
      this.restudy();
    }
  }

  /** Draws, and goes on with a wish if there is now a plan. */
  #advance() {
    const { wish } = this;
    const plan = this.#plan;
    if (wish && plan && !this.#stepping) {
      this.#stepping = true;
      setTimeout(() => this.#enqueue("play", () => {
        this.#stepping = false;
        return this.#grant();
      }), wish === "play" ? pace(plan.length) : 0);
    }
    this.#draw();
  }
}

/**
 * Milliseconds between the moves of a solution that plays by itself: the longer, the faster.
 * @param {number} moves how many are left
 */
function pace(moves) {
  return Math.min(350, Math.max(25, 10_000 / moves));
}
