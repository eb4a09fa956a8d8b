// Saving the game as a file or a picture, and sharing the position as a link.

import { byId, html } from "../common/dom.js";
import { writeGame } from "../game/files.js";
import { linkTo } from "../game/link.js";
import { Dialog } from "./dialogs.js";
import { say, telling } from "./notices.js";
import { pictureOf } from "./picture.js";

/** @import { App } from "./app.js" */

/**
 * @param {App} app
 * @param {string} page The address for links, which has no secret.
 */
export function mountSaver({ study, engine, stage }, page) {
  const link = byId("input", "link");
  const dialog = new Dialog("save", async () => {
    const position = await study.described();
    link.value = position ? linkTo(page, position) : "";
    byId("button", "copy-link").disabled = !position;
  });

  /** @type {(extension: string, make: () => Promise<Blob>) => () => Promise<void>} */
  const saving = (extension, make) =>
    telling(async () => {
      const stem = study.name.replace(/\.[^.]*$/, "") || "game";
      download(await make(), `${stem}.${extension}`);
      dialog.close();
    }, `Cannot save as .${extension}`);

  const saveSgf = saving("sgf", () => writeGame(engine, study.tree, "sgf"));
  byId("button", "save-sgf").onclick = saveSgf;
  byId("button", "rescue").onclick = saveSgf;
  byId("button", "save-lib").onclick = saving("lib", () => writeGame(engine, study.tree, "lib"));
  byId("button", "save-png").onclick = saving("png", () => pictureOf(stage.board));
  byId("button", "copy-link").onclick = telling(async () => {
    link.select();
    await navigator.clipboard.writeText(link.value);
    dialog.close();
    say("The link is copied.");
  }, "Copy the selected link yourself, as the browser refused");
  document.addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key === "s") {
      event.preventDefault();
      saveSgf();
    }
  });
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
function download(blob, name) {
  const KEPT_MS = 60_000;
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
