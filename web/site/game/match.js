// A game that is being played: whose turn it is, the engine's moves, the clock and the result.

import { opponentOf } from "../common/scene.js";
import { Clock } from "./clock.js";
import { makeChoices } from "./edits.js";
import { Emitter } from "./emitter.js";

/** @import { Color, Position } from "fivefold" */
/** @import { Client } from "../engine/client.js" */
/** @import { Seat, Times } from "./clock.js" */
/** @import { Study } from "./study.js" */

/** @typedef {{ name: string, level: number | null }} Player A person has no level. */

/**
 * A moment when a person was to act, to which undo returns.
 * @typedef {{ nodes: number, choices: string, left: [number, number] | undefined }} Turn
 */

/**
 * @typedef {object} MatchState
 * @property {[Player, Player]} players By seat.
 * @property {Times | null} times
 * @property {Turn[]} turns
 * @property {boolean} isSwapped
 * @property {boolean} isOver
 */

/** A reply that comes sooner is easily missed. */
const PAUSE_MS = 300;
/** With less on its clock, the engine does not pause. */
const HURRY_MS = 20_000;
const TICK_MS = 100;

/** @extends {Emitter<"turn" | "tick">} */
export class Match extends Emitter {
  /** @type {Clock | null} */
  clock = null;
  /** @type {Seat | null} Who is to act; nobody while that is being found out. */
  seat = null;
  /** Settles once the turn has been found out, and its clock runs. */
  ready = Promise.resolve();
  #study;
  #engine;
  #onError;
  #turn = new AbortController();

