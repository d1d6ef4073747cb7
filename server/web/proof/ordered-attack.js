// The part of a receipt that ties an attack to its set of orders, whose one seed gives each its own.
/** @import { Entry, Line } from '../lib/types.js' */
import { canonical, same } from "../lib/merge.js";
import { orderSeed, sha256, unhex } from "./crypto.js";
import { insist } from "./insist.js";

/**
 * The entry that took the battle's commitment for the set, once the filing is shown to be its order.
 * @param {Line[]} lines @param {Entry} filed
 */
export async function setBehind(lines, filed) {
  const { orders, order, battle } = filed.data;
  const entries = lines.map(({ entry }) => entry);
  const set = entries.find(
    ({ seq, type }) => seq === orders && ["orders.given", "orders.hidden"].includes(type),
  );
  insist(
    set && set.data.battle === battle && set.actor === filed.actor && set.seq < filed.seq,
    "The receipt lacks the orders that this attack came from.",
  );
  const opened = entries.find(
    ({ type, data }) => type === "orders.opened" && data.secret === orders,
  );
  const content = set.type === "orders.given" ? set.data : opened?.data.content;
  insist(
    set.type === "orders.given" ||
      (content && (await sha256(canonical(content))) === set.data.hash),
    "The orders that were opened are not the ones that were hashed.",
  );
  const given = { nonce: content.nonce ?? "", ...content.attacks[order - 1] };
  const terms = ["action", "attackers", "defenders", "situation", "repeat", "nonce"];
  insist(
    terms.every((term) => same(given[term], filed.data[term])),
    "The attack is not the one that was ordered.",
  );
  return set;
}

/**
 * Whether the set's seed is published yet. If it is, this attack's must come from it.
 * @param {Line[]} lines @param {Entry} set @param {number} place @param {string} seed The attack's.
 */
export async function checkSetSeed(lines, set, place, seed) {
  const published = lines.find(({ entry }) => entry.data.orders_seed)?.entry.data.orders_seed;
  if (!published) return false;
  insist(
    (await sha256(unhex(published))) === set.data.commitment,
    "The seed of its orders is not the one that the server committed to.",
  );
  insist(
    (await orderSeed(published, place)) === seed,
    "The seed does not come from that of its orders.",
  );
  return true;
}
