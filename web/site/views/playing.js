// The players, their clocks, and what a player can do besides moving.

import { byId, html } from "../common/dom.js";
import { markers } from "../common/scene.js";
import { COLOR_NAMES } from "../common/words.js";
import { pointsOf } from "../game/choices.js";
import { hush, say, telling } from "./notices.js";

/** @import { Color } from "fivefold" */
/** @import { App } from "./app.js" */

const HINT_MS = 700;
const LOW_TIME_MS = 10_000;

/** @param {App} app */
export function mountPlaying({ study, engine, stage, match }) {
  /** @param {Color} color */
  function player(color) {
    const seat = match.seatOf(color);
    const left = match.clock?.left(seat);
    const stone = html("span", { className: `pebble ${color}`, role: "img" });
    stone.ariaLabel = COLOR_NAMES[color];
    const name = html("span", { className: "grow" }, study.match?.players[seat].name ?? "");
    const className = left !== undefined && left < LOW_TIME_MS ? "clock low" : "clock";
    const clock = left === undefined ? "" : html("span", { className }, clockText(left));
    return html("div", { ariaCurrent: String(seat === match.seat) }, stone, name, clock);
  }

  function showPlayers() {
    byId("div", "players").replaceChildren(player("black"), player("white"));
  }

  function show() {
    const { position, isPlaying } = study;
    const isTheirTurn = isPlaying && position !== null && match.isPersonsTurn(position);
    document.body.classList.toggle("playing", isPlaying);
    byId("div", "match").hidden = study.match === null;
    byId("button", "undo").disabled = !match.canUndo;
    byId("button", "hint").disabled = !isTheirTurn || engine.isBusy;
    byId("button", "set-up").disabled = isPlaying;
    byId("button", "pass").disabled = Boolean(position?.opening?.step || position?.result);
    showPlayers();
  }

  async function hint() {
    const { signal, position } = study;
    const fields = { ...study.given(), time_ms: HINT_MS };
    const { name, points } = await (position?.opening?.step ? hintAtStep : hintAtMove)(fields);
    if (!signal.aborted) {
      stage.mark("advice", markers("hint", points));
      say(`Hint: ${name}`);
    }
  }

  /** @param {object} fields */
  async function hintAtMove(fields) {
    const { name, move } = await engine.task("move", fields, { signal: study.signal });
    return { name, points: move ? [move] : [] };
  }

  /** @param {object} fields */
  async function hintAtStep(fields) {
    const { name, choices } = await engine.task("choose", fields, { signal: study.signal });
    return { name, points: choices.flatMap(pointsOf) };
  }

  byId("button", "undo").onclick = () => match.undo();
  byId("button", "hint").onclick = telling(hint);
  byId("button", "resign").onclick = () => match.resign();
  byId("button", "abandon").onclick = () => say("You have left the game.", match.abandon());
  // That offer holds only for the game as it was left.
  study.on(["open", "edit"], hush);
  study.on(["view", "position"], show);
  engine.on(["busy", "idle"], show);
  match.on(["turn"], show);
  match.on(["tick"], showPlayers);
}

/** @param {number} left */
function clockText(left) {
  if (left < LOW_TIME_MS) {
    return `0:0${(Math.floor(left / 100) / 10).toFixed(1)}`;
  }
  const seconds = Math.floor(left / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
