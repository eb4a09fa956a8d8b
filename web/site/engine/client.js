// The page's one way to the engine, which knows every rule and makes every search.

import { Emitter } from "../game/emitter.js";
import { NativeBackend } from "./native.js";
import { wasmBackend } from "./wasm.js";

/** @import { Control, Message } from "fivefold" */
/** @import { Progress, Replies } from "./replies.js" */

/**
 * @template Action
 * @typedef {Control<Action extends keyof Progress ? Progress[Action] : never>} ControlOf
 */

/** @extends {Emitter<"gone" | "back" | "busy" | "idle">} */
export class Client extends Emitter {
  /** What to do about an engine that is gone; empty while it is there. */
  trouble = "";
  #backend;
  #tasks = 0;

  /** @param {"native" | "wasm"} kind */
  constructor(kind) {
    super();
    /** @param {string} trouble */
    const watcher = (trouble) => this.#notice(trouble);
    this.#backend = kind === "native" ? new NativeBackend(watcher) : wasmBackend(watcher);
  }

  /** Whether a task has the engine, which makes one search at a time. */
  get isBusy() {
    return this.#tasks > 0;
  }

  /**
   * @template {keyof Replies} Action
   * @param {Action} action
   * @param {object} fields
   * @param {ControlOf<Action>} control
   */
  async ask(action, fields, control = {}) {
    const request = { ...fields, action };
    const reply = await this.#backend.request(request, /** @type {Control<Message>} */ (control));
    return /** @type {Replies[Action]} */ (reply);
  }

  /**
   * A search that the player waits for. Live analysis makes way for it.
   * @template {keyof Replies} Action
   * @param {Action} action
   * @param {object} fields
   * @param {ControlOf<Action>} control
   */
  async task(action, fields, control = {}) {
    this.#tasks += 1;
    this.emit("busy");
    try {
      return await this.ask(action, fields, control);
    } finally {
      this.#tasks -= 1;
      this.emit(this.isBusy ? "busy" : "idle");
    }
  }

  /** @param {string} trouble */
  #notice(trouble) {
    if (trouble !== this.trouble) {
      this.trouble = trouble;
      this.emit(trouble ? "gone" : "back");
    }
  }
}
