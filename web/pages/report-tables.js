// The tables of a tournament's report.

import { html } from "../site/common/dom.js";
import { placeWith } from "./page.js";

/** @import { Child } from "../site/common/dom.js" */
/** @import { Report } from "./report.js" */

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function card(title, ...children) {
  return html("section", { className: "card" }, html("h2", {}, title), ...children);
}

/**
 * @param {"td" | "th"} tag
 * @param {Child[]} cells
 */
export function tableRow(tag, cells) {
  return html("tr", {}, ...cells.map((cell) => html(tag, {}, cell)));
}

/** @param {Child[][]} rows The headings first. */
export function table([headings = [], ...rows]) {
  const head = html("thead", {}, tableRow("th", headings));
  const body = html("tbody", {}, ...rows.map((cells) => tableRow("td", cells)));
  return html("div", { className: "scroller" }, html("table", {}, head, body));
}

/**
 * Each result is a link to its games.
 * @param {Report} report
 */
export function crosstable({ crosstable: [headings = [], ...rows], ranking }) {
  const linked = rows.map(([name = "", ...results], row) => [
    name,
    ...results.map((text, column) => linkToGames(text, ranking[row], ranking[column])),
  ]);
  return table([headings, ...linked]);
}

/** @param {string} results */
function linkToGames(results, engine = "", against = "") {
  if (!/\d/.test(results)) {
    return results;
  }
  const href = placeWith({ engine, against, winner: "", page: "", game: "", move: "" });
  const onclick = () => document.getElementById("games")?.scrollIntoView();
  return html("a", { href, onclick, title: `The games of ${engine} against ${against}` }, results);
}
