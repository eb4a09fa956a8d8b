// The board and its steps, kept in step with the study.

import { Board } from "../common/board.js";
import { byId } from "../common/dom.js";
import { fitted, markers } from "../common/scene.js";
import { Stepper } from "../common/stepper.js";
import { stonesOf } from "../game/stones.js";
import { movesOf } from "../game/tree.js";

/** @import { Marker, Stone } from "../common/scene.js" */
/** @import { Study } from "../game/study.js" */

/** From the bottom up. */
const LAYERS = /** @type {const} */ ([
  "heat",
  "steps",
  "game",
  "advice",
  "lines",
  "labels",
  "book",
]);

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
   * @param {Marker[]} drawn
   */
  mark(layer, drawn) {
    this.#layers.set(layer, drawn);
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
    this.#markGame();
  }

  #describe() {
    this.#markGame();
    if (this.#study.position?.five) {
      this.#drawStones();
    }
  }

  /** The game's next moves, its labels, and the points that are forbidden. */
  #markGame() {
    const { cursor, sideLine, position } = this.#study;
    const next = (sideLine ? [] : cursor.children).flatMap(({ facts: { move, label } }) =>
      move ? [{ point: move, label }] : [],
    );
    const isBlacksTurn = position?.to_move === "black" && !position.result;
    const fouls = isBlacksTurn ? position.forbidden : [];
    const others = position?.labels.filter(({ point }) => !cursor.childWith(point)) ?? [];
    this.#layers.set("game", [
      ...markers(
        "next",
        next.map(({ point }) => point),
      ),
      ...markers("forbidden", fouls),
    ]);
    this.mark("labels", [...next, ...others].flatMap(labelMarkers));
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
 * @param {{ point: Marker["point"], label: string | undefined }} labelled
 * @returns {Marker[]}
 */
function labelMarkers({ point, label }) {
  return label ? [{ kind: "label", point, text: fitted(label) }] : [];
}
