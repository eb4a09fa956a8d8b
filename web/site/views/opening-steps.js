// The steps of an opening rule: swapping, naming a count, offering and keeping.

import { button, byId, html } from "../common/dom.js";
import { isSameMove, markers } from "../common/scene.js";
import { pointsOf } from "../game/choices.js";
import { makeChoices, recordChoices } from "../game/edits.js";
import { telling } from "./notices.js";

/** @import { Choice, Move, Opening, Point, Position } from "fivefold" */
/** @import { Marker } from "../common/scene.js" */
/** @import { App } from "./app.js" */

/** @typedef {NonNullable<Opening["step"]>} Step */

/** More legal points than this are not marked, as they are nearly the whole board. */
const MOST_MARKED = 81;
/** Numbers would be taken for those of moves. */
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export class OpeningSteps {
  #app;
  /** @type {Point[] | null} The fifth stones so far, while the player is choosing them. */
  #offers = null;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.study.on(["view"], () => byId("div", "choices").replaceChildren());
    // A button that is pressed by key is about to go, and would take the focus with it.
    byId("div", "choices").onclick = ({ detail }) => detail === 0 && byId("div", "board").focus();
    app.study.on(["position"], () => {
      this.#offers = this.#step()?.kind === "offer" ? [] : null;
      this.#show();
    });
  }

  /**
   * Takes a chosen point as part of the step at hand. It is false if it is an ordinary move.
   * @param {Position} position
   * @param {Move} move
   */
  async take(position, move) {
    const step = this.#step();
    if (move && this.#offers) {
      const others = this.#offers.filter((point) => !isSameMove(point, move));
      this.#offers = others.length < this.#offers.length ? others : [...others, move];
      this.#show();
    } else if (move && (step?.kind === "stone" || step?.kind === "keep")) {
      await this.choose([{ kind: step.kind, point: move }]);
    } else if (position.opening?.step && this.#app.study.isPlaying) {
      throw new Error(move ? "first make a choice with the buttons" : "nobody may pass yet");
    } else {
      return false;
    }
    return true;
  }

  /** Whether the player can take a step in the position on the board. */
  get isAtHand() {
    return this.#step() !== null;
  }

  /** @param {Choice[]} choices */
  choose(choices) {
    const { study, engine } = this.#app;
    return makeChoices(study, engine, choices, study.signal);
  }

  #step() {
    const { study, match } = this.#app;
    const { position } = study;
    const isEnd = study.cursor === study.tree.end && !study.sideLine;
    const isTheirs = position && (study.isPlaying ? match.isPersonsTurn(position) : isEnd);
    return (isTheirs && position.opening?.step) || null;
  }

  #show() {
    const step = this.#step();
    const buttons = [...(step ? this.#buttons(step) : []), ...this.#takeBack()];
    byId("div", "choices").replaceChildren(...buttons);
    this.#app.stage.mark("steps", this.#markers());
  }

  /** @returns {Marker[]} */
  #markers() {
    const step = this.#app.study.position?.opening?.step;
    const offers = step?.kind === "keep" ? step.points : this.#offers;
    if (offers) {
      return offers.map((point, index) => ({ kind: "offer", point, text: LETTERS.charAt(index) }));
    }
    const points = this.#step()?.points ?? [];
    return points.length > MOST_MARKED ? [] : markers("allowed", points);
  }

  /** @param {Step} step */
  #buttons({ kind, count, chooser }) {
    /** @type {(label: string, choice: Choice) => HTMLButtonElement} */
    const choice = (label, made) =>
      button(
        label,
        telling(() => this.choose([made])),
      );
    const [own, other] = chooser === "black" ? ["Black", "White"] : ["White", "Black"];
    const swaps = [
      choice(`Swap to ${other}`, { kind: "swap" }),
      choice(`Stay ${own}`, { kind: "stay" }),
    ];
    /** @param {Point[] | null} offers */
    const setOffers = (offers) => () => {
      this.#offers = offers;
      this.#show();
    };

    if (this.#offers) {
      const points = this.#offers;
      const offer = choice(`Offer ${points.length} of ${count}`, { kind: "offer", points });
      offer.disabled = points.length !== count;
      offer.className = offer.disabled ? "" : "primary";
      const cancel = kind === "offer" ? [] : [button("Cancel", setOffers(null))];
      return [offer, ...cancel, html("span", { className: "faint" }, "Choose them on the board.")];
    }
    switch (kind) {
      case "swap":
        return swaps;
      case "swap_or_add":
        return [...swaps, choice("Add two stones", { kind: "add" })];
      case "swap_or_offer":
        return [...swaps, button(`Choose ${count} stones`, setOffers([]))];
      case "count":
        return Array.from({ length: count ?? 0 }, (_, index) =>
          choice(String(index + 1), { kind: "count", count: index + 1 }),
        );
      default:
        return [];
    }
  }

  /** A choice that placed no stone is not in the list of moves, and cannot be deleted there. */
  #takeBack() {
    const { study } = this.#app;
    const choices = study.position?.opening?.choices ?? [];
    const last = choices.at(-1);
    const isStone = !last || (last.kind !== "offer" && pointsOf(last).length > 0);
    if (isStone || study.isPlaying || !this.#step()) {
      return [];
    }
    return [button("Take back", () => recordChoices(study, choices.slice(0, -1)))];
  }
}
