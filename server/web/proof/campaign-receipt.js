// Gathering the lines behind dice that were thrown outside a battle, as no route gives them together.
/** @import { Line } from '../lib/types.js' */
import { get } from "../lib/api.js";
import { COMMITTING_TYPES } from "./campaign-dice.js";

/**
 * The campaign's commitment as it stood just before an entry.
 * @param {string} log Its path. @param {number} seq @returns {Promise<Line | undefined>}
 */
async function promiseBefore(log, seq) {
  /** @param {string} type @param {number} before @returns {Promise<Line | undefined>} */
  const newest = async (type, before) =>
    (await get(log, { type, order: "desc", after: before, limit: 1 })).items[0];
  let candidates = await Promise.all(COMMITTING_TYPES.map((type) => newest(type, seq)));
  for (;;) {
    const [line, ...older] = candidates
      .flatMap((candidate) => candidate ?? [])
      .sort((one, other) => other.entry.seq - one.entry.seq);
    if (!line || line.entry.data.next_commitment) return line;
    // A turn without dice leaves the commitment as it was.
    const earlier = await newest(line.entry.type, line.entry.seq);
    candidates = earlier && earlier.entry.seq < line.entry.seq ? [...older, earlier] : older;
  }
}

/**
 * @param {string} campaign @param {{taken: number, rolled: number}} entries
 * @returns {Promise<Line[]>} Oldest first.
 */
export async function campaignReceipt(campaign, { taken, rolled }) {
  const log = `/campaigns/${campaign}/log`;
  const own = [...new Set([taken, rolled])].map((seq) => get(`${log}/${seq}`));
  return (await Promise.all([promiseBefore(log, taken), ...own])).filter(Boolean);
}
