// What only `fivefold board` has: a file, a book, a secret, and a process that can end.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { arrive } from "./browser.js";
import { fivefold, nativeHost, SAMPLE, SCRATCH, staticHost } from "./hosts.js";
import { Visitor } from "./visitor.js";

const RICH = String.raw`(;RU[caro8]SZ[15:13]PB[a\]b\\]EV[Final]RE[W+R]AB[aa]AW[bb]PL[B]LB[hh:x][cc:y]
  ;B[hh]N[Title]C[Title
  and more]HO[1]XY[kept](;W[ig]BM[2]C[12ms];B[])(;W[hg]DO[]))`;

async function visit(context, screen, ...words) {
  const host = await nativeHost(...words);
  context.after(() => host.stop());
  const you = await arrive(context, screen);
  await you.visit(host.address);
  return { you, host };
}

for (const screen of ["desktop", "phone"]) {
  test(`the named file opens once, and is never changed (${screen})`, async (context) => {
    const before = readFileSync(SAMPLE);
    const { you } = await visit(context, screen, SAMPLE);
    await you.counts(".stone", 41);
    await you.press("Delete");
    await you.reload();
    await you.counts(".stone", 40);
    assert.deepEqual(readFileSync(SAMPLE), before);
  });

  test(`the book's marks stand on the board (${screen})`, async (context) => {
    writeFileSync(join(SCRATCH, "study.sgf"), "(;B[hh];W[ig]LB[jg:A];B[jg]C[Our line])");
    fivefold("book", "import", `${screen}.book`, "study.sgf");
    const { you } = await visit(context, screen, "--book", `${screen}.book`);
    await you.point("h8 i9");
    await you.reads("#book", /\[A\].*Our line/);
    assert.ok((await you.drawn(".book")).includes("j9"));
  });

  test(`without its engine the page says so, and saves (${screen})`, async (context) => {
    const { you, host } = await visit(context, screen);
    await you.hand("paste", RICH);
    await you.counts(".stone", 4);
    const written = await you.savedSgf();
    await host.stop("SIGKILL");
    await you.reads("#gone", /The engine is gone/);
    writeFileSync(join(SCRATCH, "rescued.sgf"), (await you.download("Save it as SGF")).bytes);
    assert.equal(
      fivefold("convert", "rescued.sgf", "--to", "sgf").replace(" convert", ""),
      written,
    );

    const again = await nativeHost("--port", new URL(host.address).port);
    context.after(() => again.stop());
    const other = new Visitor(await you.page.context().newPage());
    await other.visit(again.address);
    await other.counts(".stone", 4);
    await you.page.locator("#gone").waitFor({ state: "hidden" });
  });
}

test("a browser without the secret, and another site's page, get no engine", async (context) => {
  const host = await nativeHost();
  const site = await staticHost();
  context.after(() => Promise.all([host.stop(), site.stop()]));
  const you = await arrive(context);
  await you.page.goto(new URL("/#v=1&moves=h8", host.address).href);
  await you.reads("h1", /lacks the board's secret/);

  await you.page.goto(`${site.address}icon.svg`);
  const connect = (address) =>
    new Promise((resolve) => {
      const socket = new WebSocket(`${address.replace("http", "ws")}engine`);
      socket.onopen = socket.onerror = (event) => resolve(event.type);
    });
  assert.equal(await you.page.evaluate(connect, host.address), "error");
});

test("Ctrl-C in mid-analysis ends the program cleanly", async (context) => {
  const { you, host } = await visit(context, "desktop");
  await you.reads("#outlook", /%/);
  assert.deepEqual(await host.stop("SIGINT"), [0, null]);
});

test("a static site without its module says so", async (context) => {
  const site = await staticHost();
  context.after(() => site.stop());
  const you = await arrive(context);
  await you.page.context().route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await you.visit(site.address);
  await you.reads("#gone", /It cannot run/);
});