  /**
   * @param {Study} study
   * @param {Client} engine
   * @param {(error: unknown) => void} onError
   */
  constructor(study, engine, onError) {
    super();
    this.#study = study;
    this.#engine = engine;
    this.#onError = onError;
    study.on(["open"], () => this.#begin());
    study.on(["edit"], () => this.#nextTurn());
    engine.on(["back"], () => this.#nextTurn());
    engine.on(["gone"], () => this.clock?.stop());
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** @param {Color} color */
  seatOf(color) {
    return (color === "white") === (this.#study.match?.isSwapped ?? false) ? 0 : 1;
  }

  /**
   * Whether a person may act in the position on the board, which this describes.
   * @param {Position} position
   */
  isPersonsTurn(position) {
    const { match, cursor, tree, sideLine } = this.#study;
    const isLive = cursor === tree.end && !sideLine && !position.result;
    return isLive && match?.players[seatToAct(position)].level === null;
  }

  get canUndo() {
    const turns = this.#study.match?.turns ?? [];
    return turns.some((turn) => !this.#isNow(turn));
  }

  /** Goes back to the last time that a person was to act. */
  undo() {
    const { match, tree } = this.#study;
    const turn = match?.turns.findLast((it) => !this.#isNow(it));
    const end = turn && tree.end.path()[turn.nodes - 1];
    if (!match || !turn || !end) {
      return;
    }
    match.turns.length = match.turns.indexOf(turn);
    match.isOver = false;
    this.clock?.stop();
    if (match.times && turn.left) {
      match.times.left = turn.left;
    }
    end.children = [];
    tree.root.setProperty("OC", turn.choices);
    tree.setResult(null);
    this.#study.edited(end);
  }

  /** For the person who plays the engine, or else for the one who is to act. */
  resign() {
    const levels = this.#study.match?.players.map(({ level }) => level) ?? [];
    const loser = levels[0] ? 1 : levels[1] ? 0 : this.seat;
    if (loser !== null) {
      this.#lose(loser, "resignation");
    }
  }

  /** Leaves the game without a result, and returns the way to go on with it. */
  abandon() {
    const study = this.#study;
    const { match, tree } = study;
    this.clock?.stop();
    study.match = null;
    study.edited();
    return () => {
      study.match = match;
      study.edited(tree.end);
    };
  }

  #begin() {
    const times = this.#study.match?.times;
    this.clock = times ? new Clock(times) : null;
    this.#nextTurn();
  }

  #nextTurn() {
    this.#turn.abort();
    this.#turn = new AbortController();
    this.seat = null;
    this.emit("turn");
    const { match } = this.#study;
    if (match && !match.isOver) {
      this.ready = this.#beginTurn(match, this.#turn.signal).catch(this.#onError);
    }
  }

  /**
   * @param {MatchState} match
   * @param {AbortSignal} signal
   */
  async #beginTurn(match, signal) {
    const { tree } = this.#study;
    const position = await this.#engine.ask("position", { tree: tree.lineTo(tree.end) });
    if (signal.aborted) {
      return;
    }
    match.isSwapped = position.opening?.swapped ?? false;
    tree.info.black = match.players[this.seatOf("black")].name;
    tree.info.white = match.players[this.seatOf("white")].name;
    if (position.result) {
      this.#finish(position.result, position.five ? "five" : "");
      return;
    }
    const seat = seatToAct(position);
    const { level } = match.players[seat];
    this.seat = seat;
    this.clock?.press(seat);
    if (level === null && !this.#isNow(match.turns.at(-1))) {
      match.turns.push({ ...this.#now(), left: match.times ? [...match.times.left] : undefined });
    }
    this.#study.emit("note");
    this.emit("turn");
    if (level !== null) {
      this.#playFor(seat, level, position, signal).catch(this.#onError);
    }
  }

  /**
   * @param {Seat} seat
   * @param {number} level
   * @param {Position} position
   * @param {AbortSignal} signal
   */
  async #playFor(seat, level, position, signal) {
    const { tree } = this.#study;
    const left = this.clock ? Math.ceil(this.clock.left(seat)) : undefined;
    const times = { time_left_ms: left, increment_ms: this.clock?.times.increment };
    const fields = { tree: tree.lineTo(tree.end), ...times };
    const isHurried = left !== undefined && left < HURRY_MS;
    const pause = new Promise((resolve) => setTimeout(resolve, isHurried ? 0 : PAUSE_MS));
    if (position.opening?.step) {
      const { choices } = await this.#engine.task("choose", fields, { signal });
      await pause;
      if (!signal.aborted) {
        await makeChoices(this.#study, this.#engine, choices, signal);
      }
      return;
    }
    const { move } = await this.#engine.task("move", { ...fields, level }, { signal });
    await pause;
    if (!signal.aborted) {
      this.#study.edited(tree.end.play(position.to_move, move));
    }
  }

  #tick() {
    const seat = this.clock?.running ?? null;
    if (seat === null) {
      return;
    }
    this.emit("tick");
    if (this.clock?.left(seat) === 0) {
      this.#lose(seat, "time");
    }
  }

  /**
   * @param {Seat} seat
   * @param {string} reason
   */
  #lose(seat, reason) {
    this.#finish(opponentOf(this.seatOf("black") === seat ? "black" : "white"), reason);
  }

  /**
   * @param {Color | "draw"} result
   * @param {string} reason
   */
  #finish(result, reason) {
    const study = this.#study;
    if (study.match) {
      study.match.isOver = true;
      study.tree.setResult(result, reason);
      this.clock?.stop();
      this.#nextTurn();
      study.go(study.tree.end);
      study.emit("note");
    }
  }

  #now() {
    const { tree } = this.#study;
    return { nodes: tree.end.path().length, choices: tree.root.property("OC") ?? "" };
  }

  /** @param {Turn | undefined} turn */
  #isNow(turn) {
    const { nodes, choices } = this.#now();
    return this.#study.isPlaying && turn?.nodes === nodes && turn.choices === choices;
  }
}

/**
 * @param {Position} position
 * @returns {Seat}
 */
function seatToAct({ opening, to_move }) {
  const color = opening?.step?.chooser ?? to_move;
  return (color === "white") === (opening?.swapped ?? false) ? 0 : 1;
}
