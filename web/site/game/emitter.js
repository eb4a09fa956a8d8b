/**
 * Tells listeners that something has happened. They read what they need from its source.
 * @template {string} Name
 */
export class Emitter {
  #target = new EventTarget();

  /**
   * @param {Name[]} names
   * @param {() => unknown} listener
   */
  on(names, listener) {
    for (const name of names) {
      this.#target.addEventListener(name, () => listener());
    }
  }

  /** @param {Name} name */
  emit(name) {
    this.#target.dispatchEvent(new Event(name));
  }
}
