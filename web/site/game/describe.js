// A game in a few words.

import { COLOR_NAMES, moveName } from "../common/words.js";
import { movesOf } from "./tree.js";

/** @import { Color } from "fivefold" */
/** @import { GameTree } from "./tree.js" */

export const RULE_NAMES = {
  freestyle: "Freestyle",
  standard: "Standard",
  renju: "Renju",
  caro: "Caro",
  caro8: "Caro 8",
};

/** @type {Record<string, string>} */
const MANNERS = { five: "with five in a row", resignation: "by resignation", time: "on time" };

/**
 * @param {GameTree} tree
 * @param {string} name Of its file.
 */
export function gameTitle({ info: { black, white } }, name) {
  return black || white ? `${black || "?"} – ${white || "?"}` : name || "Analysis";
}

/** @param {GameTree} tree */
export function boardTitle({ info, frame }) {
  return `${RULE_NAMES[info.rule ?? "freestyle"]} ${frame.width}×${frame.height}`;
}

/**
 * What tells a game from others of the same players.
 * @param {GameTree} tree
 */
export function gameDetail(tree) {
  const moves = movesOf(tree.end.path()).map(({ facts }) =>
    moveName(tree.frame, facts.move ?? null),
  );
  const start =
    moves.length > 4 ? `${moves.slice(0, 4).join(" ")} … (${moves.length})` : moves.join(" ");
  return [boardTitle(tree), start].filter(Boolean).join(" · ");
}

/**
 * @param {Color | "draw"} result
 * @param {string} reason
 */
export function resultSentence(result, reason) {
  const manner = Object.hasOwn(MANNERS, reason) ? ` ${MANNERS[reason]}` : reason && ` (${reason})`;
  return `${result === "draw" ? "The game is drawn" : `${COLOR_NAMES[result]} wins`}${manner}.`;
}
