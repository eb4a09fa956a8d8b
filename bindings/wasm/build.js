// Compiles the module and writes its loader into generated/. With --debug it is quick to build
// and slow to run.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";
const here = fileURLToPath(new URL(".", import.meta.url));
const isDebug = process.argv.includes("--debug");

/** @param {string[]} words */
function cargo(...words) {
  return execFileSync("cargo", words, {
    cwd: here,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}

const profile = isDebug ? "dev" : "release";
cargo("build", "--locked", "--package", "fivefold-wasm", "--target", TARGET, "--profile", profile);

const built = JSON.parse(cargo("metadata", "--no-deps", "--format-version", "1")).target_directory;
const module = join(built, TARGET, isDebug ? "debug" : "release", "fivefold_wasm.wasm");
cargo("run", "--locked", "--package", "fivefold-glue", "--profile", "tool", module, "generated");
