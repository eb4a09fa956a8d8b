// The engine's lines, or its ranking of an opening's choices, in one form for showing.

import { moveName, percent } from "../common/words.js";
import { pointsOf, spellChoices } from "../game/choices.js";

/** @import { Analysis, Choice, Color, Line, Point, Position, Ranking } from "fivefold" */
/** @import { Marker } from "../common/scene.js" */

/**
 * @typedef {object} Advice
 * @property {Color} color Whose chances these are.
 * @property {number} chance
 * @property {string} effort
 * @property {Suggestion[]} suggestions
 * @property {Marker[]} markers
 */

/**
 * @typedef {object} Suggestion
 * @property {string} worth
 * @property {string} text
 * @property {{ first: Color, moves: Point[] }} [line]
 * @property {Choice[]} [choices]
 */

const COUNT = new Intl.NumberFormat("en", { notation: "compact" });

/**
 * @param {Position} position
 * @param {Analysis | Ranking} found
 * @returns {Advice}
 */
export function advice(position, found) {
  return "plans" in found ? onStep(position, found) : onMove(position, found);
}

/** @type {(position: Position, analysis: Analysis) => Advice} */
function onMove(position, { lines, to_move, depth, nodes }) {
  return {
    color: to_move,
    chance: lines[0].win_probability,
    effort: `depth ${depth} · ${COUNT.format(nodes)} nodes`,
    suggestions: lines.map((line) => ({
      worth: worthOf(line),
      text: line.line.map((point) => moveName(position, point)).join(" "),
      line: { first: to_move, moves: line.line },
    })),
    markers: lines.flatMap((line, rank) =>
      [line.move, ...line.mirrors].map((point) => marker(point, rank, line)),
    ),
  };
}

/** @type {(position: Position, ranking: Ranking) => Advice} */
function onStep(position, { plans, opening, nodes }) {
  return {
    color: opening.step?.chooser ?? position.to_move,
    chance: plans[0].win_probability,
    effort: `${COUNT.format(nodes)} nodes`,
    suggestions: plans.map(({ choices, win_probability }) => ({
      worth: percent(win_probability),
      text: spellChoices(position, choices),
      choices,
    })),
    // The best is drawn last, as several plans may begin alike.
    markers: plans
      .flatMap((plan, rank) =>
        plan.choices
          .slice(0, 1)
          .flatMap(pointsOf)
          .map((point) => marker(point, rank, plan)),
      )
      .reverse(),
  };
}

/** @param {Line} line */
function worthOf({ win_in, loss_in, win_probability }) {
  /** @param {number} plies */
  const moves = (plies) => Math.ceil(plies / 2);
  if (win_in !== null) {
    return `Wins in ${moves(win_in)}`;
  }
  return loss_in !== null ? `Loses in ${moves(loss_in)}` : percent(win_probability);
}

/** @type {(point: Point, rank: number, worth: { win_probability: number }) => Marker} */
function marker(point, rank, { win_probability }) {
  const text = String(Math.round(100 * win_probability));
  return { kind: rank === 0 ? "best" : "good", point, text };
}
