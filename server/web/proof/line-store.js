// The browser's database of kept log lines. They can be large, so they are not in localStorage with the secrets.
/** @import { Line } from '../lib/types.js' */

/**
 * @typedef {object} Kept
 * @property {string} campaign
 * @property {number} seq
 * @property {string} hash As the server gave it in answer to the write.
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
