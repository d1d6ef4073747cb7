// Sending what takes a battle's next commitment: an attack, or a set of orders.
/** @import { Json } from '../lib/types.js' */
import { Problem, get, write } from "../lib/api.js";
import { same } from "../lib/merge.js";
import { randomHex } from "../lib/random.js";

const MOST_TRIES = 8;

/**
 * The nonce is drawn only once the commitment is known. A filing that may have got through is sent
 * again exactly as it was.
 * @param {string} path Of the battle. @param {"attacks" | "orders"} verb
 * @returns {(order: Json) => Promise<{sent: Json, reply: any}>}
 */
export function filer(path, verb) {
  /** @type {{order: Json, body: Json} | null} */
  let unanswered = null;
  const nextCommitment = async () => (await get(path)).next_commitment ?? undefined;

  /**
   * @param {Json} order @param {Json} body @param {number} tries
   * @returns {Promise<{sent: Json, reply: any}>}
   */
  const file = async (order, body, tries) => {
    unanswered = { order, body };
    try {
      return { sent: body, reply: await write("POST", `${path}/${verb}`, body) };
    } catch (error) {
      if (!(error instanceof Problem) || error.uncertain) throw error;
      unanswered = null;
      if (error.code !== "stale-commitment") throw error;
    }
    // Unless another filing did take the commitment, a new nonce would give the host a second throw.
    const commitment = await nextCommitment();
    if (commitment !== body.commitment && tries < MOST_TRIES)
      return file(order, { ...order, commitment, nonce: randomHex(32) }, tries + 1);
    throw new Problem(409, {
      detail: "Other attacks were being filed just then, and yours was not. File it again.",
    });
  };

  return async (order) => {
    if (unanswered && same(unanswered.order, order)) return file(order, unanswered.body, 1);
    return file(order, { ...order, commitment: await nextCommitment(), nonce: randomHex(32) }, 1);
  };
}
