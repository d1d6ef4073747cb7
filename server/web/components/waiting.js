// The requests and actions that wait for a director, and those lately settled.
/** @import { NationAction, UpkeepRequest } from '../lib/turn-types.js' */
/** @import { War } from '../lib/types.js' */
import { press } from "../forms/form.js";
import { get, getAll } from "../lib/api.js";
import { fold, h } from "../lib/dom.js";
import { actionCard, approveAllButton } from "./nation-actions.js";
import { gradualList } from "./paged-list.js";
import { section } from "./parts.js";
import { approveTogether, canApprove, requestCard } from "./requests.js";

const SHOWN_AT_ONCE = 5;
const MOST_RECALLED = 20;

/**
 * In the order of their filing.
 * @param {War} war @param {(UpkeepRequest | NationAction)[]} filings @param {() => unknown} reload
 */
export function filingList(war, filings, reload) {
  /** @param {UpkeepRequest | NationAction} filing */
  const item = (filing) =>
    h(
      "li",
      "",
      "action" in filing ? actionCard(war, filing, reload) : requestCard(war, filing, reload),
    );
  return gradualList(filings, SHOWN_AT_ONCE, item, "stack");
}

/** @param {War} war @param {string | undefined} nation */
function actionsPath(war, nation) {
  return nation ? `${war.path}/nations/${nation}/actions` : `${war.path}/actions`;
}

/** @param {War} war @param {string} [nation] @returns {Promise<[UpkeepRequest[], NationAction[]]>} */
export function fetchWaiting(war, nation) {
  return Promise.all([
    getAll(`${war.path}/requests`, { nation, status: "pending" }),
    getAll(actionsPath(war, nation), { status: "pending" }),
  ]);
}

/** @param {War} war @param {[UpkeepRequest[], NationAction[]]} waiting @param {() => unknown} reload */
export function waitingSection(war, [requests, actions], reload) {
  const filings = [...requests, ...actions].sort(
    (one, other) => one.filed_entry - other.filed_entry,
  );
  const nations = [...new Set(actions.map(({ nation }) => nation))];
  const together = [
    requests.filter(canApprove).length > 1 &&
      press("Approve requests together", () => approveTogether(war, reload)),
    nations.map((id) =>
      approveAllButton(
        war,
        actions.filter(({ nation }) => nation === id),
        reload,
      ),
    ),
  ];
  return (
    filings.length > 0 &&
    section("Waiting for a director", together, filingList(war, filings, reload))
  );
}

/**
 * So that a player learns what became of theirs, and why.
 * @param {War} war @param {string} nation @param {() => unknown} reload
 */
export async function settledFold(war, nation, reload) {
  const newest = { order: "desc", limit: MOST_RECALLED };
  const pages = await Promise.all([
    get(`${war.path}/requests`, { nation, ...newest }),
    get(actionsPath(war, nation), newest),
  ]);
  const settled = pages
    .flatMap(({ items }) => items)
    .filter(({ status }) => status !== "pending")
    .sort((one, other) => (other.entry ?? other.filed_entry) - (one.entry ?? one.filed_entry));
  return (
    settled.length > 0 &&
    fold("Requests and actions lately settled", () => filingList(war, settled, reload))
  );
}
