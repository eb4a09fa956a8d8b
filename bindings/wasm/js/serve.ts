// The life of a worker: it loads the module, and answers its orders in turn.

import { Engine } from "../generated/fivefold.js";
import { workFor } from "./host.js";
import type { FromWorker, ToWorker } from "./platform.js";

export interface WorkerPlatform<Token> {
  load(): Promise<unknown>;
  send(message: FromWorker): void;
  /** A test of the flag, which the engine makes thousands of times a second. */
  watch(token: Token): () => boolean;
}

/** The listener for a worker's messages. */
export function serve<Token>(platform: WorkerPlatform<Token>): (message: ToWorker<Token>) => void {
  const loaded = platform.load();
  let engine: Engine;

  function obey(message: ToWorker<Token>): void {
    if ("options" in message) {
      engine = new Engine(message.options.hashMb, message.options.weights);
      return;
    }
    workFor({
      report: (progress) => platform.send({ progress }),
      isStopped: platform.watch(message.token),
    });
    platform.send({ reply: engine.answer(message.request) });
  }

  function fail(error: unknown): void {
    platform.send({ failure: error instanceof Error ? error.message : String(error) });
  }

  loaded.catch(fail);
  return (message) => void loaded.then(() => obey(message)).catch(fail);
}
