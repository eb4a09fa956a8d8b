// SGF for when the engine, which otherwise writes every file, is gone.

/** @import { Point } from "fivefold" */
/** @import { GameNode, GameTree } from "./tree.js" */

/** @typedef {[name: string, value: string | undefined]} Property One without a value is left out. */

const COORDINATES = "abcdefghijklmnopqrstuvwxyzABCDEF";
const RESULTS = { black: "B+", white: "W+", draw: "0" };
const MOVES = { black: "B", white: "W" };
/** @type {Record<string, Property>} */
const MARKS = { inaccuracy: ["DO", ""], mistake: ["BM", "1"], blunder: ["BM", "2"] };

/** @param {GameTree} tree */
export function rescueSgf(tree) {
  const parts = ["("];
  /** @type {(GameNode | string)[]} */
  const waiting = [")\n", tree.root];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (typeof next === "string") {
      parts.push(next);
      continue;
    }
    const { children } = next;
    parts.push(nodeText([...(next.parent ? [] : gameProperties(tree)), ...properties(next)]));
    for (const child of children.toReversed()) {
      waiting.push(...(children.length > 1 ? [")", child, "\n("] : [child]));
    }
  }
  return parts.join("");
}

/**
 * @param {GameTree} tree
 * @returns {Property[]}
 */
function gameProperties({ info, frame: { width, height }, root }) {
  /** @type {Property[]} */
  const stated = [
    ["FF", "4"],
    ["GM", "4"],
    ["CA", "UTF-8"],
    ["RU", info.rule ?? undefined],
    ["SZ", width === height ? `${width}` : `${width}:${height}`],
    ["EV", info.event || undefined],
    ["DT", info.date || undefined],
    ["PB", info.black || undefined],
    ["PW", info.white || undefined],
    ["RE", info.result ? RESULTS[info.result] : undefined],
    ["GC", info.reason && !root.property("RE") ? `Result: ${info.reason}` : undefined],
  ];
  return stated.filter(([name]) => root.property(name) === undefined);
}

/**
 * @param {GameNode} node
 * @returns {Property[]}
 */
function properties({ facts, children }) {
  const { setup, to_move, color, move, comment = "", time_ms, mark } = facts;
  /** @type {(name: string, points?: Point[]) => Property[]} */
  const each = (name, points = []) => points.map((point) => [name, pointText(point)]);
  const timed = [time_ms === undefined ? "" : `${time_ms}ms`, comment].filter(Boolean).join("\n");
  /** @type {Property[]} */
  const labels = children.flatMap(({ facts: { move, label } }) =>
    move && label ? [["LB", `${pointText(move)}:${label}`]] : [],
  );
  const stored = facts.properties ?? [];
  return [
    ...each("AE", setup?.empty),
    ...each("AB", setup?.black),
    ...each("AW", setup?.white),
    ["PL", to_move && MOVES[to_move]],
    [MOVES[color ?? "black"], move === undefined ? undefined : move ? pointText(move) : ""],
    ["N", facts.titled ? comment.split("\n")[0] : undefined],
    ["C", timed || undefined],
    ["HO", facts.highlighted ? "1" : undefined],
    MARKS[mark ?? ""] ?? ["BM", undefined],
    ...stored,
    ...labels.filter((label) => !stored.some((known) => String(known) === String(label))),
  ];
}

/** @param {Property[]} list */
function nodeText(list) {
  /** @type {Map<string, string>} */
  const values = new Map();
  for (const [name, value] of list) {
    if (value !== undefined) {
      values.set(name, `${values.get(name) ?? name}[${value.replace(/[\\\]]/g, "\\$&")}]`);
    }
  }
  return `;${[...values.values()].join("")}`;
}

/** @param {Point} point */
function pointText([x, y]) {
  return COORDINATES.charAt(x) + COORDINATES.charAt(y);
}
