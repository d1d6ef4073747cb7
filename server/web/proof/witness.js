// Keeping the user's own log lines, and noticing if one leaves the log.
/** @import { Json, Line } from '../lib/types.js' */
/** @import { Kept } from './line-store.js' */
import { get } from "../lib/api.js";
import { same } from "../lib/merge.js";
import { recall, remember } from "../lib/storage.js";
import { hasCrypto, hashOf } from "./crypto.js";
import { keptLines, saveKept } from "./line-store.js";

const BATCH = 100;
const RECHECK_MS = 5 * 60 * 1000;

/** @type {Map<string, {time: number, lost: Promise<Kept[]>}>} */
const lastChecks = new Map();

/** @param {Kept} kept @param {Line | null} line What the log now has in its place. */
export async function stands(kept, line) {
  if (!line) return false;
  const { nonce, commitment } = line.entry.data;
  if (kept.filing && !same(kept.filing, { nonce, commitment })) return false;
  if (kept.line && !same(kept.line.entry, line.entry)) return false;
  return !hasCrypto() || (await hashOf(line)) === kept.hash;
}

/** @param {string} campaign @param {string} mark SEQ:HASH @param {Json | undefined} sent */
export async function keepLine(campaign, mark, sent) {
  const [seq, hash] = mark.split(":");
  /** @type {Kept} */
  const kept = {
    campaign,
    seq: Number(seq),
    hash,
    ...(sent?.nonce && { filing: { nonce: sent.nonce, commitment: sent.commitment } }),
  };
  /** @type {Line | null} */
  const line = await get(`/campaigns/${campaign}/log/${seq}`).catch(() => null);
  await saveKept(line ? { ...kept, line: { entry: line.entry, sig: line.sig } } : kept);
  if (!(await stands(kept, line))) lastChecks.delete(campaign);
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
 * Checks the newest lines, and the next batch of the older ones, so that each has its turn at a steady cost.
 * @param {string} campaign
 */
async function checkSome(campaign) {
  const kept = await keptLines(campaign);
  const older = kept.slice(0, -BATCH);
  const turn = recall(`witness:${campaign}`) ?? 0;
  const start = turn < older.length ? turn : 0;
  const lost = await findLost([...older.slice(start, start + BATCH), ...kept.slice(-BATCH)]);
  // A batch with a lost line keeps its turn, so that the warning stays.
  if (older.length && !lost.length) remember(`witness:${campaign}`, start + BATCH);
  return lost;
}

/** @param {string} campaign @returns {Promise<Kept[]>} The lost lines; none if they cannot be checked just now. */
export function watchLines(campaign) {
  const last = lastChecks.get(campaign);
  if (last && Date.now() - last.time < RECHECK_MS) return last.lost;
  const lost = checkSome(campaign).catch(() => {
    lastChecks.delete(campaign);
    return [];
  });
  lastChecks.set(campaign, { time: Date.now(), lost });
  return lost;
}

/** @param {string} campaign */
export function checkAgainSoon(campaign) {
  lastChecks.delete(campaign);
}
