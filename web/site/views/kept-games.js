// The list of the games that the browser keeps.

import { button, byId, html } from "../common/dom.js";
import { telling } from "./notices.js";

/** @import { Keeper } from "../game/keeper.js" */
/** @import { Card, Shelf } from "../game/shelf.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {Shelf} shelf
 * @param {Keeper} keeper
 */
export async function listKeptGames(shelf, keeper) {
  /** @param {Card} card */
  function row({ id, title, detail, time }) {
    const small = html("small", { className: "faint" }, `${detail} · ${WHEN.format(time)}`);
    const open = telling(async () => {
      if (!(await keeper.restore(id))) {
        await listKeptGames(shelf, keeper);
        throw new Error("another tab has changed that game: choose it again");
      }
      byId("dialog", "open-dialog").close();
    });
    const forget = telling(async () => {
      if (confirm(`Forget "${title}"?`)) {
        await shelf.remove(id);
        await listKeptGames(shelf, keeper);
      }
    });
    return html(
      "li",
      { className: "row" },
      button(html("span", {}, title, small), open, { className: "grow" }),
      button("×", forget, { ariaLabel: `Forget ${title}` }),
    );
  }

  const others = (await shelf.cards()).filter(({ id }) => id !== keeper.id);
  byId("section", "kept").hidden = others.length === 0;
  byId("ul", "kept-list").replaceChildren(...others.map(row));
}
