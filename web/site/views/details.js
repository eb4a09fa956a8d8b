// The dialog for the game's players, event, date and rule.

import { Dialog } from "./dialogs.js";

/** @import { Rule } from "fivefold" */
/** @import { Study } from "../game/study.js" */

const TEXTS = /** @type {const} */ (["black", "white", "event", "date"]);

/** @param {Study} study */
export function mountDetails(study) {
  const currentRule = () => study.tree.info.rule ?? "freestyle";
  const dialog = new Dialog("details", () => {
    for (const name of TEXTS) {
      dialog.field(name).value = study.tree.info[name] ?? "";
    }
    dialog.field("rule").value = currentRule();
  });

  dialog.onSubmit(() => {
    const { info, root } = study.tree;
    const rule = /** @type {Rule} */ (dialog.field("rule").value);
    for (const name of TEXTS) {
      info[name] = dialog.field(name).value.trim();
    }
    if (rule !== currentRule()) {
      info.rule = rule;
      root.setProperty("RU", "");
      study.review = null;
    }
    study.edited();
  });
}
