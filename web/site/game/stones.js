// The stones that a line of nodes puts on the board.

/** @import { Stone } from "../common/scene.js" */
/** @import { Facts } from "./tree.js" */

/**
 * In the order in which they were placed.
 * @param {Facts[]} line
 * @param {number} real How many of its nodes belong to the game, and not to a side line.
 */
export function stonesOf(line, real = line.length) {
  /** @type {Map<string, Stone>} */
  const stones = new Map();
  let number = 0;
  for (const [index, { setup, color, move }] of line.entries()) {
    for (const point of setup?.empty ?? []) {
      stones.delete(String(point));
    }
    for (const color of /** @type {const} */ (["black", "white"])) {
      for (const point of setup?.[color] ?? []) {
        stones.set(String(point), { point, color });
      }
    }
    number += color ? 1 : 0;
    if (color && move) {
      stones.set(String(move), { point: move, color, number, isImagined: index >= real });
    }
  }
  return [...stones.values()];
}
