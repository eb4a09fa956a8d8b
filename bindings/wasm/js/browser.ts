// The package as a browser sees it.

import { BaseEngine } from "./engine.js";
import type { EngineOptions, Platform } from "./platform.js";

export * from "./exports.js";

const BROWSER: Platform = {
  startThread(listener) {
    // Bundlers find the worker by exactly this form of words.
    const worker = new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = (event) => listener(event.data);
    worker.onerror = (event) => listener({ failure: event.message ?? "its worker did not load" });
    return {
      send: (message) => worker.postMessage(message),
      setBusy() {},
      end: () => worker.terminate(),
    };
  },

  // Shared memory needs special headers. Without it, a worker that never pauses can still see one
  // thing change: whether a blob's URL has been revoked.
  newStopFlag() {
    const token = URL.createObjectURL(new Blob());
    return { token, raise: () => URL.revokeObjectURL(token) };
  },
};

/** Plays, analyses, solves and reviews in a worker. */
export class Engine extends BaseEngine {
  constructor(options: EngineOptions = {}) {
    super(BROWSER, options);
  }
}
