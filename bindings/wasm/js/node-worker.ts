import { readFile } from "node:fs/promises";
import { parentPort } from "node:worker_threads";

import init from "../generated/fivefold.js";
import { serve } from "./serve.js";

const MODULE = new URL("../generated/fivefold_bg.wasm", import.meta.url);

const listener = serve<Int32Array>({
  load: async () => init({ module_or_path: await readFile(MODULE) }),
  send: (message) => parentPort?.postMessage(message),
  watch: (flag) => () => Atomics.load(flag, 0) !== 0,
});
parentPort?.on("message", listener);
