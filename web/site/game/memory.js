// Small settings that the browser remembers. Where it is told to store nothing, they are forgotten.

/** @typedef {"localStorage" | "sessionStorage"} Area For all tabs, or for this one. */

/**
 * @param {string} name
 * @param {Area} area
 */
export function recall(name, area = "localStorage") {
  try {
    return window[area].getItem(`fivefold.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 * @param {Area} area
 */
export function remember(name, value, area = "localStorage") {
  try {
    window[area].setItem(`fivefold.${name}`, value);
  } catch {
    // The keeper of games warns of the same cause.
  }
}
