// The open game, and the position of it that the board shows. Every view follows this.

import { opponentOf } from "../common/scene.js";
import { within } from "../common/stepper.js";
import { Emitter } from "./emitter.js";
import { GameTree } from "./tree.js";

/** @import { Color, Move, Point, Position, Tree } from "fivefold" */
/** @import { Commentary } from "../common/commentary.js" */
/** @import { Client } from "../engine/client.js" */
/** @import { MatchState } from "./match.js" */
/** @import { Facts, GameNode } from "./tree.js" */

/**
 * Moves that are shown on the board, but are not part of the game.
 * @typedef {object} SideLine
 * @property {unknown} source What shows it, such as a remark.
 * @property {GameNode} from
 * @property {Color} first
 * @property {Move[]} moves
 * @property {number} shown
 * @property {(point: Point) => Promise<void>} [onPoint] In place of adding a move to the game.
 */

/** @typedef {{ end: GameNode, commentary: Commentary, annotated: Tree }} Review */

/**
 * @typedef {object} OpenGame
 * @property {GameTree} tree
 * @property {GameNode} [cursor]
 * @property {string} [name] Of its file.
 * @property {MatchState | null} [match]
 * @property {Review | null} [review]
 */

/**
 * `open`: another game. `edit`: its tree has changed. `note`: anything else that is kept with it
 * has. `view`: the board shows another position. `position`: the engine has described that one.
 * @extends {Emitter<"open" | "edit" | "note" | "view" | "position">}
 */
export class Study extends Emitter {
  tree = new GameTree({ nodes: [] });
  cursor = this.tree.root;
  name = "";
  /** @type {MatchState | null} */
  match = null;
  /** @type {Review | null} */
  review = null;
  /** @type {SideLine | null} */
  sideLine = null;
  /** @type {Position | null} */
  position = null;
  /** Why the engine cannot describe the position. */
  problem = "";
  #engine;
  #view = new AbortController();
  #described = Promise.resolve();

  /** @param {Client} engine */
  constructor(engine) {
    super();
    this.#engine = engine;
    engine.on(["back"], () => this.refresh());
  }

  /** Aborted once the board shows another position, so that no late answer is drawn on that. */
  get signal() {
    return this.#view.signal;
  }

  /** Whether a game is being played, in which the engine's help would spoil it. */
  get isPlaying() {
    return this.match !== null && !this.match.isOver;
  }

  /** @param {OpenGame} game */
  open({ tree, cursor = tree.end, name = "", match = null, review = null }) {
    Object.assign(this, { tree, cursor, name, match, review, sideLine: null });
    this.emit("open");
    this.go(cursor);
  }

  /** @param {GameNode} node */
  go(node) {
    for (const passed of node.path()) {
      if (passed.parent) {
        passed.parent.visited = passed;
      }
    }
    this.cursor = node;
    this.sideLine = null;
    this.refresh();
  }

  /**
   * To be called after a change to the tree.
   * @param {GameNode} cursor
   */
  edited(cursor = this.cursor) {
    this.tree.updateResult();
    // Undo would now cut off what has been added since the game.
    if (this.match?.isOver) {
      this.match.turns = [];
    }
    if (this.review?.end.address().includes(-1)) {
      this.review = null;
    }
    this.go(cursor);
    this.emit("edit");
  }

  /** @param {number} moves Back, if it is below zero. */
  step(moves) {
    if (this.sideLine) {
      const { shown, moves: line } = this.sideLine;
      this.showLine({ ...this.sideLine, shown: within(shown + moves, line.length) });
      return;
    }
    const line = this.cursor.line();
    const target = line[within(line.indexOf(this.cursor) + moves, line.length - 1)];
    if (target && target !== this.cursor) {
      this.go(target);
    }
  }

  /** @param {SideLine} sideLine */
  showLine(sideLine) {
    this.sideLine = sideLine;
    this.refresh();
  }

  leaveLine() {
    if (this.sideLine) {
      this.go(this.cursor);
    }
  }

  /** The last node of the game that the board shows. */
  get base() {
    return this.sideLine?.from ?? this.cursor;
  }

  /**
   * The moves that the board shows after that.
   * @returns {(Facts & { color: Color, move: Move })[]}
   */
  get imagined() {
    const { first = "black", moves = [], shown = 0 } = this.sideLine ?? {};
    const colorAt = (/** @type {number} */ index) => (index % 2 ? opponentOf(first) : first);
    return moves.slice(0, shown).map((move, index) => ({ color: colorAt(index), move }));
  }

  /**
   * The fields that give the engine the position on the board.
   * @param {Facts[]} more
   */
  given(more = []) {
    return { tree: this.tree.lineTo(this.base, [...this.imagined, ...more]) };
  }

  /** The engine's description, once it has come; none if it cannot, or the board has moved on. */
  async described() {
    const { signal } = this;
    await this.#described;
    return signal.aborted ? null : this.position;
  }

  refresh() {
    this.#view.abort();
    this.#view = new AbortController();
    this.position = null;
    this.problem = "";
    this.#described = this.#describe(this.signal);
    this.emit("view");
  }

  /** @param {AbortSignal} signal */
  async #describe(signal) {
    const answer = await this.#engine.ask("position", this.given()).then(
      (position) => ({ position, problem: "" }),
      (error) => ({ position: null, problem: error.message }),
    );
    if (!signal.aborted) {
      Object.assign(this, answer);
      this.emit("position");
    }
  }
}
