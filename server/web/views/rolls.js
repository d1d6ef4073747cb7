// Plain rolls that the log records: a director's, open or secret, and the players' own.
/** @import { Json, Nation, Page, PlainRoll, War } from '../lib/types.js' */
import { checker } from "../components/checker.js";
import { pagedList } from "../components/paged-list.js";
import {
  badge,
  columns,
  empty,
  heading,
  linkButton,
  panel,
  quotation,
} from "../components/parts.js";
import { resultView } from "../components/result.js";
import { secretSeal } from "../components/secret-seal.js";
import { ask } from "../forms/dialog.js";
import { form, press } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { choiceField, flagField, optionsOf, proseField, textField } from "../forms/inputs.js";
import { getAll, write } from "../lib/api.js";
import { h, joined } from "../lib/dom.js";
import { randomHex } from "../lib/random.js";
import { count, figure, when } from "../lib/words.js";
import { keepOwnSecret } from "../proof/kept-hashes.js";

const PAGE_SIZE = 20;

/** @param {War} war @param {Nation[]} nations */
function secrecyFields({ campaign }, nations) {
  const secret = flagField("Keep it secret", {
    hint: "Others see only its purpose, until a director opens it.",
  });
  const unplayed = nations.filter(({ id }) => !campaign.me?.nations.includes(id));
  const nation = choiceField("Who else may read it", optionsOf(unplayed), { blank: "Nobody" });
  const fit = () => (nation.node.hidden = !secret.read());
  secret.node.addEventListener("input", fit);
  fit();
  return { secret, nation: { ...nation, read: () => (secret.read() ? nation.read() : undefined) } };
}

/** @param {War} war @param {Nation[]} nations @param {() => unknown} refresh */
function rollForm(war, nations, refresh) {
  const official = war.campaign.me?.director;
  const formula = textField("Formula", {
    exact: true,
    required: true,
    hint: "Such as 2d6+3, or 4d6kh3.",
  });
  formula.node.dataset.verbatim = "";
  const field = group({
    formula,
    purpose: textField("Purpose", { hint: "Everyone sees this." }),
    note: proseField("Note", { rows: 2, hint: "Optional." }),
    ...(official && secrecyFields(war, nations)),
  });
  // A roll that had no answer is sent again with the same nonce, and so is not made twice.
  let nonce = randomHex(32);
  const send = async (/** @type {Json} */ terms) => {
    const sent = { ...terms, nonce };
    const roll = await write("POST", `${war.path}/rolls`, sent);
    nonce = randomHex(32);
    if (roll.secret) keepOwnSecret(war.campaign.id, roll, sent);
  };
  const label = official ? "Roll officially" : "Roll on the record";
  return panel(
    official ? "An official roll" : "A roll of your own",
    form(field, label, send, { draft: `${war.path}/rolls`, done: refresh }),
  );
}

/** @param {War} war @param {PlainRoll} roll @param {() => unknown} done */
function openButton(war, roll, done) {
  const confirm = () =>
    ask({
      title: "Open this roll",
      intro: "Everyone who can see the campaign will see its formula, its dice and its note.",
      grave: true,
      send: () => write("POST", `${war.path}/rolls/${roll.id}/open`, {}),
      done,
    });
  return (
    roll.verbs.includes("open") &&
    h("div", "actions", press("Open", confirm, "", `Open roll ${roll.id}`))
  );
}

/** A secret roll's seed is published only when it is opened. @param {War} war @param {PlainRoll} roll */
function diceCheck(war, roll) {
  if (roll.secret && !roll.opening_entry) return null;
  const check = checker(`${roll.id} ${roll.time}`, ({ campaignDiceCheck }) =>
    campaignDiceCheck(war, { kind: "roll", shown: roll }),
  );
  return [h("div", "actions", check.button), check.findings];
}

/** @param {PlainRoll} roll */
function outcomeOf({ result, workings, formula, status }) {
  const lapsed = "It lapsed unopened when the campaign was restored or moved.";
  if (!result)
    return h("p", "muted", status === "lapsed" ? lapsed : "You are not one of its readers.");
  const total = result.exchanges[0].values.total;
  return [
    h(
      "p",
      "roll-total",
      h("code", "", formula),
      total !== undefined && h("strong", "", figure(total)),
    ),
    resultView(result, { action: "roll" }, {}, false, { workings }),
  ];
}

/** @param {War} war @param {Nation[]} nations @param {PlainRoll} roll @param {() => unknown} refresh */
async function rollItem(war, nations, roll, refresh) {
  const reader = nations.find(({ id }) => id === roll.nation);
  const entry = h("a", { href: `${war.href}/log/${roll.id}` }, `entry ${roll.id}`);
  const closed = roll.still_closed;
  return h(
    "li",
    { class: "panel", tabindex: -1, "data-key": `roll ${roll.id}` },
    h(
      "div",
      "attack-head",
      h("h2", "", roll.purpose ?? "A roll"),
      h(
        "span",
        "badges",
        roll.secret && badge("sealed", roll.status === "open" ? "Was secret" : "Secret"),
        roll.official ? badge("active", "Official") : badge("unofficial", "Player’s own"),
      ),
    ),
    h(
      "p",
      "muted small",
      joined([`By ${roll.by}`, when(roll.time), reader && `for ${reader.name}`, entry]),
    ),
    roll.note && quotation(roll.note),
    outcomeOf(roll),
    closed !== undefined &&
      h("p", "small", `${roll.by} still keeps ${count(closed, "roll")} closed.`),
    await secretSeal(war, roll, {
      text: roll.note,
      agrees: roll.formula === roll.content?.formula,
    }),
    openButton(war, roll, refresh),
    diceCheck(war, roll),
  );
}

/** @param {Page} page @param {War} war */
export async function render({ refresh }, war) {
  const { me, player_rolls: playersRoll } = war.campaign;
  /** @type {Nation[]} */
  const nations = await getAll(`${war.path}/nations`);
  const rolls = await pagedList(
    `${war.path}/rolls`,
    { order: "desc", limit: PAGE_SIZE },
    (roll) => rollItem(war, nations, roll, refresh),
    empty(
      "Nothing has been rolled",
      "A director can roll for the weather, a spy or anything else.",
    ),
    "stack",
  );
  const mayRoll = me?.director || (me && playersRoll);
  return [
    heading("Rolls", {
      below: "These need no battle, and change no unit. Each is in the log for good.",
      actions: linkButton("Try a formula", "#/dice"),
    }),
    mayRoll ? h("div", "rolls", columns(rolls, rollForm(war, nations, refresh))) : rolls,
  ];
}
