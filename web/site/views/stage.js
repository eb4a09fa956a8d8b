// The board and its steps, kept in step with the study.

import { Board } from "../common/board.js";
import { byId } from "../common/dom.js";
import { Stepper } from "../common/stepper.js";
import { stonesOf } from "../game/stones.js";
import { movesOf } from "../game/tree.js";

/** @import { Marker, Stone } from "../common/scene.js" */
/** @import { Study } from "../game/study.js" */

/** From the bottom up. */
const LAYERS = /** @type {const} */ (["heat", "steps", "lines", "advice", "game", "book"]);

export class Stage {
  board = new Board();
  /** @type {Stone[]} Those on the board. */
  stones = [];
  /** @type {Stone[] | null} Shown in place of the game, while a position is being set up. */
  #draft = null;
  /** @type {Map<string, Marker[]>} */
  #layers = new Map();
  #study;
  #stepper;

  /** @param {Study} study */
  constructor(study) {
    this.#study = study;
    this.#stepper = new Stepper(
      (moves) => study.step(moves),
      () => study.leaveLine(),
    );
    byId("div", "board").append(this.board.element);
    byId("div", "steps").append(this.#stepper.element);
    study.on(["view"], () => this.#changePosition());
    study.on(["position"], () => this.#describe());
  }

  /**
   * Markers last until the board shows another position.
   * @param {typeof LAYERS[number]} layer
   * @param {Marker[]} markers
   */
  mark(layer, markers) {
    this.#layers.set(layer, markers);
    this.#drawMarkers();
  }

  /** @param {Stone[] | null} stones */
  showDraft(stones) {
    this.#draft = stones;
    this.#drawStones();
    this.#drawMarkers();
  }

  #changePosition() {
    const { cursor, sideLine } = this.#study;
    const shown = sideLine?.shown ?? movesOf(cursor.path()).length;
    const length = (sideLine?.moves ?? movesOf(cursor.line())).length;
    this.#stepper.show(shown, length, sideLine !== null);
    this.#layers.clear();
    this.#drawStones();
    this.mark("game", this.#continuations());
  }

  #describe() {
    const { forbidden = [], labels = [], to_move, five, result } = this.#study.position ?? {};
    const fouls = to_move === "black" && !result ? forbidden : [];
    const known = this.#continuations();
    const unknown = labels.filter(({ point }) => !this.#study.cursor.childWith(point));
    this.mark("game", [
      ...known,
      ...fouls.map((point) => /** @type {Marker} */ ({ kind: "forbidden", point })),
      ...unknown.map(({ point, label }) => labelMarker(point, label)),
    ]);
    if (five) {
      this.#drawStones();
    }
  }

  /** @returns {Marker[]} */
  #continuations() {
    const { cursor, sideLine } = this.#study;
    return (sideLine ? [] : cursor.children).flatMap(({ facts: { move, label } }) =>
      move ? [{ kind: "next", point: move }, ...(label ? [labelMarker(move, label)] : [])] : [],
    );
  }

  #drawStones() {
    const { tree, base, imagined, position } = this.#study;
    const played = base.path().map(({ facts }) => facts);
    this.stones = this.#draft ?? stonesOf([...played, ...imagined], played.length);
    this.board.show(tree.frame, this.stones, this.#draft ? [] : position?.winning_line);
  }

  #drawMarkers() {
    this.board.mark(this.#draft ? [] : LAYERS.flatMap((layer) => this.#layers.get(layer) ?? []));
  }
}

/**
 * @param {Marker["point"]} point
 * @param {string} label
 * @returns {Marker}
 */
function labelMarker(point, label) {
  return { kind: "label", point, text: [...label].slice(0, 5).join("") };
}
