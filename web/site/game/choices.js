// The choices of an opening rule, spelled as `docs/opening-rules.md` has them.

import { moveName } from "../common/words.js";

/** @import { Choice } from "fivefold" */
/** @import { Frame } from "../common/scene.js" */

/**
 * @param {Frame} frame
 * @param {Choice[]} choices
 */
export function spellChoices(frame, choices) {
  return choices.map((choice) => spell(frame, choice)).join(" ");
}

/**
 * @param {Frame} frame
 * @param {Choice} choice
 */
function spell(frame, choice) {
  switch (choice.kind) {
    case "stone":
      return moveName(frame, choice.point);
    case "keep":
      return `keep ${moveName(frame, choice.point)}`;
    case "count":
      return `count ${choice.count}`;
    case "offer":
      return `offer ${choice.points.map((point) => moveName(frame, point)).join(" ")}`;
    default:
      return choice.kind;
  }
}

/** @param {Choice} choice */
export function pointsOf(choice) {
  return "point" in choice ? [choice.point] : "points" in choice ? choice.points : [];
}
