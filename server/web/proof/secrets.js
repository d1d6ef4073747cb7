// The secrets of sealed attacks, which stay in this browser until they are revealed.
/** @import { Attack, War } from '../lib/types.js' */
import { Problem, write } from "../lib/api.js";
import { randomHex } from "../lib/random.js";
import { session } from "../lib/session.js";
import { recall, remember } from "../lib/storage.js";
import { hasCrypto, sha256 } from "./crypto.js";

/**
 * Each secret is kept under its own hash, so that no other seal, tab or user can overwrite it.
 * @param {string} hash @returns {string | null}
 */
export function secretFor(hash) {
  return recall(`secret:${hash}`);
}

async function keepNewSecret() {
  if (!hasCrypto())
    throw new Problem(400, {
      detail: "A browser can seal only on a page with HTTPS. Ask the host to serve Herald with it.",
    });
  const secret = randomHex(32);
  const hash = await sha256(secret);
  if (remember(`secret:${hash}`, secret)) return hash;
  throw new Problem(400, {
    detail:
      "This browser would not keep your secret, so nothing was sealed. Let this site store data, and try again.",
  });
}

/**
 * The hash of each seal that has had no sure answer, so that a retry is the same request.
 * @type {Map<string, string>}
 */
const unanswered = new Map();

/** @param {War} war @param {Attack} attack @returns {Promise<Attack>} */
export async function seal(war, attack) {
  const path = `${war.path}/battles/${attack.battle}/attacks/${attack.id}/seal`;
  const hash = unanswered.get(path) ?? (await keepNewSecret());
  unanswered.delete(path);
  return write("POST", path, { hash }).catch((error) => {
    if (error.uncertain) unanswered.set(path, hash);
    throw error;
  });
}

/** @param {Attack} attack @returns {string | null} The user's next secret to reveal, if this browser has it. */
export function ownSecret(attack) {
  const own = attack.seals.filter(({ by, secret }) => by === session()?.name && !secret);
  return own.map(({ hash }) => secretFor(hash)).find(Boolean) ?? null;
}
