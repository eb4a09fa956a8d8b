// The card of a search that the player waits for, and may stop.

import { byId } from "../common/dom.js";

/**
 * @template T
 * @param {string} title
 * @param {(signal: AbortSignal, show: (share: number) => void) => Promise<T>} work
 */
export async function withProgress(title, work) {
  const card = byId("section", "task");
  const bar = byId("progress", "task-progress");
  const stop = new AbortController();
  byId("h2", "task-title").textContent = title;
  byId("button", "task-stop").onclick = () => stop.abort();
  bar.removeAttribute("value");
  card.hidden = false;
  bringIntoSight(card);
  try {
    return await work(stop.signal, (share) => bar.setAttribute("value", String(share)));
  } finally {
    card.hidden = true;
  }
}

/** @param {Element} card */
export function bringIntoSight(card) {
  const isTall = card.clientHeight > byId("main", "side").clientHeight / 2;
  card.scrollIntoView({ block: isTall ? "start" : "nearest" });
}
