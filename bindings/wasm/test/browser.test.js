// Chromium, on a static host that sends no special headers. CHROMIUM may name the program.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import { examples, install, run } from "./installed.js";
import { SCENES } from "./scenes.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript" };
const ENTRY = "/node_modules/fivefold/dist/browser.js";

const folder = install();
await writeFile(join(folder, "blank.html"), "<!doctype html>");
await writeFile(join(folder, "example.html"), examples("html")[0]);

const server = createServer(async (request, response) => {
  const body = await readFile(join(folder, request.url)).catch(() => null);
  const type = TYPES[extname(request.url)] ?? "application/octet-stream";
  response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
}).listen(0, "127.0.0.1");
await once(server, "listening");

const executablePath = process.env.CHROMIUM ?? run(folder, "which", "chromium").trim();
const browser = await chromium.launch({ executablePath });
after(async () => {
  await browser.close();
  server.close();
});

async function open(context, name) {
  const page = await browser.newPage();
  context.after(() => page.close());
  await page.goto(`http://127.0.0.1:${server.address().port}/${name}`);
  return page;
}

function inPage(page, play, input) {
  const engine = `new (await import("${ENTRY}")).Engine()`;
  return page.evaluate(`(async () => ({ ${play} }).play(${engine}, ${JSON.stringify(input)}))()`);
}

for (const [name, { input, play, check }] of Object.entries(SCENES)) {
  test(name, async (context) =>
    check(await inPage(await open(context, "blank.html"), play, input)),
  );
}

test("the example thinks until its button is clicked", async (context) => {
  const page = await open(context, "example.html");
  assert.equal(await page.evaluate("crossOriginIsolated"), false);
  await page.getByText(/depth \d+/).waitFor();
  await page.getByRole("button").click();
  await page.getByText(/Play \d+,\d+/).waitFor();
});

test("a module that is missing gives an error", async (context) => {
  const page = await open(context, "blank.html");
  await page.context().route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  const scene = {
    async play(engine) {
      return engine.position().catch((error) => error.message);
    },
  };
  assert.match(await inPage(page, scene.play), /^the engine cannot run/);
});
