// The names of points, colours and chances.

/** @import { Color, Move } from "fivefold" */
/** @import { Frame } from "./scene.js" */

/** @type {Record<Color, string>} */
export const COLOR_NAMES = { black: "Black", white: "White" };

/**
 * @param {Frame} frame
 * @param {number} x
 */
export function columnName({ notation }, x) {
  const letter = String.fromCharCode("a".charCodeAt(0) + (x % 26));
  return notation === "numbers" ? String(x) : (x < 26 ? "" : "a") + letter;
}

/**
 * @param {Frame} frame
 * @param {number} y
 */
export function rowName({ notation = "letters", height }, y) {
  return String({ letters: height - y, "top-down": y + 1, numbers: y }[notation]);
}

/**
 * @param {Frame} frame
 * @param {Move} move
 */
export function moveName(frame, move) {
  if (!move) {
    return "pass";
  }
  const separator = frame.notation === "numbers" ? "," : "";
  return columnName(frame, move[0]) + separator + rowName(frame, move[1]);
}

/** @param {number} chance */
export function percent(chance) {
  return `${Math.round(100 * chance)}%`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
