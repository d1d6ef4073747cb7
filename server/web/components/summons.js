// An item of the inbox; and those items that belong to no battle.
/** @import { Child, War } from '../lib/types.js' */
import { press } from "../forms/form.js";
import { get, getAll } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { when } from "../lib/words.js";
import { approveAllButton } from "./nation-actions.js";
import { badge, linkButton } from "./parts.js";
import { approveTogether, requestCard } from "./requests.js";
import { deadlineOf, readyButton } from "./turn-results.js";
import { filingList } from "./waiting.js";

/**
 * @typedef {object} Item
 * @property {string} kind
 * @property {string} campaign
 * @property {string} campaign_name
 * @property {number | null} battle
 * @property {number | null} attack
 * @property {string} since
 * @property {string} [webhook]
 * @property {boolean} [disabled]
 * @property {string | null} [detail]
 * @property {string} [nation]
 * @property {number} [request]
 * @property {string | null} [deadline]
 */
/** @typedef {{war: War, nameOf: (id: string) => string, reload: () => unknown}} Setting */

/** @type {Record<string, string>} */
const ASKS = {
  accept: "Needs a director",
  approve: "To judge",
  roll: "To roll",
  answer: "To answer",
  seal: "To seal",
  reveal: "To reveal",
  webhook: "To mend",
  orders: "Needs your orders",
  "open-orders": "Orders to open",
  dispute: "Disputed",
  request: "To approve",
  action: "To approve",
  turn: "To finish",
};

/** @param {Item} item @returns {string} Items of battles sort by it as the inbox does. */
export function placeOf({ campaign, battle, attack, webhook, request, nation, kind }) {
  const numbers = [battle, attack].map((number) => String(number ?? 0).padStart(16, "0"));
  return [campaign, ...numbers, webhook ?? request ?? (nation && `${kind} ${nation}`)].join(" ");
}

/** @param {Item} item @param {Child} title @param {Child} beside @param {Child} card */
export function summons(item, title, beside, card) {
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

/** @param {Child} text @param {Child[]} buttons */
export function plainCard(text, ...buttons) {
  return h("div", "attack", h("p", "", text), h("div", "actions", buttons));
}

/** @param {Item} item */
function webhookSummons(item) {
  const council = `#/campaigns/${item.campaign}/council`;
  const title = item.disabled ? "A webhook has stopped" : "A webhook is failing";
  const card = plainCard(
    ["Results are not reaching its channel. ", item.detail],
    linkButton("See the webhooks", council, "primary"),
  );
  return summons(item, h("a", { href: council }, title), null, card);
}

/** @param {Item} item @param {Setting} setting */
async function requestSummons(item, { war, reload }) {
  const request = await get(`${war.path}/requests/${item.request}`);
  const title = h("a", { href: `${war.href}/turns` }, `Request ${request.id}`);
  const together = press("Approve requests together", () => approveTogether(war, reload), "small");
  return summons(item, title, h("div", "actions", together), requestCard(war, request, reload));
}

/** @param {Item} item @param {Setting} setting */
async function actionSummons(item, { war, nameOf, reload }) {
  const { nation = "" } = item;
  const actions = await getAll(`${war.path}/nations/${nation}/actions`, { status: "pending" });
  const title = h("a", { href: `${war.href}/nations/${nation}` }, `Actions of ${nameOf(nation)}`);
  const all = h("div", "actions", approveAllButton(war, actions, reload));
  return summons(item, title, all, filingList(war, actions, reload));
}

/** @param {Item} item @param {Setting} setting */
async function turnSummons(item, { war, nameOf, reload }) {
  const { nation: id = "" } = item;
  const turn = await get(`${war.path}/turns/current`);
  const card = plainCard(
    `${nameOf(id)} has not yet said that it is done. ${deadlineOf(turn)}.`,
    readyButton(war, turn, { id, name: nameOf(id) }, reload),
    linkButton("See the nation", `${war.href}/nations/${id}`),
  );
  return summons(item, h("a", { href: `${war.href}/turns` }, `Turn ${turn.number}`), null, card);
}

/** @type {Record<string, (item: Item, setting: Setting) => HTMLElement | Promise<HTMLElement>>} */
export const OUTSIDE_BATTLES = {
  webhook: webhookSummons,
  request: requestSummons,
  action: actionSummons,
  turn: turnSummons,
};
