// Giving a set of orders, openly or in secret.
/** @import { Battle, Json, Page, War } from '../lib/types.js' */
import { deadlineWords } from "../components/deadline.js";
import { passButton } from "../components/moves.js";
import { columns, empty, heading, linkButton, panel } from "../components/parts.js";
import { filer } from "../forms/filer.js";
import { form, toast } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { cardsField, choiceField, proseField, textField } from "../forms/inputs.js";
import { OrderSet } from "../forms/order-set.js";
import { nationsSpokenFor } from "../forms/order.js";
import { Problem, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { count } from "../lib/words.js";
import { keepOwnSecret } from "../proof/kept-hashes.js";
import { keepOwnOrders } from "../proof/witness.js";

const WAYS = [
  { value: "open", label: "Openly", about: "They are filed now, for everyone to read." },
  {
    value: "secret",
    label: "In secret",
    about:
      "Only your nation’s players, the battle’s director and the host can read them, until the " +
      "director opens every nation’s. They replace any that you sent in secret this round.",
  },
];

/** @param {War} war @param {Battle} battle */
function nationField(war, battle) {
  const options = nationsSpokenFor(war, battle).map(({ nation, name }) => ({
    value: nation,
    label: name,
  }));
  const blank = options.length > 1 ? "That of the attackers" : undefined;
  const field = choiceField("Nation", options, { blank });
  field.node.hidden = options.length < 2;
  return field;
}

/**
 * Orders sent openly cannot be unsaid, so secrecy is the default wherever it is in use.
 * @param {War} war @param {Battle} battle
 */
function wayField(war, battle) {
  const othersHide = battle.roster.some(({ move }) => move === "secret-orders");
  const usual = othersHide || recall(`secret-orders:${war.campaign.id}`);
  return cardsField("Send them", WAYS, usual ? "secret" : "open");
}

/**
 * The page stands still while orders are written, so it may be a round behind. Gives a check that
 * refuses once for each round that has begun unseen.
 * @param {string} path Of the battle. @param {number} shown
 */
function roundGuard(path, shown) {
  let known = shown;
  return async () => {
    const { round } = await get(path);
    if (round === known) return;
    known = round;
    throw new Problem(409, {
      detail: `Round ${round} began while you were writing. Send again to give these orders in it.`,
    });
  };
}

/** @param {War} war @param {Battle} battle @param {string} path */
function ordersForm(war, battle, path) {
  const nation = nationField(war, battle);
  const attacks = new OrderSet(war, battle, nation.read);
  nation.node.addEventListener("input", () => attacks.readSoon());
  const field = group({
    nation,
    attacks,
    way: wayField(war, battle),
    post_url: textField("Link to your post", { type: "url", hint: "Optional." }),
    note: proseField("Note", { rows: 2, hint: "Optional: anything for the director." }),
  });
  const file = filer(path, "orders");
  const checkRound = roundGuard(path, battle.round);

  const send = async (/** @type {Json} */ { way, ...rest }) => {
    await checkRound();
    const secret = way === "secret";
    const { sent, reply } = await file({ ...rest, attacks: await attacks.filings(), secret });
    remember(`secret-orders:${war.campaign.id}`, secret);
    if (secret) keepOwnSecret(war.campaign.id, reply, sent);
    else await keepOwnOrders(war.campaign.id, reply.id, sent).catch(console.warn);
    return sent;
  };
  const done = (/** @type {Json} */ sent) => {
    const orders = count(sent.attacks.length, "attack");
    toast(sent.secret ? `Your secret orders for ${orders} are on record.` : `Filed ${orders}.`);
    location.assign(`#${path}`);
  };
  return form(field, "Send the orders", send, { draft: `${path}/orders`, done });
}

/** @param {War} war */
function guide({ rules }) {
  const item = (/** @type {string} */ example, /** @type {string} */ meaning) =>
    h("li", "", h("code", "", example), h("p", "hint", meaning));
  const actions = rules.actions.map(({ id }) => id).join(", ");
  return h(
    "ul",
    "order-guide",
    item("Red, Blue -> Fort", "Units go by their names. Add (Nation) if two share one."),
    item("Red -> Fort: x3", "Three times; or “all”, for as long as it can."),
    item("Red -> Fort: -1 smoke", "A modifier, and what it is for."),
    item(`Red -> Fort: ${rules.actions[1].id}`, `Another action than the first: ${actions}.`),
  );
}

/** @param {Page} page @param {War} war */
export async function render({ params }, war) {
  const path = `${war.path}/battles/${params.battle}`;
  /** @type {Battle} */
  const battle = await get(path);
  const top = heading(battle.round ? `Orders for round ${battle.round}` : "Give orders", {
    above: h("a", { href: `#${path}` }, battle.title),
    below: battle.deadline && deadlineWords(battle.deadline),
  });
  if (!battle.verbs.includes("orders")) {
    const advice = "Orders are given in an open battle, by its players or its director.";
    return [
      top,
      empty("You cannot give orders here", advice, linkButton("See the battle", `#${path}`)),
    ];
  }
  const passes = nationsSpokenFor(war, battle)
    .map((nation) => passButton(war, battle, nation, () => location.assign(`#${path}`), true))
    .filter(Boolean);
  return [
    top,
    columns(h("div", "panel", ordersForm(war, battle, path)), [
      panel("How to write an order", guide(war)),
      passes.length > 0 && panel("Nothing to order?", h("div", "actions", passes)),
    ]),
  ];
}
