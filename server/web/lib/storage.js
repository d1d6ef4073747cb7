// Small values that this browser keeps. Where it refuses to, they last until the page is closed.

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @param {string} name @returns {any} */
export function recall(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return JSON.parse(localStorage.getItem(`herald:${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Gives whether the value will outlive the page.
 * @param {string} name @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`herald:${name}`, JSON.stringify(value));
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, value);
    return false;
  }
}
