// A battle's attacks, newest first, kept up with its log.
/** @import { Query } from '../lib/api.js' */
/** @import { Attack, Child, Entry, War } from '../lib/types.js' */
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { attackCard } from "./attack-card.js";
import { pagedList } from "./paged-list.js";

const PAGE_SIZE = 10;

/**
 * Brings a card up to date, if any of these entries bears on it.
 * @param {Awaited<ReturnType<typeof attackCard>>} card @param {Entry[]} entries
 */
export async function catchUp(card, entries) {
  const { id, battle, status } = card.attack();
  const named = entries.some(
    ({ type, data }) => type === "text.redacted" || (data.battle === battle && data.attack === id),
  );
  const rolesChanged = entries.some(
    ({ type, data }) =>
      type === "director.revoked" || (type.startsWith("battle.") && data.battle === battle),
  );
  const unitsChanged =
    status === "pending" &&
    entries.some(({ type, data }) =>
      [...card.attack().attackers, ...card.attack().defenders].some(
        (unit) => unit === data.unit || (type === "attack.rolled" && unit in data.result.after),
      ),
    );
  if (named || rolesChanged || unitsChanged) await card.reload(unitsChanged);
}

/** @param {War} war @param {number} battle @param {Query & {round?: number}} filter @param {Child} whenEmpty */
export async function chronicle(war, battle, filter, whenEmpty) {
  const path = `${war.path}/battles/${battle}/attacks`;
  /** @type {Map<number, Awaited<ReturnType<typeof attackCard>>>} */
  const cards = new Map();
  /** @param {Attack} attack */
  const item = async (attack) => {
    const card = await attackCard(war, attack, { level: "h3" });
    cards.set(attack.id, card);
    return h("li", "", card.node);
  };
  const node = await pagedList(
    path,
    { ...filter, order: "desc", limit: PAGE_SIZE },
    item,
    whenEmpty,
    "stack",
  );

  /** @param {Entry[]} entries */
  const update = async (entries) => {
    await Promise.all([...cards.values()].map((card) => catchUp(card, entries)));
    for (const { type, data } of entries) {
      if (type !== "attack.filed" || data.battle !== battle || cards.has(data.attack)) continue;
      const attack = await get(`${path}/${data.attack}`);
      if (!filter.round || attack.round === filter.round)
        node.firstElementChild?.prepend(await item(attack));
    }
  };
  return { node, update };
}
