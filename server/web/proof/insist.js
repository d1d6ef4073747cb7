// How a check of the log says that it has failed.

/** @param {unknown} condition @param {string} otherwise @returns {asserts condition} */
export function insist(condition, otherwise) {
  if (!condition) throw new Error(otherwise);
}
