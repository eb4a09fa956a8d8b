// Puts the open game on the shelf at every change, and takes it down again after a reload.

import { gameDetail, gameTitle } from "./describe.js";
import { recall, remember } from "./memory.js";
import { GameTree } from "./tree.js";

/** @import { KeptGame, Shelf } from "./shelf.js" */
/** @import { Study } from "./study.js" */

/** A large tree is copied only once the player has paused for this long. */
const PAUSE_MS = 400;

export class Keeper {
  /** Each save has a new id and removes only the one before it, so two tabs spoil nothing. */
  id = "";
  #study;
  #shelf;
  #onError;
  #isRestoring = false;
  /** Whether the kept game holds nothing that would be missed. */
  #isBlank = false;
  /** @type {(() => void) | null} */
  #owed = null;
  #timer = 0;

  /**
   * @param {Study} study
   * @param {Shelf} shelf
   * @param {(error: unknown) => void} onError
   */
  constructor(study, shelf, onError) {
    this.#study = study;
    this.#shelf = shelf;
    this.#onError = onError;
    study.on(["open"], () => this.#changeGame());
    study.on(["edit", "note"], () => this.#owe());
    study.on(["view"], () => this.#rememberPlace());
    addEventListener("pagehide", () => this.#pay());
    document.addEventListener("visibilitychange", () => this.#pay());
  }

  /** Opens this tab's game, or else the newest. It is false if there is none. */
  async resume() {
    const [id = "", ...cursor] = recall("place", "sessionStorage")?.split(" ") ?? [];
    if (await this.restore(id, cursor.map(Number))) {
      return true;
    }
    const [newest] = await this.#shelf.cards();
    return newest !== undefined && this.restore(newest.id);
  }

  /**
   * @param {string} id
   * @param {number[]} [cursor]
   */
  async restore(id, cursor) {
    const kept = await this.#shelf.take(id);
    if (!kept) {
      return false;
    }
    const tree = new GameTree(kept.tree);
    const review = kept.review && { ...kept.review, end: tree.find(kept.review.end) };
    this.#pay();
    this.id = id;
    this.#isBlank = isBlank(tree);
    this.#isRestoring = true;
    this.#study.open({ ...kept, tree, review, cursor: tree.find(cursor ?? kept.cursor) });
    this.#isRestoring = false;
    return true;
  }

  #changeGame() {
    if (this.#isRestoring) {
      return;
    }
    this.#pay();
    this.id = this.#isBlank ? this.id : "";
    this.#owe();
  }

  #owe() {
    const { tree, name, cursor, match, review } = this.#study;
    this.#owed = () => {
      const kept = review && { ...review, end: review.end.address() };
      this.#save(tree, {
        tree: tree.toJson(),
        name,
        cursor: cursor.address(),
        match,
        review: kept,
      });
    };
    clearTimeout(this.#timer);
    if (tree.isLarge) {
      this.#timer = window.setTimeout(() => this.#pay(), PAUSE_MS);
    } else {
      this.#pay();
    }
  }

  #pay() {
    this.#owed?.();
    this.#owed = null;
  }

  /**
   * @param {GameTree} tree
   * @param {KeptGame} game
   */
  #save(tree, game) {
    const card = {
      id: crypto.getRandomValues(new Uint32Array(3)).join("-"),
      title: gameTitle(tree, game.name),
      detail: gameDetail(tree),
      time: Date.now(),
    };
    this.#shelf.put(card, game, this.id).catch(this.#onError);
    this.id = card.id;
    this.#isBlank = isBlank(tree);
    this.#rememberPlace();
  }

  #rememberPlace() {
    remember("place", [this.id, ...this.#study.cursor.address()].join(" "), "sessionStorage");
  }
}

/** @param {GameTree} tree */
function isBlank({ root }) {
  return root.children.length === 0 && !root.facts.setup && !root.facts.comment;
}
