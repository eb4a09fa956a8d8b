// A game in a few words.

import { COLOR_NAMES } from "../common/words.js";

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
  return black || white ? `${black || "Black"} – ${white || "White"}` : name || "Analysis";
}

/** @param {GameTree} tree */
export function boardTitle({ info, frame }) {
  return `${RULE_NAMES[info.rule ?? "freestyle"]} ${frame.width}×${frame.height}`;
}

/**
 * @param {Color | "draw"} result
 * @param {string} reason
 */
export function resultSentence(result, reason) {
  const manner = Object.hasOwn(MANNERS, reason) ? ` ${MANNERS[reason]}` : reason && ` (${reason})`;
  return `${result === "draw" ? "The game is drawn" : `${COLOR_NAMES[result]} wins`}${manner}.`;
}
