// The browser's database of kept log lines. They can be large, so they are not in localStorage with the secrets.
/** @import { Line } from '../lib/types.js' */

/**
 * @typedef {object} Kept
 * @property {string} campaign
 * @property {number} seq
 * @property {string} hash As the server gave it.
 * @property {"seen" | "checked"} [cause] The newest head seen, or a roll that was checked; else the user's own.
 * @property {Line} [line] Without its free text, which an owner may have to erase.
 * @property {{nonce: string, commitment: string}} [filing] As this browser sent it.
 */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/** @param {IDBTransactionMode} mode */
async function store(mode) {
  if (!opening) {
    const request = indexedDB.open("herald", 1);
    // The hash is in the key, so that a rewritten log cannot replace the evidence against it.
    request.onupgradeneeded = () =>
      request.result.createObjectStore("lines", { keyPath: ["campaign", "seq", "hash"] });
    opening = settled(request);
  }
  return (await opening).transaction("lines", mode).objectStore("lines");
}

/** @param {string} campaign */
const everyLineOf = (campaign) => IDBKeyRange.bound([campaign, 0], [campaign, Infinity]);

/** @param {Kept} kept */
export async function saveKept(kept) {
  await settled((await store("readwrite")).put(kept));
}

/** @param {string} campaign @returns {Promise<Kept[]>} Oldest first. */
export async function keptLines(campaign) {
  return settled((await store("readonly")).getAll(everyLineOf(campaign)));
}

/** @param {Kept} kept */
export async function forgetKept({ campaign, seq, hash }) {
  await settled((await store("readwrite")).delete([campaign, seq, hash]));
}

/** @param {string} campaign @returns {Promise<number>} */
export async function countKept(campaign) {
  return settled((await store("readonly")).count(everyLineOf(campaign)));
}

/** @returns {Promise<string[]>} Those of which any line is kept. */
export async function keptCampaigns() {
  const keys = await settled((await store("readonly")).getAllKeys());
  return [...new Set(keys.map((key) => /** @type {[string]} */ (key)[0]))];
}

/** @param {Kept} kept @returns {Promise<Kept | undefined>} All that is kept of that line. */
export async function findKept({ campaign, seq, hash }) {
  return settled((await store("readonly")).get([campaign, seq, hash]));
}

/**
 * A line that is kept for good stays as it is. One transaction decides, as other tabs write too.
 * @param {Kept} kept @param {(lines: IDBObjectStore, key: IDBValidKey) => IDBRequest} change
 */
async function unlessKeptForGood({ campaign, seq, hash }, change) {
  const lines = await store("readwrite");
  const key = [campaign, seq, hash];
  /** @type {Kept | undefined} */
  const present = await settled(lines.get(key));
  if (!present || present.cause === "seen") await settled(change(lines, key));
}

/** @param {Kept} kept Of someone else's line. */
export function addKept(kept) {
  return unlessKeptForGood(kept, (lines) => lines.put(kept));
}

/** @param {Kept} head One that a later head stands for. */
export function retireHead(head) {
  return unlessKeptForGood(head, (lines, key) => lines.delete(key));
}
