// The moves and their variations. Only the line being looked at is written out in full, so that a
// library of any size is quick to draw.

import { button, byId, html, reveal } from "../common/dom.js";
import { toneOf } from "../common/graph.js";
import { moveName } from "../common/words.js";
import { commentaryByNode } from "./review.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Study } from "../game/study.js" */
/** @import { GameNode } from "../game/tree.js" */

const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };
/** Of more variations than this, only the first moves are shown. */
const FEW = 4;
/** Away from the position on the board, no more variations than this are. */
const MANY = 8;
const PREVIEW_MOVES = 5;
const PREVIEW_LETTERS = 70;

/** @param {Study} study */
export function mountMoveList(study) {
  const list = byId("div", "move-list");
  function draw() {
    const hadFocus = list.contains(document.activeElement);
    const parts = new Layout(study).line(study.tree.root, 0);
    const advice = study.isPlaying
      ? ""
      : "Click the board to make a move, or drop a game file here.";
    const isEmpty = study.tree.root.children.length === 0;
    list.replaceChildren(...parts, isEmpty ? html("p", { className: "faint" }, advice) : "");
    const current = list.querySelector("button[aria-current=true]");
    if (current instanceof HTMLElement) {
      reveal(list, current);
      if (hadFocus) {
        current.focus({ preventScroll: true });
      }
    }
  }
  study.on(["view", "note"], draw);
}

class Layout {
  #study;
  #path;
  #commentary;

  /** @param {Study} study */
  constructor(study) {
    this.#study = study;
    this.#path = new Set(study.cursor.path());
    this.#commentary = commentaryByNode(study);
  }

  /**
   * A line to its end, with the variations that branch from it.
   * @param {GameNode} first
   * @param {number} before How many moves come before it.
   * @returns {Child[]}
   */
  line(first, before) {
    const parts = [];
    let count = before;
    for (let node = /** @type {GameNode | undefined} */ (first); node; node = node.children[0]) {
      parts.push(...this.#node(node, count), ...comment(node));
      if (node !== first && node.parent && node.parent.children.length > 1) {
        parts.push(this.#variations(node.parent, count));
      }
      count += node.facts.color ? 1 : 0;
    }
    return parts;
  }

  /**
   * @param {GameNode} parent
   * @param {number} before
   */
  #variations(parent, before) {
    const { cursor } = this.#study;
    const all = parent.children.slice(1);
    const isNear = parent === cursor || parent === cursor.parent;
    const listed = all.filter((node, index) => isNear || index < MANY || this.#path.has(node));
    const parts = listed.flatMap((node) => {
      if (this.#path.has(node)) {
        return html("div", {}, ...this.line(node, before));
      }
      return all.length > FEW ? this.#node(node, before) : this.#preview(node, before);
    });
    if (listed.length < all.length) {
      const more = `${all.length - listed.length} more`;
      parts.push(button(more, () => this.#study.go(parent), { className: "faint", tabIndex: -1 }));
    }
    return html("div", { className: "variations" }, ...parts);
  }

  /**
   * @param {GameNode} first
   * @param {number} before
   */
  #preview(first, before) {
    const preview = html("div");
    /** @type {GameNode | undefined} */
    let node = first;
    for (let count = before; node && count < before + PREVIEW_MOVES; node = node.children[0]) {
      preview.append(...this.#node(node, count));
      count += node.facts.color ? 1 : 0;
    }
    preview.append(node ? "…" : "");
    return preview;
  }

  /**
   * @param {GameNode} node
   * @param {number} before
   * @returns {HTMLElement[]}
   */
  #node(node, before) {
    const { color, move, mark, label } = node.facts;
    const { cursor, tree } = this.#study;
    const element = button("", () => this.#study.go(node), {
      ariaCurrent: String(node === cursor),
    });
    // Tab stops once in the list, and the arrow keys go on from there.
    element.tabIndex = node === cursor ? 0 : -1;
    if (!color) {
      element.append(node.parent ? (node.children.length > 0 ? "·" : "End") : "Start");
      element.className = "faint";
      return node.parent || node.children.length > 0 ? [element] : [];
    }
    const reviewed = this.#commentary.get(node);
    const name = move === undefined ? "?" : moveName(tree.frame, move);
    const sign = reviewed?.sign ?? (mark ? SIGNS[mark] : "");
    element.className = toneOf(reviewed) || (mark === "blunder" ? "grave" : mark ? "marked" : "");
    element.append(html("small", { className: color }, String(before + 1)), ` ${name}${sign}`);
    element.append(label ? html("em", {}, ` ${shortened(label)}`) : "");
    return [element];
  }
}

/** @param {GameNode} node */
function comment({ facts: { comment } }) {
  return comment
    ? [html("span", { className: "comment" }, shortened(comment).replaceAll("\n", " · "))]
    : [];
}

/** @param {string} text */
function shortened(text) {
  return text.length > PREVIEW_LETTERS ? `${text.slice(0, PREVIEW_LETTERS)}…` : text;
}
