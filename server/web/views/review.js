// A round on one screen: who has moved, their orders, and each attack with what deserves a look.
/** @import { Attack, Battle, Page, War } from '../lib/types.js' */
import { attackCard } from "../components/attack-card.js";
import { beginRoundButton, rollAllButton } from "../components/battle-verbs.js";
import { reportCopier } from "../components/copy.js";
import { deadlineButton } from "../components/deadline.js";
import { orderSetItem } from "../components/given-orders.js";
import { lossesPanel } from "../components/losses.js";
import { moves, openOrdersButton } from "../components/moves.js";
import { empty, heading, linkButton, panel, section } from "../components/parts.js";
import { get, getAll } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { count } from "../lib/words.js";

/** Before its first round, a battle may have any number of attacks that are long over. */
const MOST_WITHOUT_ROUNDS = 100;

/** @param {string} path @param {number} round @returns {Promise<Attack[]>} Oldest first. */
async function attacksOfRound(path, round) {
  const [unrolled, recent] = await Promise.all([
    getAll(`${path}/attacks`, { status: "unrolled" }),
    round
      ? getAll(`${path}/attacks`, { round })
      : get(`${path}/attacks`, { order: "desc", limit: MOST_WITHOUT_ROUNDS }).then(
          ({ items }) => items,
        ),
  ]);
  const byId = new Map([...unrolled, ...recent].map((attack) => [attack.id, attack]));
  return [...byId.values()].sort((one, other) => one.id - other.id);
}

/** @param {Battle} battle @param {Attack[]} attacks */
function standing(battle, attacks) {
  if (battle.roster.some(({ move }) => move === "secret-orders"))
    return "Secret orders wait. The director opens every nation’s at once.";
  const flagged = attacks.filter(
    ({ status, warnings, answers, blocked }) =>
      status === "pending" && (warnings.length || answers.length || blocked),
  );
  const waiting = count(battle.unrolled_count, "attack waits", "attacks wait");
  const look = count(flagged.length, "has a warning or an answer", "have a warning or an answer");
  if (battle.unrolled_count) return flagged.length ? `${waiting}; ${look}.` : `${waiting}.`;
  return attacks.length ? "No attack waits, so the post is ready." : "No orders have come yet.";
}

/**
 * One step at a time: open, roll, copy.
 * @param {string} path @param {Battle} battle @param {Attack[]} attacks @param {() => unknown} reload
 */
function nextStep(path, battle, attacks, reload) {
  const step =
    openOrdersButton(path, battle, reload, reload) || rollAllButton(path, battle, reload);
  if (step || battle.unrolled_count || !attacks.length) return step;
  const copier = battle.round
    ? reportCopier(`${path}/rounds/${battle.round}`, `Copy round ${battle.round}`, "primary")
    : reportCopier(path, "Copy the battle", "primary");
  copier.setAttribute("data-next-step", "");
  return [copier, beginRoundButton(path, battle, reload)];
}

/** @param {Page} page @param {War} war */
export async function render({ params, refresh }, war) {
  const path = `${war.path}/battles/${params.battle}`;
  // The battle is read before its attacks, so that its revision covers nothing that is not shown.
  /** @type {Battle} */
  const battle = await get(path);
  const [attacks, sets] = await Promise.all([
    attacksOfRound(path, battle.round),
    getAll(`${path}/orders`, { round: battle.round || null }),
  ]);
  const card = async (/** @type {Attack} */ attack) =>
    h("li", "", await attackCard({ war, battle, attack, reload: refresh }, { brief: true }));
  const [cards, orders, losses] = await Promise.all([
    Promise.all(attacks.map(card)),
    Promise.all(sets.map((set) => orderSetItem(war, battle, set))),
    attacks.some(({ result }) => result) && lossesPanel(path, battle.round),
  ]);
  const actions = [nextStep(path, battle, attacks, refresh), deadlineButton(path, battle, refresh)];
  return [
    heading(battle.round ? `Round ${battle.round}` : "The orders so far", {
      above: h("a", { href: `#${path}` }, battle.title),
      actions: battle.verbs.includes("orders") && linkButton("Give orders", `#${path}/orders`),
    }),
    h(
      "div",
      "stack",
      h(
        "div",
        { class: "panel review-step", tabindex: -1 },
        moves(war, battle, refresh),
        h("p", "lede", standing(battle, attacks)),
        h("div", "actions", actions),
      ),
      losses,
      orders.length > 0 && panel("Orders", h("ul", "order-sets", orders)),
      cards.length
        ? section("Attacks", null, h("ul", "review", cards))
        : empty("No attack is filed", "They appear here once orders are given or opened."),
    ),
  ];
}
