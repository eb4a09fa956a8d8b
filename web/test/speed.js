// Times how long the board takes to show what a person did. It needs an idle machine, and release
// builds of the program and the site, named as in hosts.js.

import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { everywhere } from "./browser.js";
import { fivefold, SCRATCH } from "./hosts.js";

const CLICKS = 21;
/** The ways on from each position of the library, which make 1.1 million moves. */
const BRANCHES = 10;
const PLIES = 6;

/** The milliseconds from an event to the first frame in which `selector` has text like `pattern`. */
async function wait(you, { event, selector, pattern = /^/ }, act) {
  const watch = ([event, selector, pattern]) => {
    const isShown = () => {
      const element = document.querySelector(selector);
      return element && pattern.test(element.textContent);
    };
    window.waited = new Promise((resolve) => {
      const look = (start) =>
        requestAnimationFrame(() => (isShown() ? resolve(performance.now() - start) : look(start)));
      addEventListener(event, ({ timeStamp }) => look(timeStamp), { capture: true, once: true });
    });
  };
  await you.page.evaluate(watch, [event, selector, pattern]);
  await act();
  return you.page.evaluate(() => window.waited);
}

/** Prints the median of the times that a scene gives. */
function time(name, scene) {
  const report = async (you) => {
    const times = [];
    for await (const milliseconds of scene(you)) {
      times.push(milliseconds);
    }
    times.sort((a, b) => a - b);
    console.log(`${name}: ${times[times.length >> 1].toFixed(0)} ms`);
  };
  everywhere(name, report, ["desktop"]);
}

/** Each ply has a row of its own, so no line has a five. */
function variations(ply) {
  const letter = (index) => String.fromCharCode("a".charCodeAt(0) + index);
  const rest = ply + 1 < PLIES ? variations(ply + 1) : "";
  const move = (_, x) => `(;${"BW"[ply % 2]}[${letter(x)}${letter(ply)}]${rest})`;
  return Array.from({ length: BRANCHES }, move).join("");
}

time("Painting a clicked stone", async function* (you) {
  await you.point("h8 i9");
  for (let click = 0; click < CLICKS; click++) {
    await you.reads("#analysis h2", /^Black/);
    const stone = { event: "click", selector: ".board .stone[data-at=j10]" };
    yield await wait(you, stone, () => you.point("j10"));
    await you.press("Undo");
    await you.counts(".stone", 2);
  }
});

time("Judging a move in a problem", async function* (you) {
  await you.press("Problems");
  for (let click = 0; click < CLICKS; click++) {
    await you.reads("#standing", /to play/);
    const verdict = { event: "click", selector: "#standing", pattern: /^That / };
    yield await wait(you, verdict, () => you.point("a1"));
    await you.press("Try again");
  }
});

time("Opening a large .lib", async function* (you) {
  writeFileSync(join(SCRATCH, "tree.sgf"), `(;GM[4]RU[4]SZ[15]${variations(0)})`);
  fivefold("convert", "tree.sgf", "-o", "tree.lib", "--force");
  await you.press("Open");
  const moves = { event: "change", selector: ".board .next, .board .stone" };
  yield await wait(you, moves, () => you.choose(join(SCRATCH, "tree.lib")));
});
