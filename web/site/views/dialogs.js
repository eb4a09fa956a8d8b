// What all dialogs do alike.

import { byId } from "../common/dom.js";
import { hush, telling } from "./notices.js";

export class Dialog {
  /**
   * @param {string} name The dialog is `#NAME-dialog`, and `#NAME` is the button that opens it.
   * @param {() => unknown} prepare
   */
  constructor(name, prepare = () => {}) {
    this.element = byId("dialog", `${name}-dialog`);
    this.form = byId("form", `${name}-form`);
    this.open = telling(async () => {
      hush();
      this.form.querySelector("output")?.replaceChildren();
      this.element.showModal();
      await prepare();
    });
    byId("button", name).onclick = this.open;
    this.form.querySelector(".close")?.addEventListener("click", () => this.close());
    this.element.onpointerdown = ({ target }) => target === this.element && this.close();
  }

  close() {
    this.element.close();
  }

  /** @param {string} name */
  field(name) {
    return /** @type {HTMLInputElement} */ (this.form.elements.namedItem(name));
  }

  /**
   * The dialog stays open, with the cause, if `submit` fails.
   * @param {() => unknown} submit
   */
  onSubmit(submit) {
    this.form.onsubmit = telling(async (/** @type {Event} */ event) => {
      event.preventDefault();
      await submit();
      this.close();
    });
  }
}
