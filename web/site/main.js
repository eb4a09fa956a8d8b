// Puts the page together, and opens the first game.

import { Client } from "./engine/client.js";
import { Keeper } from "./game/keeper.js";
import { Match } from "./game/match.js";
import { recall, remember } from "./game/memory.js";
import { Shelf } from "./game/shelf.js";
import { Study } from "./game/study.js";
import { LiveAnalysis } from "./views/analysis.js";
import { mountBook } from "./views/book.js";
import { mountDetails } from "./views/details.js";
import { Editor } from "./views/editor.js";
import { mountHeat } from "./views/heat.js";
import { listKeptGames } from "./views/kept-games.js";
import { mountMoveList } from "./views/move-list.js";
import { mountNewGame } from "./views/new-game.js";
import { mountNotes } from "./views/notes.js";
import { sayError, showWhenGone } from "./views/notices.js";
import { Opener } from "./views/opener.js";
import { OpeningSteps } from "./views/opening-steps.js";
import { mountPlacing } from "./views/placing.js";
import { mountPlaying } from "./views/playing.js";
import { ProofView } from "./views/proof.js";
import { ReviewView } from "./views/review.js";
import { mountSaver } from "./views/saver.js";
import { mountSettings } from "./views/settings.js";
import { Stage } from "./views/stage.js";
import { mountStatus } from "./views/status.js";

/**
 * What `fivefold board` says in place of the static site's `start.json`.
 * @typedef {object} Start
 * @property {"native" | "wasm"} engine
 * @property {boolean} [book]
 * @property {import("./game/files.js").Source | null} [open]
 */

/** @param {unknown} error */
function cannotKeep(error) {
  sayError(error, "This browser is not keeping your games, so save them yourself");
}

/** @type {Start} */
const start = await (await fetch("start.json")).json();
const shelf = await Shelf.open().catch(cannotKeep);
const isNative = start.engine === "native";

const engine = new Client(start.engine);
const study = new Study(engine);
const stage = new Stage(study);
const match = new Match(study, engine, (error) => engine.trouble || sayError(error));
const app = { study, engine, stage, match };

const keeper = shelf && new Keeper(study, shelf, cannotKeep);
const opener = new Opener(app, () => shelf && keeper && listKeptGames(shelf, keeper));
const steps = new OpeningSteps(app);
const editor = new Editor(app);
mountPlacing(app, editor, steps);
mountStatus(app);
mountPlaying(app);
mountMoveList(study);
mountNotes(study);
mountDetails(study);
mountNewGame(app);
mountHeat(app);
// The path of `fivefold board` is its secret.
mountSaver(app, location.origin + (isNative ? "/" : location.pathname));
mountSettings(stage.board);
showWhenGone(engine);
new LiveAnalysis(app, steps);
new ProofView(app);
new ReviewView(app);
if (start.book) {
  mountBook(app);
}

// The file of the command line is opened once, so that a reload keeps what has been done to it.
const isFirstVisit = recall("path") !== location.pathname;
if (isNative) {
  remember("path", location.pathname);
}
if (!(await keeper?.resume().catch(cannotKeep))) {
  study.open({ tree: study.tree });
}
editor.resume();
if (!(await opener.address()) && start.open && isFirstVisit) {
  await opener.source(start.open);
}
document.body.ariaBusy = "false";
