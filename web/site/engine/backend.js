// What the page needs of an engine, wherever it runs.

/** @import { Control, Message } from "fivefold" */

/**
 * @typedef {object} Backend
 * @property {(request: Message, control: Control) => Promise<Message>} request Answers a request
 *   of `fivefold json`. One that is stopped resolves with what it has.
 */

/**
 * Told whenever the engine goes, with what to do about it, and with "" when it is back.
 * @typedef {(trouble: string) => void} Watcher
 */

/** The most bytes in a request. */
export const LONGEST_REQUEST = 16 * 2 ** 20;

export class EngineGone extends Error {
  constructor() {
    super("the engine is gone");
  }
}
