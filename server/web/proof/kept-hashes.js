// The hash of each secret as this browser was first given it, and the check of the opened secret.
/** @import { Json, Line, Secret } from '../lib/types.js' */
import { canonical, same } from "../lib/merge.js";
import { recall, remember } from "../lib/storage.js";
import { sha256 } from "./crypto.js";

/**
 * @typedef {object} KeptHash It holds nothing of the secret itself.
 * @property {string} hash
 * @property {string} [author] The user, if it was made in this browser.
 * @property {string} [nonce] As it was sent.
 * @property {number} [battle] With `round`, for orders.
 * @property {number} [round]
 */

/** @param {string} campaign @returns {Record<string, KeptHash>} By the secret's id. */
export function keptHashes(campaign) {
  return recall(`hashes:${campaign}`) ?? {};
}

/** @param {string} campaign @param {number} id @param {KeptHash} kept */
function keep(campaign, id, kept) {
  remember(`hashes:${campaign}`, { ...keptHashes(campaign), [id]: kept });
}

/** @param {string} campaign @param {Secret & Json} secret @param {Json} sent */
export function keepOwnSecret(campaign, { id, hash = "", by, battle, round }, { nonce }) {
  keep(campaign, id, { hash, author: by, nonce, battle, round });
}

/**
 * The first sight counts, and only one from before the secret was opened.
 * @param {string} campaign @param {Secret} secret
 */
export function keepSeenHash(campaign, { id, hash, status }) {
  if (hash && status === "closed" && !keptHashes(campaign)[id]) keep(campaign, id, { hash });
}

/**
 * What is wrong with an opened secret, or "" if nothing is.
 * @param {Secret} secret As it is on the screen. @param {string | null | undefined} text Likewise.
 * @param {Line} opening @param {KeptHash} kept
 */
export async function faultInOpening(secret, text, opening, kept) {
  const { content } = opening.entry.data;
  if (!content || (await sha256(canonical(content))) !== kept.hash)
    return "What was opened does not have the hash that was given for it.";
  if (!same(content, secret.content)) return "This page does not show what was opened.";
  if (kept.nonce && content.nonce !== kept.nonce)
    return "It does not have the random number that this browser put into its dice.";
  // Text that was redacted is not shown, and so needs no proof.
  if (text && (await sha256(`${opening.text?.salt}${text}`)) !== content.text)
    return "The text on this page is not the one that was hashed.";
  return "";
}
