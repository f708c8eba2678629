// Connects the controls to the session, and the session to the parts that draw it.

import * as address from "./address.js";
import { onDownload } from "./api.js";
import { drawBoard } from "./board.js";
import { announce, byId, control, onSubmit, say } from "./dom.js";
import * as fields from "./fields.js";
import { isBoardInSight, onArrow, onTouch } from "./gestures.js";
import { drawGrading, gradeAnswer } from "./grade.js";
import { drawHistogram, onBar } from "./histogram.js";
import { drawScore } from "./score.js";
import { Session } from "./session.js";
import { Setup } from "./setup.js";
import { served } from "./transport.js";
import { drawWhy } from "./why.js";
import { notations, opposite } from "./words.js";

/** @import { Game } from "./game.js" */

const show = control("show", HTMLInputElement);
const notation = control("notation", HTMLSelectElement);
const session = new Session(draw, () => setup.stop());
const setup = new Setup(session, draw);

function draw() {
  const { game, faults, waiting } = session;
  byId("main").ariaBusy = String(waiting > 0);
  if (game || !waiting) { // while Back loads a game the last one stays, so that the page does not jump
    byId("main").classList.toggle("empty", !game);
  }
  byId("working").hidden = !session.studying && !waiting;
  byId("drawing").hidden = !setup.drawing;
  byId("retry").hidden = game ? !faults.study || !!faults.play : waiting > 0;
  if (game || !waiting) {
    byId("download").hidden = true;
  }
  if (game) {
    drawGame(game);
  } else {
    say("headline", waiting ? "Loading…" : "No board");
    say("subline", "");
  }

  // The messages come last, when all that stands above them has its place.
  if (faults.play || isBoardInSight()) {
    announce("play-error", faults.play || faults.study);
  } else { // the player is busy elsewhere, and did not ask for the search
    say("play-error", faults.study);
  }
  announce("setup-error", faults.setup);
  announce("goal-error", faults.goal);
  announce("notice", setup.notice);
}

/** @param {Game} game */
function drawGame(game) {
  const { waiting, wish } = session;
  if (show.checked && game.plan && !game.solved) {
    game.help.sawSolution = true;
  }
  drawBoard(game, show.checked);
  drawScore(game, show.checked, notation.value);
  drawWhy(game, show.checked, (goal) => setup.regoal(goal));
  drawGrading(game, show.checked, notation.value);
  byId("histogram-card").hidden = !game.stats;
  if (game.stats) {
    drawHistogram(game.stats, show.checked ? game.distance(game.position.board) : null);
  }
  if (!waiting) { // until then a list shows the choice that is being made
    fields.drawFields(game);
  }
  say("keys", `Arrow keys move ${notation.value === "blank" ? "the blank" : "a tile"}.`);
  say("auto", wish === "play" ? "Pause" : "Play");
  // Not disabled outright, which would drop the keyboard's focus.
  byId("undo").ariaDisabled = byId("restart").ariaDisabled = String(game.position.turns.length === 0);
  byId("hint").ariaDisabled = byId("step").ariaDisabled = byId("auto").ariaDisabled = String(game.solved || !game.position.solvable);
  address.write(game, { distances: show.checked, notation: notation.value }, fields.drafts());
}

/**
 * Takes moves back. If that is more than the last click, or ends a finished game, Back restores them.
 * @param {(game: Game) => Promise<void> | undefined} take
 */
function takeBack(take) {
  session.change("play", async () => {
    const { game } = session;
    if (game?.clicks.length) {
      const { finished, clicks } = game;
      await take(game);
      if (finished || game.clicks.length < clicks.length - 1) {
        address.turnPage();
      }
    }
  });
}

function chooseGoal() {
  const choice = fields.goal.value;
  if (choice === fields.goalEntries.type) {
    session.faults.goal = "";
    session.pause(); // whose end puts the game's goal back in the list
    fields.goalDialog.showModal();
    fields.ownGoal.field.select();
  } else if (choice !== fields.goalEntries.own) {
    setup.regoal(choice);
  }
}

function grade() {
  if (session.game) {
    gradeAnswer(session.game, show.checked, notation.value, (other) => {
      notation.value = other;
      draw();
      grade();
    });
  }
}

/** @type {Record<string, () => void>} */
const clicks = {
  restart: () => takeBack((game) => game.undo(0)),
  undo: () => takeBack((game) => game.undo(game.clicks.length - 1)),
  rewind: () => {
    takeBack((game) => (game.firstWasted < 0 ? undefined : game.rewind(game.firstWasted)));
    byId("board").focus();
  },
  hint: () => session.ask("hint"),
  step: () => session.ask("step"),
  auto: () => session.ask(session.wish === "play" ? null : "play"),
  retry: () => (session.game ? session.change("study", () => session.restudy()) : setup.linked()),
  "keep-goal": () => fields.goalDialog.close(),
  "draw-unsolvable": () => setup.random({ unsolvable: "true" }),
};
for (const [id, handle] of Object.entries(clicks)) {
  byId(id).addEventListener("click", handle);
}

onTouch(
  (cell) => session.move(({ position }) => position.slides.find((slide) => slide.cell === cell)),
  // A swipe pushes the tile under the finger if that can go its way, and else the nearest that can.
  (cell, direction) => session.move(({ position }) => {
    const along = position.slides.filter(({ move }) => move[0] === opposite[direction]);
    return along.find((slide) => slide.cell === cell) ?? along[0];
  }),
);
onArrow((arrow) => {
  const direction = notation.value === "blank" ? arrow : opposite[arrow];
  session.move(({ position }) => position.slides.find(({ move }) => move === direction));
});
onBar((distance) => setup.random({ distance: String(distance) }));
onSubmit("setup", () => setup.typed());
onSubmit("random", () => setup.random({ distance: fields.distance.value.trim() }));
onSubmit("own-goal-form", () => setup.typedGoal());
onSubmit("grade", grade);
onDownload((loaded, total) => {
  byId("download").hidden = false;
  control("download-bar", HTMLProgressElement).value = loaded / total;
  say("download-text", `Fetching the solver: ${Math.floor(100 * loaded / total)}%`);
});

fields.size.addEventListener("change", () => setup.resize());
fields.metric.addEventListener("change", () => setup.recount());
fields.goal.addEventListener("change", chooseGoal);
for (const id of ["show", "notation"]) {
  byId(id).addEventListener("change", draw);
}
for (const field of [...fields.typedIn, byId("grade-options")]) {
  field.addEventListener("input", draw);
}
// Back changes the game, but not how it is shown: it must not bring the distances out.
window.addEventListener("popstate", () => setup.linked());

const { view, drafts } = address.read();
notation.append(...Object.entries(notations).map(([name, meaning]) => new Option(meaning, name, false, name === view.notation)));
show.checked = view.distances;
fields.restore(drafts);
byId("api").hidden = !served;
setup.linked();
