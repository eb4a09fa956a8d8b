// Solving the position on the board, and trying defences against the proof.

import { byId, onKeys } from "../common/dom.js";
import { markers, opponentOf } from "../common/scene.js";
import { COLOR_NAMES, moveName } from "../common/words.js";
import { GameTree } from "../game/tree.js";
import { telling } from "./notices.js";
import { bringIntoSight, withProgress } from "./task.js";

/** @import { Point, Solution } from "fivefold" */
/** @import { SideLine } from "../game/study.js" */
/** @import { GameNode } from "../game/tree.js" */
/** @import { App } from "./app.js" */

export class ProofView {
  #app;
  /** @type {{ at: GameNode, solution: Solution } | null} */
  #solved = null;
  /** @type {GameNode[]} Each attack of the trial so far, with the defences that its proof lists. */
  #attacks = [];

  /** @param {App} app */
  constructor(app) {
    const { study, engine } = app;
    const solve = byId("button", "solve");
    this.#app = app;
    solve.onclick = telling(() => this.#solve(), "Cannot solve");
    byId("button", "proof-line").onclick = () => this.#showMainLine();
    byId("button", "proof-defend").onclick = () => this.#beginTrial();
    onKeys({ s: () => study.isPlaying || solve.click() });
    study.on(["view", "position"], () => this.#show());
    engine.on(["busy", "idle"], () => this.#show());
  }

  async #solve() {
    const { study, engine } = this.#app;
    const { signal, cursor } = study;
    const fields = { ...study.given(), proof: true };
    const solution = await withProgress("Looking for a forced win…", (stop) =>
      engine.task("solve", fields, { signal: AbortSignal.any([signal, stop]) }),
    );
    if (!signal.aborted) {
      this.#solved = { at: cursor, solution };
      this.#show();
      bringIntoSight(byId("section", "proof"));
    }
  }

  #show() {
    const { study, engine, stage } = this.#app;
    const { position, sideLine, cursor } = study;
    const isOpen = !sideLine && !study.problem && !position?.result;
    byId("button", "solve").disabled = !isOpen || engine.isBusy;
    const solution = this.#solved?.at === cursor ? this.#solved.solution : null;
    byId("section", "proof").hidden = !solution;
    if (!solution) {
      return;
    }
    const isTrial = sideLine?.source === this;
    byId("p", "proof-text").textContent = isTrial
      ? this.#prompt(solution)
      : this.#verdict(solution);
    byId("div", "proof-actions").hidden = solution.result !== "win";
    byId("button", "proof-line").ariaPressed = String(sideLine?.source === solution);
    byId("button", "proof-defend").ariaPressed = String(isTrial);
    if (!sideLine && solution.move) {
      stage.mark("advice", markers("hint", [solution.move]));
    }
    if (isTrial && sideLine.shown % 2 === 1 && position && !position.result) {
      const listed = this.#attacks[sideLine.shown >> 1]?.children ?? [];
      const points = listed.flatMap(({ facts: { move } }) => (move ? [move] : []));
      stage.mark("advice", markers("allowed", points));
    }
  }

  /** @param {Solution} solution */
  #verdict({ result, to_move, move }) {
    const attacker = COLOR_NAMES[to_move];
    return {
      win: `${attacker} wins by force, starting at ${moveName(this.#app.study.tree.frame, move)}.`,
      none: `${attacker} has no win by a chain of threats.`,
      unknown: `No forced win for ${attacker} was found in the time. There may still be one.`,
    }[result];
  }

  /** @param {Solution} solution */
  #prompt({ to_move }) {
    return this.#app.study.position?.result
      ? `${COLOR_NAMES[to_move]} has five. Step back to try another defence.`
      : `Defend as ${COLOR_NAMES[opponentOf(to_move)]} anywhere. The dots are the likeliest tries.`;
  }

  #showMainLine() {
    if (this.#solved) {
      const { at, solution } = this.#solved;
      const { to_move: first, line: moves } = solution;
      this.#app.study.showLine({ source: solution, from: at, first, moves, shown: 1 });
    }
  }

  #beginTrial() {
    const attack = firstAttack(this.#solved?.solution);
    if (this.#solved && attack) {
      const { at, solution } = this.#solved;
      const onPoint = (/** @type {Point} */ point) => this.#defend(point);
      const line = {
        source: this,
        from: at,
        first: solution.to_move,
        moves: [],
        shown: 0,
        onPoint,
      };
      this.#attack(line, attack);
    }
  }

  /**
   * @param {SideLine} line It ends where the attacker is to move.
   * @param {GameNode} attack
   */
  #attack(line, attack) {
    const moves = [...line.moves, attack.facts.move ?? null];
    this.#attacks[line.moves.length >> 1] = attack;
    this.#app.study.showLine({ ...line, moves, shown: moves.length });
  }

  /** @param {Point} point */
  async #defend(point) {
    const { study, engine } = this.#app;
    const { sideLine, signal } = study;
    if (!sideLine || sideLine.shown % 2 === 0) {
      study.step(1);
      return;
    }
    await engine.ask("position", study.given([{ color: opponentOf(sideLine.first), move: point }]));
    if (signal.aborted) {
      return;
    }
    const moves = [...sideLine.moves.slice(0, sideLine.shown), point];
    const line = { ...sideLine, moves, shown: moves.length };
    study.showLine(line);
    const listed = this.#attacks[sideLine.shown >> 1]?.childWith(point)?.children[0];
    const answer = listed ?? (await this.#solveAgain());
    if (answer) {
      this.#attack(line, answer);
    }
  }

  /** A proof lists only the defences that matter, and gives each position's answer once. */
  async #solveAgain() {
    const { study, engine } = this.#app;
    const { signal } = study;
    const solution = await engine.task("solve", { ...study.given(), proof: true }, { signal });
    if (!signal.aborted && solution.result !== "win") {
      throw new Error("the solver did not find the answer to that defence in time");
    }
    return signal.aborted ? undefined : firstAttack(solution);
  }
}

/** @param {Solution | undefined} solution */
function firstAttack(solution) {
  return solution?.proof ? new GameTree(solution.proof).root.children[0] : undefined;
}
