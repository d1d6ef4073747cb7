// Which key signs which part of a log. A rotation counts only if the key before it signed it.
/** @import { Campaign, Line } from '../lib/types.js' */
import { Problem, get, getAll } from "../lib/api.js";
import { hasCrypto, hasEd25519, isSignedBy } from "./crypto.js";

/**
 * @typedef {object} Tenure
 * @property {string} key
 * @property {number} from The first entry that it signs.
 * @property {string} cause The type of the entry that named it.
 */

/**
 * A browser that cannot check signatures takes the log's word.
 * @param {Line} rotation @param {string} campaign @param {string} key
 */
async function isHandoverBy(rotation, campaign, key) {
  const canCheck = hasCrypto() && (await hasEd25519());
  return rotation.entry.campaign === campaign && (!canCheck || isSignedBy(rotation, key));
}

/** @param {string} campaign @param {string} type @returns {Promise<Line[]>} */
const linesOfType = (campaign, type) => getAll(`/campaigns/${campaign}/log`, { type });

/**
 * A host that refuses to list them has announced none, and so cannot silence the alarm that way.
 * @param {string} campaign
 */
function rotationsOf(campaign) {
  return linesOfType(campaign, "key.rotated").catch((error) => {
    if (error instanceof Problem && !error.uncertain && error.status !== 429) return [];
    throw error;
  });
}

/** @param {string} campaign @param {Line[]} lines Those that name a key, in order. */
async function tenuresIn(campaign, lines) {
  /** @type {Tenure[]} */
  const tenures = [];
  for (const line of lines) {
    const { seq, type: cause, data } = line.entry;
    const key = data.public_key;
    if (cause !== "key.rotated") tenures.push({ from: seq, key, cause });
    else if (await isHandoverBy(line, campaign, tenures[tenures.length - 1].key))
      tenures.push({ from: seq + 1, key, cause });
  }
  return tenures;
}

/** @param {Campaign} campaign @returns {Promise<Tenure[]>} Oldest first. */
export async function keysOf({ id, public_key: now }) {
  /** @type {Line} */
  const first = await get(`/campaigns/${id}/log/1`);
  const moves = await linesOfType(id, "campaign.moved");
  const unchanged = first.entry.data.public_key === now && !moves.length;
  const rotations = unchanged ? [] : await rotationsOf(id);
  const lines = [first, ...moves, ...rotations].sort(
    (one, other) => one.entry.seq - other.entry.seq,
  );
  return tenuresIn(id, lines);
}

/**
 * Whether rotations lead from one key to another.
 * @param {string} campaign @param {string} known @param {string} now
 */
export async function followsFrom(campaign, known, now) {
  let key = known;
  for (const rotation of await rotationsOf(campaign))
    if (await isHandoverBy(rotation, campaign, key)) key = rotation.entry.data.public_key;
  return key === now;
}
