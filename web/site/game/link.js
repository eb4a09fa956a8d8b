// A position in the part of an address after the `#`, in the fields of a request.

import { moveName } from "../common/words.js";
import { spellChoices } from "./choices.js";

/** @import { Move, Position } from "fivefold" */

const VERSION = "1";
const FIELDS = [
  "v",
  "rule",
  "size",
  "black",
  "white",
  "to_move",
  "opening_rule",
  "choices",
  "moves",
];

/**
 * @param {string} page The page's address, without any secret.
 * @param {Position} position
 */
export function linkTo(page, position) {
  const { rule, width, height, setup, moves, opening } = position;
  /** @param {Move[]} list */
  const names = (list) => list.map((move) => moveName(position, move)).join(" ");
  const isSetUp = setup.black.length + setup.white.length > 0 || setup.to_move === "white";
  const fields = {
    v: VERSION,
    rule,
    size: width === height ? String(width) : `${width}x${height}`,
    black: names(setup.black),
    white: names(setup.white),
    to_move: isSetUp ? setup.to_move : "",
    opening_rule: opening?.rule ?? "",
    choices: spellChoices(position, opening?.choices ?? []),
    moves: names(moves),
  };
  return `${page}#${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`;
}

/** @param {string} text */
export function isLink(text) {
  return /^\s*\S*#v=\d/.test(text);
}

/**
 * The fields of a request for the game, and the choices of its opening rule.
 * @param {string} link
 */
export function parseLink(link) {
  const parameters = new URLSearchParams(link.slice(link.indexOf("#") + 1).trim());
  const {
    v = VERSION,
    black,
    white,
    to_move,
    choices = "",
    ...game
  } = Object.fromEntries(parameters);
  const stranger = [...parameters.keys()].find((name) => !FIELDS.includes(name));
  if (v !== VERSION) {
    throw new Error("it was made by a later version of Fivefold");
  }
  if (stranger !== undefined) {
    throw new Error(`'${stranger.slice(0, 40)}' is no part of a position`);
  }
  const setup = black || white || to_move ? { black, white, to_move } : undefined;
  return { game: { ...game, setup }, choices };
}
