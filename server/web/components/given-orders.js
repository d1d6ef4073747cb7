// One nation's set of orders: whose it is, what its readers may see, and what became of it.
/** @import { Battle, Child, Filing, Orders, War } from '../lib/types.js' */
import { get } from "../lib/api.js";
import { h, joined } from "../lib/dom.js";
import { same } from "../lib/merge.js";
import { session } from "../lib/session.js";
import { count, some, when, words } from "../lib/words.js";
import { keptHashes } from "../proof/kept-hashes.js";
import { badge, quotation } from "./parts.js";
import { secretSeal } from "./secret-seal.js";
import { situationTags } from "./stats.js";

const NAMES_SHOWN = 4;

/** @type {Record<string, string>} */
const FATES = {
  replaced: "These were set aside before the opening, and stay closed.",
  lapsed: "These lapsed unopened when the campaign was restored or moved.",
  opened: "The battle was closed first, so these were opened but not filed.",
};

/** @param {War} war @param {Filing} filing @param {string} [cause] Why it was not filed. */
async function filingItem(war, filing, cause) {
  const [attackers, defenders] = await Promise.all(
    [filing.attackers, filing.defenders].map((ids = []) => Promise.all(ids.map(war.unit))),
  );
  const names = (/** @type {{name: string}[]} */ units) =>
    some(
      units.map(({ name }) => name),
      NAMES_SHOWN,
    );
  const action = war.rules.actions.find(({ id }) => id === filing.action);
  const units = [...attackers, ...defenders];
  return h(
    "li",
    "",
    h(
      "p",
      "",
      action?.title ?? words(filing.action),
      attackers.length > 0 && ` by ${names(attackers)}`,
      defenders.length > 0 && ` against ${names(defenders)}`,
    ),
    situationTags(action?.situation ?? {}, filing.situation ?? {}, units, filing.repeat),
    cause && h("p", "order-fault", `Not filed. ${cause}`),
  );
}

/** Those that are not on a card of their own. @param {War} war @param {Orders} set */
async function unfiledOrders(war, set) {
  /** @type {Filing[]} */
  const filings = set.content?.attacks ?? [];
  const items =
    set.status === "filed"
      ? (set.unfiled ?? []).map(({ order, detail }) => filingItem(war, filings[order - 1], detail))
      : filings.map((filing) => filingItem(war, filing));
  return items.length > 0 && h("ol", "filings", await Promise.all(items));
}

/** Whether each order was filed as it was given, or else listed with its cause. @param {Orders} set */
function filedAsGiven({ status, content, attacks = [], unfiled = [] }) {
  const termsOf = (/** @type {Filing} */ filing) => [
    filing.action,
    filing.attackers ?? [],
    filing.defenders ?? [],
    filing.situation ?? {},
    filing.repeat ?? 1,
  ];
  /** @param {Filing} given @param {number} index */
  const accountedFor = (given, index) => {
    const attack = attacks.find(({ order }) => order === index + 1);
    if (!attack) return unfiled.some(({ order }) => order === index + 1);
    return same(termsOf({ ...attack, ...attack.approval?.amended_from }), termsOf(given));
  };
  return status !== "filed" || Boolean(content?.attacks.every(accountedFor));
}

/** @param {War} war @param {Battle} battle @param {Orders} set */
export async function orderSetItem(war, battle, set) {
  const nation = battle.roster.find((combatant) => combatant.nation === set.nation);
  const size = set.content?.attacks.length ?? set.attacks?.length;
  const about = [`By ${set.by}`, when(set.time), size && count(size, "attack")];
  const standing =
    set.secret && (set.opening_entry ? badge("open", "Opened") : badge("sealed", "Secret"));
  return h(
    "li",
    { class: "order-set-item", "data-key": `orders ${set.id}` },
    h("p", "list-main", nation ? `Orders of ${nation.name}` : "Orders", " ", standing),
    h("p", "muted small", joined(about)),
    set.status in FATES && h("p", "small", FATES[set.status]),
    set.note && quotation(set.note),
    set.status !== "replaced" && (await unfiledOrders(war, set)),
    await secretSeal(war, set, { text: set.note, agrees: filedAsGiven(set) }),
  );
}

/**
 * The secret orders that the user sent from this browser in that round.
 * @param {War} war @param {Battle} battle @param {number} round @returns {Promise<Child>}
 */
export async function ownSecretOrders(war, battle, round) {
  const ids = Object.entries(keptHashes(war.campaign.id))
    .filter(([, kept]) => kept.battle === battle.id && kept.round === round)
    .filter(([, kept]) => kept.author === session()?.name)
    .map(([id]) => id);
  // One that has left the log raises the alarm over kept lines.
  const sets = await Promise.all(
    ids.map((id) => get(`${war.path}/battles/${battle.id}/orders/${id}`).catch(() => null)),
  );
  const shown = sets.filter((set) => set && set.status !== "replaced");
  const items = await Promise.all(shown.map((set) => orderSetItem(war, battle, set)));
  return items.length > 0 && h("ul", "order-sets", items);
}
