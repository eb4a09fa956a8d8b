// Changes to the game. The engine is asked about every move that it has not listed as legal.

import { isSameMove } from "../common/scene.js";
import { spellChoices } from "./choices.js";

/** @import { Choice, Move, Position } from "fivefold" */
/** @import { Client } from "../engine/client.js" */
/** @import { Study } from "./study.js" */
/** @import { GameNode } from "./tree.js" */

/**
 * Makes a move in the position on the board. It fails with the engine's reason.
 * @param {Study} study
 * @param {Client} engine
 * @param {Position} position
 * @param {Move} move
 */
export async function makeMove(study, engine, position, move) {
  const { signal } = study;
  const color = position.to_move;
  if (!position.legal.some((point) => isSameMove(point, move))) {
    await engine.ask("position", study.given([{ color, move }])).catch((error) => {
      throw new Error(error.message.replace(/^move \d+: /, ""));
    });
  }
  if (!signal.aborted) {
    addMoves(study, [{ color, move }]);
  }
}

/**
 * Adds the side line on the board to the game, and then these moves.
 * @param {Study} study
 * @param {Study["imagined"]} moves
 */
export function addMoves(study, moves = []) {
  let node = study.base;
  let isNew = false;
  for (const { color, move } of [...study.imagined, ...moves]) {
    isNew ||= !node.childWith(move);
    if (node === study.tree.end && node.facts.color) {
      study.tree.seal();
    }
    node = node.play(color, move);
  }
  if (isNew) {
    study.edited(node);
  } else {
    study.go(node);
  }
}

/**
 * Takes steps of the opening rule, at the end of the main line.
 * @param {Study} study
 * @param {Client} engine
 * @param {Choice[]} choices
 * @param {AbortSignal} signal
 */
export async function makeChoices(study, engine, choices, signal) {
  const { tree } = study;
  // biome-ignore lint/suspicious/noThenProperty: the request's field has the name of `--then`.
  const after = await engine.ask("position", { tree: tree.lineTo(tree.end), then: choices });
  if (signal.aborted) {
    return;
  }
  const made = tree.end.path().filter(({ facts }) => facts.color).length;
  for (const [index, move] of [...after.moves.entries()].slice(made)) {
    tree.end.play(index % 2 === 0 ? "black" : "white", move);
  }
  recordChoices(study, after.opening?.choices ?? []);
}

/**
 * @param {Study} study
 * @param {Choice[]} choices
 */
export function recordChoices(study, choices) {
  study.tree.root.setProperty("OC", spellChoices(study.tree.frame, choices));
  study.edited(study.tree.end);
}

/**
 * Removes a node and all that follows it, and returns the way to undo that.
 * @param {Study} study
 * @param {GameNode} node
 * @param {GameNode} parent
 */
export function removeNode(study, node, parent) {
  const index = parent.children.indexOf(node);
  parent.children.splice(index, 1);
  study.edited(parent);
  return () => {
    parent.children.splice(index, 0, node);
    study.edited(node);
  };
}

/**
 * Adds a review's comments, marks and variations to the line that was reviewed.
 * @param {GameNode[]} line From the root.
 * @param {GameNode | undefined} annotated The root of the reviewed copy.
 */
export function mergeReview(line, annotated) {
  let copy = annotated;
  for (const node of line) {
    const [next, ...variations] = copy?.children ?? [];
    mergeNotes(node, copy);
    for (const variation of variations) {
      graft(node, variation);
    }
    copy = next;
  }
}

/**
 * @param {GameNode} parent
 * @param {GameNode} branch
 */
function graft(parent, branch) {
  const { color = "black", move = null } = branch.facts;
  const node = parent.play(color, move);
  mergeNotes(node, branch);
  for (const child of branch.children) {
    graft(node, child);
  }
}

/**
 * @param {GameNode} node
 * @param {GameNode | undefined} other
 */
function mergeNotes({ facts }, other) {
  const { comment = "", mark = facts.mark } = other?.facts ?? {};
  if (comment && !facts.comment?.includes(comment)) {
    facts.comment = `${facts.comment ?? ""}\n${comment}`.trim();
  }
  facts.mark = mark;
}
