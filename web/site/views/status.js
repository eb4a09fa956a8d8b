// The game's name, and a sentence on where it stands, which a screen reader also speaks.

import { byId } from "../common/dom.js";
import { COLOR_NAMES, moveName } from "../common/words.js";
import { boardTitle, gameTitle, resultSentence } from "../game/describe.js";
import { sentence } from "./notices.js";

/** @import { Position } from "fivefold" */
/** @import { App } from "./app.js" */

/** @type {Record<string, (count: number | null) => string>} */
const STEPS = {
  stone: () => "to place a stone",
  swap: () => "may swap colours",
  swap_or_add: () => "may swap colours, or add two stones",
  swap_or_offer: (count) => `may swap colours, or offer ${count} fifth stones`,
  count: () => "to say how many fifth stones will be offered",
  offer: (count) => `to offer ${count} fifth ${count === 1 ? "stone" : "stones"}`,
  keep: () => "to keep one of the fifth stones",
};

/** @param {App} app */
export function mountStatus({ study, match }) {
  function showTitle() {
    const title = gameTitle(study.tree, study.name);
    byId("h2", "title").textContent = title;
    byId("h2", "title").title = title;
    byId("span", "rules").textContent = boardTitle(study.tree);
    document.title = `${title} · Fivefold`;
  }

  /** @param {Position} position */
  function standing(position) {
    const { tree, cursor, sideLine } = study;
    const isEnd = cursor === tree.end && !sideLine;
    const result = position.result ?? (isEnd ? tree.info.result : null);
    if (result) {
      const stated = isEnd ? (tree.info.reason ?? "") : "";
      return resultSentence(result, position.five ? "five" : stated);
    }
    const step = position.opening?.step;
    const turn = `${COLOR_NAMES[step?.chooser ?? position.to_move]} ${STEPS[step?.kind ?? ""]?.(step?.count ?? null) ?? "to move"}.`;
    if (!study.isPlaying) {
      return sideLine ? `A side line. ${turn}` : turn;
    }
    if (!isEnd) {
      return "An earlier position. Click the board to return.";
    }
    return match.isPersonsTurn(position) ? turn : "Fivefold is thinking…";
  }

  /** @param {Position} position */
  function lastMove(position) {
    const move = position.moves.at(-1);
    return move === undefined ? "" : `Move ${position.moves.length}, ${moveName(position, move)}. `;
  }

  function showStanding() {
    const { position, problem } = study;
    const warnings = position?.warnings?.map(sentence) ?? [];
    const text = position ? [standing(position), ...warnings].join(" ") : sentence(problem);
    byId("span", "last-move").textContent = position ? lastMove(position) : "";
    byId("span", "standing").textContent = text;
  }

  study.on(["open"], () => byId("main", "side").scrollTo(0, 0));
  study.on(["view", "note"], showTitle);
  study.on(["position"], showStanding);
}
