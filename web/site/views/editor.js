// Setting up a position, which then becomes a new game.

import { byId, isForForm } from "../common/dom.js";
import { isSameMove } from "../common/scene.js";
import { newTree } from "../game/files.js";
import { recall, remember } from "../game/memory.js";
import { telling } from "./notices.js";
import { bringIntoSight } from "./task.js";

/** @import { Color, Point } from "fivefold" */
/** @import { Stone } from "../common/scene.js" */
/** @import { App } from "./app.js" */

export class Editor {
  #app;
  #form = byId("form", "editor");
  /** @type {Stone[] | null} */
  #stones = null;
  /** @type {Stone[] | null} */
  #interrupted = JSON.parse(recall("draft", "sessionStorage") ?? "null");

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    byId("button", "set-up").onclick = () => (this.isOpen ? this.#show(null) : this.#open());
    byId("button", "editor-clear").onclick = () => this.#show([]);
    byId("button", "editor-cancel").onclick = () => this.#show(null);
    this.#form.onsubmit = telling((/** @type {Event} */ event) => {
      event.preventDefault();
      return this.#finish();
    });
    app.study.on(["open"], () => this.#show(null));
    // The page's keys would work on the game, which is hidden.
    document.body.addEventListener("keydown", (event) => {
      if (this.isOpen && !isForForm(event)) {
        event.stopPropagation();
        this.#show(event.key === "Escape" ? null : this.#stones);
      }
    });
  }

  /** Goes on with a set-up that a reload has interrupted. */
  resume() {
    if (this.#interrupted) {
      this.#open();
      this.#show(this.#interrupted);
    }
  }

  get isOpen() {
    return this.#stones !== null;
  }

  /**
   * Puts down a stone of the chosen colour, or takes up one that has it.
   * @param {Point} point
   */
  place(point) {
    const color = /** @type {Color} */ (this.#field("stone").value);
    const stones = this.#stones ?? [];
    const old = stones.find((stone) => isSameMove(stone.point, point));
    const others = stones.filter((stone) => stone !== old);
    this.#show(old?.color === color ? others : [...others, { point, color }]);
  }

  #open() {
    const { study, stage } = this.#app;
    this.#field("to_move").value = study.position?.to_move ?? "black";
    this.#show(stage.stones.map(({ point, color }) => ({ point, color })));
    bringIntoSight(this.#form);
  }

  /** @param {Stone[] | null} stones */
  #show(stones) {
    this.#stones = stones;
    this.#form.hidden = !this.isOpen;
    byId("button", "set-up").ariaPressed = String(this.isOpen);
    byId("div", "steps").inert = this.isOpen;
    byId("button", "new").disabled = this.isOpen;
    byId("button", "save").disabled = this.isOpen;
    remember("draft", JSON.stringify(stones), "sessionStorage");
    document.body.classList.toggle("editing", this.isOpen);
    this.#app.stage.showDraft(stones);
  }

  async #finish() {
    const { study, engine } = this.#app;
    const { rule, size } = study.tree.info;
    /** @param {Color} color */
    const points = (color) =>
      this.#stones?.filter((it) => it.color === color).map((it) => it.point);
    const to_move = this.#field("to_move").value;
    const setup = { black: points("black"), white: points("white"), to_move };
    study.open({ tree: await newTree(engine, { rule, size, setup }) });
  }

  /** @param {string} name */
  #field(name) {
    return /** @type {RadioNodeList} */ (this.#form.elements.namedItem(name));
  }
}
