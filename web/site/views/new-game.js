// The dialog that begins a game, or an empty board to analyse on.

import { byId } from "../common/dom.js";
import { newTree } from "../game/files.js";
import { Dialog } from "./dialogs.js";
import { remembered } from "./settings.js";

/** @import { Times } from "../game/clock.js" */
/** @import { MatchState, Player } from "../game/match.js" */
/** @import { App } from "./app.js" */

/** @param {App} app */
export function mountNewGame({ study, engine }) {
  const dialog = new Dialog("new", showWhatApplies);
  /** @param {string} name */
  const value = (name) => dialog.field(name).value;
  const fromHere = dialog.field("from_here");

  function showWhatApplies() {
    const { position } = study;
    const hasPosition = position && !position.result && position.legal.length > 0;
    const isEmpty = position?.legal.length === (position?.width ?? 0) * (position?.height ?? 0);
    const canGoOn = !!hasPosition && !isEmpty && value("opponent") !== "nobody";
    fromHere.checked &&= canGoOn;
    byId("label", "from-here").hidden = !canGoOn;
    byId("fieldset", "engine-fields").disabled = value("opponent") !== "engine";
    byId("fieldset", "clock-fields").disabled = value("opponent") === "nobody";
    byId("fieldset", "board-fields").disabled = fromHere.checked;
  }

  /** @returns {[Player, Player]} */
  function players() {
    if (value("opponent") === "person") {
      return [
        { name: "Player 1", level: null },
        { name: "Player 2", level: null },
      ];
    }
    const you = { name: "You", level: null };
    const fivefold = { name: `Fivefold, level ${value("level")}`, level: Number(value("level")) };
    const isFirst = value("color") === "random" ? Math.random() < 0.5 : value("color") === "black";
    return isFirst ? [you, fivefold] : [fivefold, you];
  }

  /** @returns {Times | null} */
  function times() {
    const each = Math.round(60_000 * Number(value("minutes")));
    const increment = Math.round(1000 * Number(value("increment")));
    if (each === 0 && increment > 0) {
      throw new Error("give the minutes too, or no seconds");
    }
    return each > 0 ? { left: [each, each], increment } : null;
  }

  function start() {
    if (fromHere.checked && study.position) {
      const { rule, width, height, setup, moves } = study.position;
      return { rule, size: [width, height], setup, moves };
    }
    return { rule: value("rule"), size: value("size"), opening_rule: value("opening_rule") };
  }

  dialog.onSubmit(async () => {
    /** @type {MatchState | null} */
    const match =
      value("opponent") === "nobody"
        ? null
        : { players: players(), times: times(), turns: [], isSwapped: false, isOver: false };
    const tree = await newTree(engine, start());
    tree.info.date = match ? new Date().toLocaleDateString("sv") : "";
    study.open({ tree, match });
  });

  for (const id of ["opponent", "level", "color", "rule", "opening-rule"]) {
    remembered(byId("select", id));
  }
  for (const id of ["size", "minutes", "increment"]) {
    remembered(byId("input", id));
  }
  dialog.form.onchange = showWhatApplies;
  byId("select", "opening-rule").addEventListener("change", () => {
    const rule = byId("select", "rule");
    rule.value = byId("select", "opening-rule").selectedOptions[0]?.dataset.rule ?? rule.value;
    rule.dispatchEvent(new Event("change"));
  });
  byId("button", "again").onclick = dialog.open;
}
