// The player's settings, which the browser remembers.

import { byId, onKeys } from "../common/dom.js";
import { recall, remember } from "../game/memory.js";
import { Dialog } from "./dialogs.js";

/** @import { Board } from "../common/board.js" */

/**
 * Gives a field the value that it last had, and keeps each new one.
 * @template {HTMLInputElement | HTMLSelectElement} Field
 * @param {Field} field
 */
export function remembered(field) {
  const box = field instanceof HTMLInputElement && field.type === "checkbox" ? field : null;
  const last = recall(field.id);
  if (last !== null && box) {
    box.checked = last === "true";
  } else if (last !== null) {
    field.value = last;
  }
  field.addEventListener("change", () => remember(field.id, String(box?.checked ?? field.value)));
  return field;
}

/** @param {Board} board */
export function mountSettings(board) {
  const dialog = new Dialog("settings");
  const theme = remembered(byId("select", "theme"));
  const numbers = remembered(byId("input", "numbers"));
  function apply() {
    document.documentElement.dataset.theme = theme.value;
    board.element.classList.toggle("unnumbered", !numbers.checked);
  }
  dialog.form.onchange = apply;
  dialog.onSubmit(apply);
  onKeys({ "?": dialog.open });
  apply();
}
