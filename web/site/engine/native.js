// The engine of `fivefold board`, behind a WebSocket.

import { recall } from "../game/memory.js";
import { EngineGone, LONGEST_REQUEST } from "./backend.js";

/** @import { Control, Message } from "fivefold" */
/** @import { Watcher } from "./backend.js" */

/**
 * @typedef {object} Pending
 * @property {Control} control
 * @property {(reply: Message) => void} resolve
 * @property {(error: Error) => void} reject
 */

const RETRY_MS = 1500;
const ADVICE = "Run fivefold board again to go on.";

export class NativeBackend {
  /** @type {Promise<WebSocket>} */
  #socket;
  /** @type {Map<unknown, Pending>} */
  #pending = new Map();
  #lastId = 0;
  #watcher;
  /** Why the server could not start an engine, if it has said. */
  #failure = "";

  /** @param {Watcher} watcher */
  constructor(watcher) {
    this.#watcher = watcher;
    this.#socket = this.#connect(location.pathname);
  }

  /**
   * @param {Message} request
   * @param {Control} control
   * @returns {Promise<Message>}
   */
  async request(request, control) {
    const id = ++this.#lastId;
    const text = JSON.stringify({ ...request, id, progress: control.onProgress !== undefined });
    const isTooLong = text.length > LONGEST_REQUEST / 3 && new Blob([text]).size > LONGEST_REQUEST;
    if (isTooLong) {
      throw new Error("the game is larger than the engine's limit of 16 MB");
    }
    const socket = await this.#socket;
    if (socket.readyState !== WebSocket.OPEN) {
      throw new EngineGone();
    }
    const stop = () => socket.send(JSON.stringify({ action: "stop", target: id }));
    socket.send(text);
    control.signal?.addEventListener("abort", stop);
    if (control.signal?.aborted) {
      stop();
    }
    try {
      return await new Promise((resolve, reject) => {
        this.#pending.set(id, { control, resolve, reject });
      });
    } finally {
      this.#pending.delete(id);
      control.signal?.removeEventListener("abort", stop);
    }
  }

  /**
   * Resolves once the socket is open or has failed.
   * @param {string} path
   * @returns {Promise<WebSocket>}
   */
  #connect(path) {
    const socket = new WebSocket(new URL("engine", `ws://${location.host}${path}`));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.addEventListener("open", () => this.#watcher(""));
    socket.addEventListener("close", () => this.#lose(path));
    return new Promise((resolve) => {
      socket.addEventListener("open", () => resolve(socket));
      socket.addEventListener("close", () => resolve(socket));
    });
  }

  /** @param {Message} reply */
  #receive(reply) {
    const pending = this.#pending.get(reply.id);
    if (typeof reply.error === "string" && reply.id === null) {
      this.#failure = `It cannot start: ${reply.error}.`;
    } else if (typeof reply.error === "string") {
      pending?.reject(new Error(reply.error));
    } else if (reply.final === false) {
      pending?.control.onProgress?.(reply);
    } else {
      pending?.resolve(reply);
    }
  }

  /** @param {string} path */
  #lose(path) {
    this.#watcher(this.#failure || ADVICE);
    this.#failure = "";
    for (const { reject } of this.#pending.values()) {
      reject(new EngineGone());
    }
    // A server that starts again has a new secret, which its first page leaves in the browser.
    setTimeout(() => {
      this.#socket = this.#connect(recall("path") ?? path);
    }, RETRY_MS);
  }
}
