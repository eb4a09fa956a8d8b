// What a review says of a move. The engine chooses the words.

import { button, html } from "./dom.js";
import { toneOf } from "./graph.js";
import { COLOR_NAMES, percent } from "./words.js";

/** @import { Color, Point } from "fivefold" */

/**
 * @typedef {object} Commentary
 * @property {string[]} conclusions
 * @property {MoveCommentary[]} moves
 */

/**
 * @typedef {object} MoveCommentary
 * @property {number} number
 * @property {Color} color
 * @property {string} name
 * @property {string} sign
 * @property {string} verdict
 * @property {boolean} opening
 * @property {boolean} marked
 * @property {boolean} grave
 * @property {boolean} lost_the_game
 * @property {number} before Black's chance.
 * @property {number} after
 * @property {string[]} choices
 * @property {Remark[]} remarks
 */

/**
 * @typedef {object} Remark
 * @property {string} text
 * @property {Point[]} line
 * @property {boolean} follows Whether the line follows the move, as opposed to replacing it.
 */

/**
 * The verdict on a move, and a button for each line that bears it out.
 * @param {MoveCommentary} move
 * @param {Remark | undefined} shown The remark whose line is on the board.
 * @param {(remark: Remark) => void} toggle
 */
export function verdictOn(move, shown, toggle) {
  const verdict = move.verdict || (move.opening ? "an opening move" : "");
  const heading = `${move.number}. ${move.name}${move.sign} ${verdict}`;
  const [before, after] = [move.before, move.after].map((black) =>
    percent(move.color === "black" ? black : 1 - black),
  );
  /** @param {Remark} remark */
  const lineButton = (remark) =>
    button(remark.text, () => toggle(remark), { ariaPressed: String(remark === shown) });
  return [
    html("strong", { className: toneOf(move) }, heading),
    html("p", { className: "faint" }, `${COLOR_NAMES[move.color]}'s chance: ${before} → ${after}`),
    ...move.choices.map((sentence) => html("p", {}, sentence)),
    ...move.remarks.map(lineButton),
  ];
}

/**
 * The nearest faulted move after this one, or for a direction below zero, before it.
 * @param {MoveCommentary[]} moves
 * @param {number} number
 * @param {number} direction
 */
export function nextMarked(moves, number, direction) {
  const ahead = moves.filter((move) => toneOf(move) && (move.number - number) * direction > 0);
  return ahead.at(direction > 0 ? 0 : -1);
}

/**
 * The first move of the line that was better.
 * @param {MoveCommentary | undefined} move
 * @returns {import("./scene.js").Marker[]}
 */
export function betterMarkers(move) {
  const point = move?.remarks.find((remark) => !remark.follows)?.line[0];
  return point ? [{ point, kind: "hint" }] : [];
}
