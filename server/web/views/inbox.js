// All that waits for the user, across campaigns, ready to be dealt with where it stands.
/** @import { Battle, Page, War } from '../lib/types.js' */
import { attackCard } from "../components/attack-card.js";
import { battleVerbs } from "../components/battle-verbs.js";
import { pagedList } from "../components/paged-list.js";
import { badge, empty, heading, linkButton } from "../components/parts.js";
import { roster } from "../components/roster.js";
import { press } from "../forms/form.js";
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { openWar } from "../lib/war.js";
import { when } from "../lib/words.js";

/** @typedef {{kind: string, campaign: string, battle: number, attack: number | null, since: string}} Item */

/** @type {Record<string, string>} */
const ASKS = {
  accept: "Needs a director",
  approve: "To judge",
  roll: "To roll",
  answer: "To answer",
  seal: "To seal",
  reveal: "To reveal",
};

/** @template T @param {(key: string) => T} make @returns {(key: string) => T} */
function once(make) {
  const made = new Map();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key);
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

/** @param {Page} page */
export async function render(page) {
  const warOf = once(openWar);
  const battleAt = once(get);
  /** @param {Item} item */
  const draw = async (item) => {
    const path = `/campaigns/${item.campaign}/battles/${item.battle}`;
    const [war, battle, attack] = await Promise.all([
      warOf(item.campaign),
      battleAt(path),
      item.attack && get(`${path}/attacks/${item.attack}`),
    ]);
    return h(
      "li",
      "summons",
      h(
        "div",
        "stack",
        h(
          "div",
          "",
          h("p", "eyebrow", war.campaign.name),
          h("h2", "", h("a", { href: `#${path}` }, battle.title)),
          h("p", "muted small", badge("pending", ASKS[item.kind]), ` since ${when(item.since)}`),
        ),
        roster(war, battle, true),
      ),
      attack ? (await attackCard(war, attack, { level: "h3" })).node : request(war, battle, page),
    );
  };
  const nothing = empty(
    "Nothing waits for you",
    "Battles to accept, and attacks to judge, answer or seal, come here from all your campaigns.",
    linkButton("See the campaigns", "#/"),
  );
  return [
    heading("Inbox", {
      below: "What waits for you, across campaigns.",
      actions: press("Look again", page.refresh),
    }),
    await pagedList("/me/inbox", { limit: 8 }, draw, nothing, "inbox"),
  ];
}
