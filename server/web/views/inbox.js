// All that waits for the user, across campaigns, ready to be dealt with where it stands.
/** @import { Battle, Child, Page, War } from '../lib/types.js' */
import { attackCard } from "../components/attack-card.js";
import { battleVerbs } from "../components/battle-verbs.js";
import { pagedList } from "../components/paged-list.js";
import { badge, empty, heading, linkButton } from "../components/parts.js";
import { roster } from "../components/roster.js";
import { Problem, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { duringVisit } from "../lib/visit.js";
import { once, openWar } from "../lib/war.js";
import { when } from "../lib/words.js";

/**
 * @typedef {{kind: string, campaign: string, campaign_name: string, battle: number | null, attack: number | null,
 *   since: string, webhook?: string, disabled?: boolean, detail?: string | null}} Item
 */
/** @typedef {{page: Page, war: (id: string) => Promise<War>, battle: (path: string) => Promise<Battle>}} Sources */

const PAGE_SIZE = 8;

/** @type {Record<string, string>} */
const ASKS = {
  accept: "Needs a director",
  approve: "To judge",
  roll: "To roll",
  answer: "To answer",
  seal: "To seal",
  reveal: "To reveal",
  webhook: "To mend",
};

/** @param {Item} item @returns {string} It sorts as the inbox does. */
function placeOf({ campaign, battle, attack, webhook = "" }) {
  const numbers = [battle, attack].map((number) => String(number ?? 0).padStart(16, "0"));
  return [campaign, ...numbers, webhook].join(" ");
}

/**
 * The attacks that the user has lately dealt with here. They stay, so that a roll's post can be copied.
 * @returns {Map<string, Item>}
 */
const dealtWith = () => duringVisit("dealt with", new Map());

/** @param {Item} item @param {Child} title @param {Child} beside @param {Child} card */
function summons(item, title, beside, card) {
  const status = Object.hasOwn(ASKS, item.kind)
    ? [badge("pending", ASKS[item.kind]), ` since ${when(item.since)}`]
    : badge("active", "Done");
  const about = h(
    "div",
    "",
    h("p", "eyebrow", item.campaign_name),
    h("h2", "", title),
    h("p", "muted small", status),
  );
  return h(
    "li",
    { class: "summons", "data-key": placeOf(item) },
    h("div", "stack", about, beside),
    card,
  );
}

/** @param {Item} item */
function webhookSummons(item) {
  const council = `#/campaigns/${item.campaign}/council`;
  const title = item.disabled ? "A webhook has stopped" : "A webhook is failing";
  const card = h(
    "div",
    "attack",
    h("p", "", "Results are not reaching its channel. ", item.detail),
    h("div", "actions", linkButton("See the webhooks", council, "primary")),
  );
  return summons(item, h("a", { href: council }, title), null, card);
}

/** @param {War} war @param {Battle} battle @param {Page} page */
function request(war, battle, page) {
  return h(
    "div",
    "attack",
    h(
      "p",
      "",
      `Requested by ${battle.requested_by}${battle.sealed ? ", as a sealed battle" : ""}.`,
    ),
    h("div", "actions", battleVerbs(war, battle, page.refresh)),
  );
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
    : request(war, battle, sources.page);
  return summons(item, h("a", { href: `#${path}` }, battle.title), roster(war, battle, true), card);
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
  const sources = { page, war: once(openWar), battle: once(get) };
  const nothing = empty(
    "Nothing waits for you",
    "Battles to accept, and attacks to judge, answer or seal, come here from all your campaigns.",
    linkButton("See the campaigns", "#/"),
  );
  const inbox = await pagedList(
    "/me/inbox",
    { limit: PAGE_SIZE },
    (item) => (item.kind === "webhook" ? webhookSummons(item) : battleSummons(sources, item)),
    nothing,
    "inbox",
  );
  await addDealtWith(sources, inbox.children[0]);
  return [heading("Inbox", { below: "What waits for you, across campaigns." }), inbox];
}
