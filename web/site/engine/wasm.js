// The engine of the static site: the npm package, which runs WebAssembly in workers.

import { EngineGone } from "./backend.js";

/** @import { Backend, Watcher } from "./backend.js" */

/** Where `scripts/site.sh` puts the package. */
const PACKAGE = "../fivefold/dist/browser.js";
const FAILURE = "the engine cannot run: ";

/**
 * @param {Watcher} watcher
 * @returns {Backend}
 */
export function wasmBackend(watcher) {
  /** @type {Promise<typeof import("fivefold")>} */
  const loaded = import(PACKAGE);
  const engine = loaded.then(({ Engine }) => new Engine());

  /**
   * @param {string} cause
   * @returns {never}
   */
  function lose(cause) {
    watcher(`It cannot run (${cause}). Reload the page to try again.`);
    throw new EngineGone();
  }

  return {
    async request(request, control) {
      const running = await engine.catch((error) => lose(error.message));
      return running.request(request, control).catch((error) => {
        if (error.message.startsWith(FAILURE)) {
          lose(error.message.slice(FAILURE.length));
        }
        throw error;
      });
    },
  };
}
