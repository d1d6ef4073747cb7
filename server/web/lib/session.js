// Who is signed in, in this browser.
import { recall, remember } from "./storage.js";

/** @typedef {{name: string, token: string, borrowed?: boolean}} Session A borrowed token has other uses, so signing out leaves it standing. */

/** @returns {Session | null} */
export function session() {
  return recall("session");
}

/** @param {Session | null} next */
export function setSession(next) {
  remember("session", next && { name: next.name, token: next.token, borrowed: next.borrowed });
  dispatchEvent(new Event("herald:session"));
}

/** The address of the sign-in page, which leads back to this one. */
export function signInAddress() {
  return `#/sign-in?${new URLSearchParams({ then: location.hash.slice(1) })}`;
}
