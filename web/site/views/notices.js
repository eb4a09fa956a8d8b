// What the page has to tell the player.

import { button, byId } from "../common/dom.js";
import { capitalised } from "../common/words.js";

/** @import { Client } from "../engine/client.js" */

const SHOWN_MS = 9000;
let timer = 0;

/**
 * Shows a message in the open dialog, or else over the page.
 * @param {string} text
 * @param {() => void} [undo]
 */
export function say(text, undo) {
  const inDialog = document.querySelector("dialog[open] output");
  if (inDialog) {
    inDialog.textContent = text;
    return;
  }
  const undoing = () => {
    hush();
    undo?.();
  };
  byId("div", "notice").replaceChildren(
    text,
    ...(undo ? [button("Undo", undoing)] : []),
    button("×", hush, { ariaLabel: "Dismiss" }),
  );
  clearTimeout(timer);
  timer = window.setTimeout(hush, SHOWN_MS + 50 * text.length);
}

export function hush() {
  byId("div", "notice").replaceChildren();
}

/**
 * @param {unknown} error
 * @param {string} [context] Such as "Cannot open game.sgf".
 */
export function sayError(error, context) {
  const cause = error instanceof Error ? error.message : String(error);
  say(context ? `${context}: ${cause}.` : `${sentence(cause)}`);
}

/**
 * Begins with a capital, unless it begins with a point such as h8.
 * @param {string} text
 */
export function sentence(text) {
  return `${/^[a-z]+\d/.test(text) ? text : capitalised(text)}.`;
}

/**
 * Wraps work, so that its failure is told.
 * @template {unknown[]} Inputs
 * @param {(...inputs: Inputs) => unknown} work
 * @param {string} [context]
 * @returns {(...inputs: Inputs) => Promise<void>}
 */
export function telling(work, context) {
  return async (...inputs) => {
    try {
      await work(...inputs);
    } catch (error) {
      sayError(error, context);
    }
  };
}

/** @param {Client} engine */
export function showWhenGone(engine) {
  engine.on(["gone", "back"], () => {
    byId("span", "trouble").textContent = engine.trouble;
    byId("section", "gone").hidden = !engine.trouble;
  });
}
