// Someone at a page, who acts only as a person can.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

/** Only a fault takes this long. */
export const PATIENCE_MS = 60_000;

/** Waits until a check passes. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
      await sleep(40);
    }
  }
}

export class Visitor {
  constructor(page, hasTouch) {
    this.page = page;
    this.hasTouch = hasTouch;
  }

  async visit(address) {
    await this.page.goto(address);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.page.locator("body[aria-busy=false]").waitFor();
  }

  async touch(locator) {
    await (this.hasTouch ? locator.tap() : locator.click());
  }

  press(name) {
    return this.touch(this.page.getByRole("button", { name, exact: true }));
  }

  /** Clicks or taps points such as "h8 i9", as fast as it can. */
  async point(names) {
    const { x, y, width, height } = await this.page.locator(".board .edge").evaluate((edge) => {
      const { a, d, e, f } = edge.getScreenCTM();
      return { x: e, y: f, width: 100 * a, height: 100 * d };
    });
    const rows = Number(await this.page.locator(".board .edge").getAttribute("height")) / 100 + 1;
    for (const name of names.split(" ")) {
      const column = name.charCodeAt(0) - "a".charCodeAt(0);
      const place = [x + width * column, y + height * (rows - Number(name.slice(1)))];
      await (this.hasTouch ? this.page.touchscreen.tap(...place) : this.page.mouse.click(...place));
    }
  }

  /** The points of what is drawn with these classes, such as ".stone.black". */
  async drawn(classes) {
    const points = (elements) => elements.map((element) => element.dataset.at);
    return this.page.locator(`.board ${classes}`).evaluateAll(points);
  }

  sees(classes, names) {
    return eventually(async () => assert.equal((await this.drawn(classes)).join(" "), names));
  }

  counts(classes, count) {
    return eventually(async () => assert.equal((await this.drawn(classes)).length, count));
  }

  reads(selector, pattern) {
    return eventually(async () => {
      assert.ok(await this.page.locator(selector).isVisible(), `${selector} is hidden`);
      assert.match(await this.page.locator(selector).innerText(), pattern);
    });
  }

  /** Fields are named by their ids. */
  async newGame(fields) {
    await this.press("New game");
    for (const [id, value] of Object.entries(fields)) {
      const field = this.page.locator(`#${id}`);
      const isMenu = await field.evaluate((element) => element.tagName === "SELECT");
      await (isMenu ? field.selectOption(value) : field.fill(value));
    }
    await this.touch(this.page.locator("#new-form [type=submit]"));
    await this.page.locator("#new-dialog").waitFor({ state: "hidden" });
  }

  /** Gives the page text, or a file of that name, by "paste" or by "drop". */
  hand(way, text, name) {
    const dispatch = ([way, text, name]) => {
      const data = new DataTransfer();
      if (name) {
        data.items.add(new File([text], name));
      } else {
        data.setData("text/plain", text);
      }
      const init = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
      document.body.dispatchEvent(new (way === "drop" ? DragEvent : ClipboardEvent)(way, init));
    };
    return this.page.evaluate(dispatch, [way, text, name]);
  }

  async choose(file) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Choose a file…");
    await (await chooser).setFiles(file);
  }

  async download(buttonName) {
    const started = this.page.waitForEvent("download");
    await this.press(buttonName);
    const download = await started;
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  async savedSgf() {
    await this.press("Save");
    return String((await this.download("SGF, with everything")).bytes);
  }

  /** Whether all of something is on the screen. */
  async hasInSight(selector) {
    const { x, y, width, height } = await this.page.locator(selector).boundingBox();
    const screen = this.page.viewportSize();
    return x >= 0 && y >= 0 && x + width <= screen.width + 1 && y + height <= screen.height + 1;
  }
}
