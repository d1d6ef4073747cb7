// Who is signed in. Each change, in this tab or another, is announced as `herald:session`.
import { recall, remember } from "./storage.js";

/**
 * @typedef {object} Session A borrowed token has other uses, so signing out leaves it standing.
 * @property {string} name
 * @property {string} token
 * @property {boolean} [borrowed]
 */

/**
 * It changes only along with the announcement, so that the name shown is the name that acts.
 * @type {Session | null}
 */
let current = recall("session");

function adoptStored() {
  const stored = recall("session");
  if (stored?.token === current?.token) return;
  current = stored;
  dispatchEvent(new Event("herald:session"));
}

addEventListener("storage", adoptStored);
addEventListener("pageshow", adoptStored);

export function session() {
  return current;
}

/** @param {Session | null} next */
export function setSession(next) {
  remember("session", next && { name: next.name, token: next.token, borrowed: next.borrowed });
  adoptStored();
}

/** @param {string} token One that the server refused. Another tab may have replaced it already. */
export function dropSession(token) {
  if (recall("session")?.token === token) remember("session", null);
  adoptStored();
}

/** The address of the sign-in page, which leads back to this one. */
export function signInAddress() {
  return `#/sign-in?${new URLSearchParams({ then: location.hash.slice(1) })}`;
}
