// Keeping lines of the log, and noticing if one leaves it. Kept are the user's own lines, each roll
// that they checked, and the newest head that this browser has seen.
/** @import { Campaign, Json, Line } from '../lib/types.js' */
/** @import { Kept } from './line-store.js' */
import { get } from "../lib/api.js";
import { same } from "../lib/merge.js";
import { recall, remember } from "../lib/storage.js";
import { hasCrypto, hashOf } from "./crypto.js";
import { followsFrom } from "./keys.js";
import { addKept, findKept, keptLines, retireHead, saveKept } from "./line-store.js";

const BATCH = 100;
const RECHECK_MS = 5 * 60 * 1000;

/**
 * @typedef {object} Testimony What this browser has seen of a campaign.
 * @property {string} [name]
 * @property {string} [head] The newest, as SEQ:HASH.
 * @property {string} [key] The first that it saw, or what that has handed over to.
 * @property {string | null} [strangeKey] One that the campaign has now, with no word from `key`.
 * @property {string[]} [lost] The SEQ:HASH of each kept line that has left the log.
 * @property {number} [turn] Which of the older lines are checked next.
 */

/** @type {Map<string, number>} */
const checkedAt = new Map();

/** @param {string} campaign @returns {Testimony} */
export function testimony(campaign) {
  return recall(`witnessed:${campaign}`) ?? {};
}

/** @param {string} campaign @param {Testimony} news */
export function testify(campaign, news) {
  remember(`witnessed:${campaign}`, { ...testimony(campaign), ...news });
  dispatchEvent(new Event("herald:testimony"));
}

/** @param {Kept} kept */
const markOf = ({ seq, hash }) => `${seq}:${hash}`;

/** @param {string} campaign @param {string} mark SEQ:HASH @returns {Kept} */
function fromMark(campaign, mark) {
  const [seq, hash] = mark.split(":");
  return { campaign, seq: Number(seq), hash };
}

/** @param {string} campaign @param {Kept[]} lost */
function noteLost(campaign, lost) {
  const known = testimony(campaign).lost ?? [];
  if (lost.length) testify(campaign, { lost: [...new Set([...known, ...lost.map(markOf)])] });
}

/** @param {Kept} kept @param {Line | null} line What the log now has in its place. */
export async function stands(kept, line) {
  if (!line) return false;
  const { nonce, commitment } = line.entry.data;
  if (kept.filing && !same(kept.filing, { nonce, commitment })) return false;
  if (kept.line && !same(kept.line.entry, line.entry)) return false;
  return !hasCrypto() || (await hashOf(line)) === kept.hash;
}

/**
 * Adds the signed line, if it can be had just now.
 * @param {Kept} kept @returns {Promise<Kept>}
 */
async function withLine(kept) {
  /** @type {Line | null} */
  const line = await get(`/campaigns/${kept.campaign}/log/${kept.seq}`).catch(() => null);
  if (!line) return kept;
  if (!(await stands(kept, line))) noteLost(kept.campaign, [kept]);
  return { ...kept, line: { entry: line.entry, sig: line.sig } };
}

/** @param {string} campaign @param {string} mark SEQ:HASH @param {Json | undefined} sent */
export async function keepOwnLine(campaign, mark, sent) {
  // Only a single attack's nonce and commitment are in the entry that its write ends with.
  const filing = sent?.action &&
    sent.commitment && { filing: { nonce: sent.nonce, commitment: sent.commitment } };
  await saveKept(await withLine({ ...fromMark(campaign, mark), ...filing }));
}

/**
 * The line of an open set of orders, which comes before those of its attacks.
 * @param {string} campaign @param {number} seq @param {Json} sent
 */
export async function keepOwnOrders(campaign, seq, { nonce, commitment }) {
  const { entry } = await get(`/campaigns/${campaign}/log/${seq + 1}`);
  await saveKept(
    await withLine({ campaign, seq, hash: entry.prev, filing: { nonce, commitment } }),
  );
}

/** @param {Line} line */
export async function keepCheckedRoll({ entry, sig }) {
  const line = { entry, sig };
  const hash = await hashOf(line);
  await addKept({ campaign: entry.campaign, seq: entry.seq, hash, cause: "checked", line });
}

/**
 * Reads a page of one user's lines at a time.
 * @param {Kept[]} kept Oldest first. @returns {Promise<Kept[]>} Those that the log no longer holds.
 */
export async function findLost(kept) {
  /** @type {Map<number, Line>} */
  const served = new Map();
  const lost = [];
  for (const one of kept) {
    const log = `/campaigns/${one.campaign}/log`;
    if (!served.has(one.seq)) {
      const page = await get(log, {
        actor: one.line?.entry.actor,
        after: one.seq - 1,
        limit: Math.min(BATCH, 2 * kept.length),
      });
      for (const line of page.items) served.set(line.entry.seq, line);
    }
    if (!(await stands(one, served.get(one.seq) ?? null))) lost.push(one);
  }
  return lost;
}

/**
 * Checks every kept line, so that the verdict replaces all earlier ones.
 * @param {string} campaign @param {Kept[]} kept
 */
export async function checkAll(campaign, kept) {
  const lost = await findLost(kept);
  testify(campaign, { lost: lost.map(markOf) });
  return lost;
}

/**
 * Checks the newest lines, and the next batch of the older ones, so that each has its turn at a steady cost.
 * @param {string} campaign
 */
async function checkSome(campaign) {
  if (Date.now() - (checkedAt.get(campaign) ?? 0) < RECHECK_MS) return;
  const kept = await keptLines(campaign);
  const older = kept.slice(0, -BATCH);
  const { turn = 0 } = testimony(campaign);
  const start = turn < older.length ? turn : 0;
  noteLost(campaign, await findLost([...older.slice(start, start + BATCH), ...kept.slice(-BATCH)]));
  testify(campaign, { turn: start + BATCH });
  checkedAt.set(campaign, Date.now());
}

/**
 * The last head is let go only once it is known to stand, as the new one then vouches for it.
 * @param {Campaign} campaign
 */
async function advanceHead({ id, name, head }) {
  const last = testimony(id).head;
  if (last === head) return;
  const before = last ? await findKept(fromMark(id, last)) : undefined;
  const lost = before ? await findLost([before]) : [];
  const standing = lost.length ? undefined : before;
  const next = fromMark(id, head);
  if (standing && standing.seq >= next.seq) return;

  noteLost(id, lost);
  if (lost.length) checkedAt.delete(id);
  await addKept(await withLine({ ...next, cause: "seen" }));
  testify(id, { name, head });
  if (standing) await retireHead(standing);
}

/** @param {Campaign} campaign */
async function followKey({ id, public_key: now }) {
  const { key = now } = testimony(id);
  const announced = key === now || (await followsFrom(id, key, now));
  testify(id, announced ? { key: now, strangeKey: null } : { strangeKey: now });
}

let witnessing = Promise.resolve();

/**
 * Compares a campaign with what was seen of it before. What fails just now is tried at the next sight.
 * @param {Campaign} campaign
 */
export function witness(campaign) {
  const steps = [advanceHead, followKey, () => checkSome(campaign.id)];
  for (const step of steps) witnessing = witnessing.then(() => step(campaign)).catch(console.warn);
  return witnessing;
}
