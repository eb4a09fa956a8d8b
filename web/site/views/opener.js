// Opening a file, pasted text or a link. What cannot be read leaves the open game as it is.

import { byId, isForForm } from "../common/dom.js";
import { readGame, toBase64, treeOfLink } from "../game/files.js";
import { isLink } from "../game/link.js";
import { Dialog } from "./dialogs.js";
import { say, sayError, sentence, telling } from "./notices.js";

/** @import { Source } from "../game/files.js" */
/** @import { OpenGame } from "../game/study.js" */
/** @import { App } from "./app.js" */

const MOST_WARNINGS = 3;
/** The engine's warnings name the flags of the command line. */
const WHERE_FLAGS_ARE = 'Here that is under Open, "How to read it".';

export class Opener {
  #app;
  dialog;
  /** Only the last thing that the player asked for is opened. */
  #attempts = 0;

  /**
   * @param {App} app
   * @param {() => unknown} listKeptGames
   */
  constructor(app, listKeptGames) {
    this.#app = app;
    this.dialog = new Dialog("open", listKeptGames);
    app.study.on(["open"], () => this.#offerGames(null, 0));
    this.#listenToDialog();
    this.#listenToPage();
  }

  /** @param {Source} source */
  source(source) {
    return this.#try(source.name || "that text", async () => {
      const { games, ...game } = await readGame(this.#app.engine, source);
      if (!source.name) {
        // Pasted moves name no rule, and are meant for the board that they are pasted on.
        game.tree.info.rule ??= this.#app.study.tree.info.rule;
      }
      return { ...game, name: source.name, onOpen: () => this.#offerGames(source, games) };
    });
  }

  /** Opens any position in the page's address, and clears it, so that a reload keeps changes. */
  async address() {
    const link = location.hash;
    history.replaceState(null, "", location.pathname + location.search);
    return link.length > 1 && this.#link(link);
  }

  /** @param {string} link */
  #link(link) {
    return this.#try("the link", () => treeOfLink(this.#app.engine, link));
  }

  /** @param {string} text */
  #text(text) {
    // Text that has been through a clipboard is no longer in the encoding that it names.
    return isLink(text) ? this.#link(text) : this.#blob(new Blob([text]), "", "utf-8");
  }

  /**
   * @param {Blob} blob
   * @param {string} name
   * @param {string} [known] Its encoding.
   */
  async #blob(blob, name, known) {
    /** @param {string} field */
    const stated = (field) => (this.dialog.element.open && this.dialog.field(field).value) || null;
    const how = {
      rule: stated("rule"),
      size: stated("size"),
      encoding: known ?? stated("encoding"),
    };
    try {
      await this.source({ file: await toBase64(blob), name, ...how });
    } catch (error) {
      sayError(error, `Cannot open ${name || "that text"}`);
    }
  }

  /**
   * @param {string} what
   * @param {() => Promise<OpenGame & { warnings: string[], onOpen?: () => void }>} read
   */
  async #try(what, read) {
    const attempt = ++this.#attempts;
    try {
      const { warnings, onOpen, ...game } = await read();
      if (attempt === this.#attempts) {
        this.dialog.close();
        this.#app.study.open(game);
        onOpen?.();
        warn(warnings);
      }
      return true;
    } catch (error) {
      sayError(error, `Cannot open ${what}`);
      return false;
    }
  }

  /**
   * @param {Source | null} source
   * @param {number} games
   */
  #offerGames(source, games) {
    const number = byId("input", "game-number");
    byId("label", "collection").hidden = games < 2;
    byId("span", "game-count").textContent = games.toLocaleString("en");
    number.max = String(games);
    number.value = String(source?.game ?? 1);
    number.onchange = () => source && this.source({ ...source, game: Number(number.value) });
  }

  #listenToDialog() {
    const picker = byId("input", "file");
    byId("button", "choose-file").onclick = () => picker.click();
    picker.onchange = async () => {
      await this.#files([...(picker.files ?? [])]);
      picker.value = "";
    };
    this.dialog.form.onsubmit = telling((/** @type {Event} */ event) => {
      event.preventDefault();
      return this.#text(this.dialog.field("text").value);
    });
  }

  #listenToPage() {
    /** @type {(event: Event, data: DataTransfer | null) => void} */
    const take = (event, data) => {
      const files = [...(data?.files ?? [])];
      const text = data?.getData("text/plain").trim();
      if (files.length > 0) {
        event.preventDefault();
        this.#files(files);
      } else if (text && !isForForm(event)) {
        event.preventDefault();
        this.#text(text);
      }
    };
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => take(event, event.dataTransfer));
    document.addEventListener("paste", (event) => take(event, event.clipboardData));
    addEventListener("hashchange", () => this.address());
  }

  /** @param {File[]} files */
  async #files([file, another]) {
    if (another) {
      say("Open one file at a time.");
    } else if (file) {
      await this.#blob(file, file.name);
    }
  }
}

/** @param {string[]} warnings */
function warn(warnings) {
  const more = warnings.length - MOST_WARNINGS;
  const told = [...warnings.slice(0, MOST_WARNINGS), ...(more > 0 ? [`and ${more} more`] : [])];
  if (told.length > 0) {
    const text = told.map(sentence).join(" ");
    say(/--(rule|size|encoding)/.test(text) ? `${text} ${WHERE_FLAGS_ARE}` : text);
  }
}
