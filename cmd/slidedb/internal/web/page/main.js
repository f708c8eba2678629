// Connects the controls to the game, and the game to the parts that draw it.

import * as api from "./api.js";
import { drawBoard, onTile } from "./board.js";
import { byId, control, element, onSubmit, say } from "./dom.js";
import { Game } from "./game.js";
import { drawHistogram, onBar } from "./histogram.js";
import { drawScore } from "./score.js";
import * as setup from "./setup.js";
import { drawWhy } from "./why.js";
import { opposite } from "./words.js";

const show = control("show", HTMLInputElement);
const notation = control("notation", HTMLSelectElement);

/** Milliseconds between the moves of a solution that plays by itself. */
const pace = 400;

/** @type {Game | undefined} */
let game;
/** The timer of a solution that is playing, or 0. */
let playing = 0;
let queue = Promise.resolve();

/**
 * Runs a job after those before it, so that keys pressed faster than the server answers all count.
 * @param {string} errorId where a failure shows
 * @param {() => Promise<void> | void} job
 */
function enqueue(errorId, job) {
  byId("main").ariaBusy = "true";
  const turn = queue.then(job).then(() => say(errorId, ""), (/** @type {Error} */ fault) => {
    stop();
    say(errorId, fault.message);
  }).then(draw).finally(() => {
    byId("main").ariaBusy = String(queue !== turn);
  });
  queue = turn;
}

/** @param {(game: Game) => Promise<void> | void} change */
function update(change) {
  enqueue("play-error", async () => {
    if (game) {
      const before = game.position;
      await change(game);
      if (game.position !== before) {
        record(game, "replaceState");
      }
    }
  });
}

/**
 * Does something that the player asked for, which ends any solution that is playing.
 * @param {(game: Game) => Promise<void> | void} change
 */
function act(change) {
  stop();
  update(change);
}

/**
 * Starts a new game.
 * @param {() => Promise<api.Position>} find
 * @param {"pushState" | "replaceState"} [how]
 */
function begin(find, how = "pushState") {
  stop();
  enqueue("setup-error", async () => {
    const start = await find();
    game = new Game(start, start.goal === game?.start.goal ? game.stats : await api.stats({ goal: start.goal }));
    record(game, how);
    byId("grade-result").replaceChildren();
    say("play-error", "");
    if (how === "pushState") {
      byId("play").scrollIntoView({ block: "nearest" }); // on a phone it is far above the fields
    }
  });
}

/**
 * Puts the position into the fields and the address.
 * @param {Game} game
 * @param {"pushState" | "replaceState"} how
 */
function record({ position, stats }, how) {
  setup.fillFields(position, stats);
  history[how](null, "", setup.addressOf(position));
}

function draw() {
  if (!game) {
    say("headline", "No board");
    return;
  }
  drawBoard(game, show.checked);
  drawScore(game, show.checked, notation.value);
  drawHistogram(game.stats, show.checked ? game.position.distance : null);
  const { board } = game.position;
  drawWhy(game.position, show.checked, (goal) => begin(() => api.position({ board, goal })));
  say("grade-board", `${game.turns.length ? "the starting board, " : ""}${game.start.board}`);
  say("keys", `Arrow keys move ${notation.value === "blank" ? "the blank" : "a tile"}.`);
  say("auto", playing ? "Pause" : "Play");
  // Not disabled outright, which would drop the keyboard's focus.
  byId("undo").ariaDisabled = byId("restart").ariaDisabled = String(game.turns.length === 0);
  byId("hint").ariaDisabled = byId("step").ariaDisabled = byId("auto").ariaDisabled = String(!game.best);
}

/** @param {(move: api.Move) => boolean} isMeant */
function move(isMeant) {
  act(async (game) => {
    const meant = game.position.moves.find(isMeant);
    if (meant) {
      await game.play(meant, false);
    }
  });
}

/** @param {Game} game */
async function step(game) {
  if (game.best) {
    await game.play(game.best, true);
  }
}

function stop() {
  clearTimeout(playing);
  playing = 0;
}

/** @param {number} delay before the next move */
function playOn(delay) {
  const timer = setTimeout(() => update(async (game) => {
    await step(game);
    if (playing === timer) {
      stop();
      if (game.best) {
        playOn(pace);
      }
    }
  }), delay);
  playing = timer;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const arrow = /^Arrow([UDLR])/.exec(event.key)?.[1];
  const inPlay = event.target === document.body || (event.target instanceof Element && event.target.closest("#play, button"));
  if (arrow && inPlay && !event.altKey && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    move((legal) => legal.move === (notation.value === "blank" ? arrow : opposite[arrow]));
  }
}

async function gradeAnswer() {
  const result = byId("grade-result");
  result.replaceChildren();
  if (game) {
    const { board, goal } = game.start;
    const answer = control("answer", HTMLTextAreaElement).value;
    const { verdict, detail } = await api.grade({ board, goal, answer, notation: notation.value });
    result.className = verdict;
    result.append(element("strong", "", verdict), detail && `: ${detail}`);
  }
}

/** Opens the address's position. If that is no position, says why beside a new one. */
function followAddress() {
  let fault = "";
  begin(() => setup.linked().catch((/** @type {Error} */ cause) => {
    fault = `The link's position cannot be used, so this is a random one: ${cause.message}`;
    return setup.first({});
  }), "replaceState");
  enqueue("grade-error", () => say("play-error", fault));
}

/** @type {Record<string, () => void>} */
const clicks = {
  restart: () => act((game) => game.rewind(0)),
  undo: () => act((game) => game.rewind(game.turns.length - 1)),
  rewind: () => act((game) => {
    game.rewind(game.firstWasted);
    byId("board").focus();
  }),
  hint: () => act((game) => {
    game.hinted = game.best?.tile ?? 0;
  }),
  step: () => act(step),
  auto: () => (playing ? act(() => {}) : playOn(0)),
  "draw-unsolvable": () => begin(() => setup.random({ unsolvable: "true" })),
};
for (const [id, handle] of Object.entries(clicks)) {
  byId(id).addEventListener("click", handle);
}
onTile((tile) => move((legal) => legal.tile === tile));
onBar((distance) => begin(() => setup.random({ distance: String(distance) })));
onSubmit("setup", () => begin(setup.typed));
onSubmit("random", () => begin(setup.random));
onSubmit("grade", () => enqueue("grade-error", gradeAnswer));
byId("size").addEventListener("change", () => begin(setup.resized));
byId("goal").addEventListener("change", () => setup.offerOwnGoal() || begin(setup.typed));
show.addEventListener("change", draw);
notation.addEventListener("change", draw);
document.addEventListener("keydown", onKey);
window.addEventListener("popstate", followAddress);
followAddress();
