// What a board is given to draw.

/** @import { Color, Move, Point } from "fivefold" */

/**
 * @typedef {object} Frame
 * @property {number} width
 * @property {number} height
 * @property {"letters" | "top-down" | "numbers"} [notation]
 */

/**
 * @typedef {object} Stone
 * @property {Point} point
 * @property {Color} color
 * @property {number} [number] A set-up stone has none.
 * @property {boolean} [isImagined] It belongs to a side line, and not to the game.
 */

/**
 * Something on an empty point. `board.css` gives each kind its look.
 * @typedef {object} Marker
 * @property {Point} point
 * @property {"best" | "good" | "next" | "hint" | "allowed" | "offer" | "forbidden" | "heat"
 *   | "label" | "book"} kind
 * @property {string} [text]
 * @property {number} [strength] From 0 to 1.
 */

/** @param {Color} color */
export function opponentOf(color) {
  return color === "black" ? "white" : "black";
}

/**
 * @param {Move | undefined} one
 * @param {Move | undefined} other
 */
export function isSameMove(one, other) {
  return one && other ? one[0] === other[0] && one[1] === other[1] : one === other;
}

/**
 * The stones of moves that are made in turn, after `count` others.
 * @param {Move[]} moves
 * @param {Color} first
 * @param {number} count
 * @returns {Stone[]}
 */
export function stonesOfMoves(moves, first, count = 0) {
  return moves.flatMap((point, index) => {
    const color = index % 2 === 0 ? first : opponentOf(first);
    return point ? [{ point, color, number: count + index + 1 }] : [];
  });
}

/**
 * @param {{ black: Point[], white: Point[] }} setup
 * @returns {Stone[]}
 */
export function stonesOfSetup(setup) {
  /** @param {Color} color */
  const stones = (color) => setup[color].map((point) => ({ point, color }));
  return [...stones("black"), ...stones("white")];
}

/** @param {Stone[]} stones */
export function imagined(stones) {
  return stones.map((stone) => ({ ...stone, isImagined: true }));
}

/**
 * @param {Marker["kind"]} kind
 * @param {Point[]} points
 * @returns {Marker[]}
 */
export function markers(kind, points) {
  return points.map((point) => ({ kind, point }));
}

/**
 * As much of a label as fits beside a point.
 * @param {string} label
 */
export function fitted(label) {
  return [...label].slice(0, 5).join("");
}
