// What a view remembers from one drawing to the next, until the reader goes to another address.

/** @type {Map<string, any>} */
const remembered = new Map();

/**
 * Gives the same object for the same name throughout a visit.
 * @template {object} T @param {string} name @param {T} atFirst @returns {T}
 */
export function duringVisit(name, atFirst) {
  if (!remembered.has(name)) remembered.set(name, atFirst);
  return remembered.get(name);
}

export function endVisit() {
  remembered.clear();
}
