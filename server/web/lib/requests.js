// Telling a write that was made from one that now waits for a director.

/** @param {any} reply To upkeep. A request has a number, where what it asks for would have an id or none. */
export function isRequest(reply) {
  return typeof reply?.id === "number" && reply.status === "pending";
}

/** @param {unknown} reply @param {string} whenMade */
export function outcomeOf(reply, whenMade) {
  return isRequest(reply)
    ? "Your request now waits for a director. Nothing has changed yet."
    : whenMade;
}
