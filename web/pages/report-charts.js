// The charts of a tournament's report.

import { html, svg } from "../site/common/dom.js";
import { card } from "./report-tables.js";

/** @import { Report } from "./report.js" */

/** @typedef {(value: number) => number} Scale */

const CHART_WIDTH = 440;
const RIGHT = CHART_WIDTH - 20;

/** @param {Report} report */
export function ratingChart({ standings: { engines, anchors } }) {
  const ROW = 44;
  const ranked = engines.toSorted((one, other) => other.rating.elo - one.rating.elo);
  const low = Math.min(...ranked.map(({ rating }) => rating.elo_low));
  const high = Math.max(...ranked.map(({ rating }) => rating.elo_high));
  const x = scale(low, high, 20, RIGHT);
  const bottom = ROW * ranked.length;
  // A name has the whole width, since those of two versions may differ only at the end.
  const rows = ranked.flatMap(({ name, rating }, rank) => {
    const y = ROW * rank + 30;
    return [
      svg("text", { x: 0, y: y - 17 }, name),
      svg("line", { class: "data", x1: x(rating.elo_low), x2: x(rating.elo_high), y1: y, y2: y }),
      svg("circle", { cx: x(rating.elo), cy: y, r: 5 }, svg("title", {}, rating.elo.toFixed(0))),
    ];
  });
  const origin = anchors ? `on the scale of ${Object.keys(anchors).join(", ")}` : "from the mean";
  return card(
    "Ratings",
    html("p", { className: "faint" }, `Elo ${origin}, with 95% intervals.`),
    chart(bottom + 24, "The ratings", [...ticks(low, high, x, bottom), ...rows]),
  );
}

/**
 * @param {Report} report
 * @returns {HTMLElement[]}
 */
export function sprtChart({ standings: { sprt }, path, verdict }) {
  if (!sprt || !verdict) {
    return [];
  }
  const values = [sprt.lower, sprt.upper, ...path.map(([, llr]) => llr)];
  const x = scale(0, sprt.pairs, 66, RIGHT);
  const y = scale(Math.min(...values), Math.max(...values), 170, 10);
  /** @type {(llr: number, style: string, name: string) => Element[]} */
  const level = (llr, style, name) => [
    svg("line", { class: style, x1: x(0), x2: RIGHT, y1: y(llr), y2: y(llr) }),
    svg("text", { class: "end", x: 60, y: y(llr) }, `${name} ${llr.toFixed(2)}`),
  ];
  const points = path.map(([pairs, llr]) => [x(pairs), y(llr)]);
  const [cx = 0, cy = 0] = points.at(-1) ?? [];
  const parts = [
    ...ticks(0, sprt.pairs, x, 180),
    ...level(sprt.upper, "h1", "H1"),
    ...level(0, "axis", ""),
    ...level(sprt.lower, "h0", "H0"),
    svg("polyline", { class: "data", points: points.join(" ") }),
    svg("circle", { cx, cy, r: 5 }),
  ];
  const caption = html("p", { className: "faint" }, verdict.figures);
  return [card("The evidence, pair by pair", caption, chart(204, "The path of the SPRT", parts))];
}

/**
 * @param {number} height
 * @param {string} label
 * @param {Element[]} parts
 */
function chart(height, label, parts) {
  const viewBox = `0 0 ${CHART_WIDTH} ${height}`;
  return svg("svg", { class: "chart", viewBox, role: "img", "aria-label": label }, ...parts);
}

/**
 * Maps the range from `low` to `high` onto that from `start` to `end`.
 * @type {(low: number, high: number, start: number, end: number) => Scale}
 */
function scale(low, high, start, end) {
  return (value) => start + ((value - low) / (high - low || 1)) * (end - start);
}

/**
 * Upright lines at some round values between `low` and `high`.
 * @type {(low: number, high: number, x: Scale, bottom: number) => Element[]}
 */
function ticks(low, high, x, bottom) {
  const rough = Math.max((high - low) / 7, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const parts = [];
  for (let value = Math.ceil(low / step) * step; value <= high; value += step) {
    parts.push(svg("line", { class: "axis", x1: x(value), x2: x(value), y1: 0, y2: bottom }));
    parts.push(svg("text", { class: "tick", x: x(value), y: bottom + 12 }, String(value)));
  }
  return parts;
}
