// The games that the browser keeps, in IndexedDB.

/** @import { Tree } from "fivefold" */
/** @import { Commentary } from "../common/commentary.js" */
/** @import { MatchState } from "./match.js" */

/**
 * @typedef {object} KeptGame
 * @property {Tree} tree
 * @property {string} name
 * @property {number[]} cursor A node's address.
 * @property {MatchState | null} match
 * @property {{ end: number[], commentary: Commentary, annotated: Tree } | null} review
 */

/**
 * What a list shows of a game, so that it need not load the tree.
 * @typedef {{ id: string, title: string, detail: string, time: number }} Card
 */

/** Of the database, and of the two kinds of record above. */
const VERSION = 1;
const STORES = ["games", "cards"];

export class Shelf {
  #database;

  /** @param {IDBDatabase} database */
  constructor(database) {
    this.#database = database;
  }

  static async open() {
    const request = indexedDB.open("fivefold", VERSION);
    request.onupgradeneeded = () => {
      for (const name of STORES) {
        request.result.createObjectStore(name);
      }
    };
    return new Shelf(await outcome(request));
  }

  /** The newest first. */
  async cards() {
    /** @type {Card[]} */
    const cards = await outcome(this.#database.transaction("cards").objectStore("cards").getAll());
    return cards.sort((one, other) => other.time - one.time);
  }

  /**
   * @param {string} id
   * @returns {Promise<KeptGame | undefined>}
   */
  take(id) {
    return outcome(this.#database.transaction("games").objectStore("games").get(id));
  }

  /**
   * Keeps a game in place of another, both or neither.
   * @param {Card} card
   * @param {KeptGame} game
   * @param {string} oldId
   */
  put(card, game, oldId) {
    return this.#change((games, cards) => {
      games.delete(oldId);
      cards.delete(oldId);
      games.put(game, card.id);
      cards.put(card, card.id);
    });
  }

  /** @param {string} id */
  remove(id) {
    return this.#change((games, cards) => {
      games.delete(id);
      cards.delete(id);
    });
  }

  /** @param {(games: IDBObjectStore, cards: IDBObjectStore) => void} change */
  #change(change) {
    return new Promise((resolve, reject) => {
      const transaction = this.#database.transaction(STORES, "readwrite");
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      change(transaction.objectStore("games"), transaction.objectStore("cards"));
      // It then goes through even if the page is closed at once.
      transaction.commit();
    });
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
