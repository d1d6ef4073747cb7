// All that waits for the user, across campaigns, ready to be dealt with where it stands.
/** @import { Item } from '../components/summons.js' */
/** @import { Battle, Page, War } from '../lib/types.js' */
import { attackCard } from "../components/attack-card.js";
import { battleVerbs } from "../components/battle-verbs.js";
import { pagedList } from "../components/paged-list.js";
import { empty, heading, linkButton } from "../components/parts.js";
import { roster } from "../components/roster.js";
import { OUTSIDE_BATTLES, placeOf, plainCard, summons } from "../components/summons.js";
import { Problem, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { nationNames } from "../lib/nations.js";
import { duringVisit } from "../lib/visit.js";
import { once, openWar } from "../lib/war.js";
import { when } from "../lib/words.js";

/**
 * @typedef {object} Sources
 * @property {Page} page
 * @property {(id: string) => Promise<War>} war
 * @property {(id: string) => Promise<(nation: string) => string>} names Of a campaign's nations.
 * @property {(path: string) => Promise<Battle>} battle
 */

const PAGE_SIZE = 8;

/**
 * The attacks that the user has lately dealt with here. They stay, so that a roll's post can be copied.
 * @returns {Map<string, Item>}
 */
const dealtWith = () => duringVisit("dealt with", new Map());

/** @param {Item} item @param {War} war @param {Battle} battle @param {Page} page */
function battleCard({ kind, nation, deadline }, war, battle, page) {
  const href = `${war.href}/battles/${battle.id}`;
  const due = deadline ? ` The deadline is ${when(deadline)}.` : "";
  if (kind === "orders") {
    const name = battle.roster.find((combatant) => combatant.nation === nation)?.name;
    const text = `${name} has neither given orders nor passed in round ${battle.round}.${due}`;
    return plainCard(text, linkButton("Go to the battle", href, "primary"));
  }
  if (kind === "open-orders") {
    const text = `The secret orders of round ${battle.round} wait for you to open them.${due}`;
    return plainCard(text, linkButton("Go to the battle", href, "primary"));
  }
  const text = `Requested by ${battle.requested_by}${battle.sealed ? ", as a sealed battle" : ""}.`;
  return plainCard(text, battleVerbs(war, battle, page.refresh));
}

/** @param {Sources} sources @param {Item} item */
async function battleSummons(sources, item) {
  const path = `/campaigns/${item.campaign}/battles/${item.battle}`;
  const war = await sources.war(item.campaign);
  const [battle, attack] = await Promise.all([
    sources.battle(path),
    item.attack && get(`${path}/attacks/${item.attack}`),
  ]);
  const reload = () => {
    dealtWith().set(placeOf(item), { ...item, kind: "done" });
    return sources.page.refresh();
  };
  const card = attack
    ? await attackCard({ war, battle, attack, reload })
    : battleCard(item, war, battle, sources.page);
  return summons(item, h("a", { href: `#${path}` }, battle.title), roster(war, battle, true), card);
}

/** @param {Sources} sources @param {Item} item */
async function anySummons(sources, item) {
  if (item.battle) return battleSummons(sources, item);
  const [war, nameOf] = await Promise.all([
    sources.war(item.campaign),
    sources.names(item.campaign),
  ]);
  return OUTSIDE_BATTLES[item.kind](item, { war, nameOf, reload: sources.page.refresh });
}

/** @param {Sources} sources @param {Element} list */
async function addDealtWith(sources, list) {
  /** @param {Element} row */
  const placeOfRow = (row) => row.getAttribute("data-key") ?? "";
  /** @param {Item} item */
  const drawIfThere = (item) =>
    battleSummons(sources, item).catch((error) => {
      if (!(error instanceof Problem) || error.status !== 404) throw error;
    });
  const waiting = new Set([...list.children].map(placeOfRow));
  const done = [...dealtWith().values()].filter((item) => !waiting.has(placeOf(item)));
  for (const row of await Promise.all(done.slice(-PAGE_SIZE).map(drawIfThere))) {
    if (!row) continue;
    const next = [...list.children].find((other) => placeOfRow(other) > placeOfRow(row));
    list.insertBefore(row, next ?? null);
  }
}

/** @param {Page} page */
export async function render(page) {
  const war = once(openWar);
  const names = once((id) => war(id).then(nationNames));
  const sources = { page, war, names, battle: once(get) };
  const nothing = empty(
    "Nothing waits for you",
    "Battles to accept, attacks to judge or answer, and requests to approve come here from all your campaigns.",
    linkButton("See the campaigns", "#/"),
  );
  const inbox = await pagedList(
    "/me/inbox",
    { limit: PAGE_SIZE },
    (item) => anySummons(sources, item),
    nothing,
    "inbox",
  );
  await addDealtWith(sources, inbox.children[0]);
  return [heading("Inbox", { below: "What waits for you, across campaigns." }), inbox];
}
