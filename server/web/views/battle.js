// A battle, or one round of it.
/** @import { Battle, Page, Round, War } from '../lib/types.js' */
import { attackCard } from "../components/attack-card.js";
import { battleVerbs } from "../components/battle-verbs.js";
import { reportCopier } from "../components/copy.js";
import { deadlineButton } from "../components/deadline.js";
import { lossesPanel } from "../components/losses.js";
import { moves, openOrdersButton, playsByOrders } from "../components/moves.js";
import { pagedList } from "../components/paged-list.js";
import { badge, columns, empty, filters, linkButton, panel, section } from "../components/parts.js";
import { roster } from "../components/roster.js";
import { strengthChart } from "../components/strength-chart.js";
import { get, getAll, withQuery } from "../lib/api.js";
import { h, joined, outsideLink } from "../lib/dom.js";
import { keptHashes } from "../proof/kept-hashes.js";

const PAGE_SIZE = 10;

/** @param {War} war @param {Battle} battle @param {() => unknown} reload */
function masthead(war, battle, reload) {
  const undirected = ["requested", "open"].includes(battle.status)
    ? "Waiting for a Battle Director"
    : `Requested by ${battle.requested_by}`;
  return [
    h("p", "eyebrow", joined([`Battle ${battle.id}`, battle.round > 0 && `Round ${battle.round}`])),
    h("h1", "", battle.title),
    h(
      "p",
      "muted byline",
      badge(battle.status),
      battle.sealed && badge("sealed"),
      h(
        "span",
        "",
        joined([
          battle.director ? `Directed by ${battle.director}` : undirected,
          battle.thread_url && outsideLink(battle.thread_url, "The thread"),
        ]),
      ),
    ),
    roster(war, battle),
    h("div", "actions", battleVerbs(war, battle, reload)),
  ];
}

/** @param {War} war @param {Battle} battle @param {() => unknown} reload */
function roundPanel(war, battle, reload) {
  const path = `${war.path}/battles/${battle.id}`;
  const review = `#${path}/review`;
  const plays = battle.director !== war.campaign.me?.user;
  return panel(
    battle.round ? `Orders for round ${battle.round}` : "Orders",
    moves(war, battle, reload),
    h(
      "div",
      "actions",
      openOrdersButton(path, battle, reload, () => location.assign(review)),
      battle.verbs.includes("orders") &&
        linkButton("Give orders", `#${path}/orders`, plays ? "primary" : ""),
      linkButton("Review the round", review),
      deadlineButton(path, battle, reload),
    ),
  );
}

/** @param {War} war @param {Battle} battle @param {number} round */
async function ownOrdersPanel(war, battle, round) {
  if (!Object.values(keptHashes(war.campaign.id)).some((kept) => kept.battle === battle.id))
    return null;
  const { ownSecretOrders } = await import("../components/given-orders.js");
  const orders = await ownSecretOrders(war, battle, round);
  return orders && panel("Your secret orders", orders);
}

/**
 * @param {string} path
 * @param {Battle} battle
 * @param {Round[]} rounds
 * @param {number} round The one being shown, or 0.
 */
async function margin(path, battle, rounds, round) {
  const href = (/** @type {number} */ id) => `#${path}/rounds/${id}`;
  return [
    battle.sides.length > 0 &&
      battle.opening_strength &&
      panel("Strength", strengthChart(battle, rounds)),
    battle.attack_count > 0 && (await lossesPanel(path, round)),
    rounds.length > 0 &&
      panel(
        "Rounds",
        filters(
          "Rounds",
          rounds.map(({ id }) => [String(id), href(id)]),
          href(round),
        ),
      ),
    battle.attack_count > 0 &&
      panel(
        "For the thread",
        round
          ? reportCopier(`${path}/rounds/${round}`, `Copy round ${round}`)
          : reportCopier(path, "Copy the battle"),
      ),
  ];
}

/** @param {Page} page @param {War} war @param {Battle} battle @param {number} round */
async function chronicle({ query, refresh }, war, battle, round) {
  const path = `${war.path}/battles/${battle.id}`;
  const status = query.get("status");
  const nothing = status
    ? empty("No such attacks", "New ones appear here as they are filed.")
    : empty(
        "No blow has been struck",
        "Attacks appear here as they are filed, and their dice as they fall.",
      );
  const attacks = await pagedList(
    `${path}/attacks`,
    { status, round: round || null, order: "desc", limit: PAGE_SIZE },
    async (attack) => h("li", "", await attackCard({ war, battle, attack, reload: refresh })),
    nothing,
    "stack",
  );
  const choices = filters(
    "Attacks",
    [
      ["All", `#${path}`],
      ["Waiting", `#${path}?status=unrolled`],
    ],
    round ? "" : withQuery(`#${path}`, { status }),
  );
  return section(round ? `Round ${round}` : "The chronicle", choices, attacks);
}

/** @param {Page} page @param {War} war */
export async function render(page, war) {
  const path = `${war.path}/battles/${page.params.battle}`;
  const round = Number(page.params.round ?? 0);
  // The battle is read before its attacks, so that its revision covers nothing that is not shown.
  const [battle, rounds] = await Promise.all([
    get(path),
    getAll(`${path}/rounds`),
    round && get(`${path}/rounds/${round}`),
  ]);
  const [attacks, side, own] = await Promise.all([
    chronicle(page, war, battle, round),
    margin(path, battle, rounds, round),
    ownOrdersPanel(war, battle, round || battle.round),
  ]);
  return [
    h("div", { class: "battle-head", tabindex: -1 }, masthead(war, battle, page.refresh)),
    columns(
      [!round && playsByOrders(battle) && roundPanel(war, battle, page.refresh), own, attacks],
      side,
    ),
  ];
}
