// An entry of the log, told as a sentence.
/** @import { Child, Json, Line, Result, War } from '../lib/types.js' */
import { h } from "../lib/dom.js";
import { some, when, words } from "../lib/words.js";
import { quotation } from "./parts.js";
import { statsListed } from "./stats.js";

/** What follows the actor's name. Each {field} of the entry's data is filled in, as a link where it has a page. */
export const SENTENCES = /** @type {Record<string, string>} */ ({
  "attack.answered": "answered {attack} in {battle}",
  "attack.approved": "approved {attack} in {battle}",
  "attack.filed": "filed {attack} in {battle}",
  "attack.rejected": "rejected {attack} in {battle}",
  "attack.revealed": "revealed the {side}’s secret for {attack} in {battle}",
  "attack.rolled": "rolled {attack} in {battle}: {result}",
  "attack.ruled": "ruled on {attack} in {battle}",
  "attack.sealed": "sealed {attack} in {battle}",
  "attack.withdrawn": "withdrew {attack} in {battle}",
  "battle.accepted": "took on {battle} as its director",
  "battle.closed": "closed {battle}",
  "battle.declined": "declined {battle}",
  "battle.joined": "let {nation} join {battle}",
  "battle.released": "released {battle}",
  "battle.requested": "requested {battle}, “{title}”",
  "campaign.created": "founded the campaign, as “{name}”",
  "campaign.moved": "moved the campaign to a new host, with a new key",
  "campaign.restored": "restored the campaign from a backup",
  "campaign.updated": "changed the campaign’s settings",
  "director.designated": "made {user} a Battle Director",
  "director.revoked": "revoked {user} as a Battle Director",
  "member.added": "set the membership of {user}",
  "member.joined": "joined, invited by {invited_by}",
  "member.removed": "removed {user}",
  "nation.created": "founded {nation}",
  "nation.updated": "changed {nation}",
  "round.begun": "began round {round} of {battle}",
  "rules.changed": "changed the house rules",
  "technology.bought": "recorded the sale of {technology} by {from} to {nation}",
  "technology.created": "added the technology “{name}”",
  "technology.renamed": "renamed a technology to “{name}”",
  "technology.researched": "researched {technology} for {nation}",
  "text.redacted": "redacted the text of {seq}",
  "unit.edited": "edited {unit}",
  "unit.raised": "raised {unit}",
  "unit.reviewed": "reviewed {unit}: {verdict}",
});

/** @param {War} war @param {Json} data @param {string} field @returns {Child} */
function mention(war, data, field) {
  const value = data[field];
  if (field === "result")
    return some(
      /** @type {Result} */ (value).exchanges.map(({ outcome }) => words(outcome).toLowerCase()),
      4,
    );
  /** @type {Record<string, [string, string] | undefined>} */
  const pages = {
    attack: [`battles/${data.battle}/attacks/${value}`, `attack ${value}`],
    battle: [`battles/${value}`, `battle ${value}`],
    nation: [`nations/${value}`, data.name ?? value],
    from: [`nations/${value}`, value],
    unit: [`units/${value}`, data.name ?? value],
    seq: [`log/${value}`, `entry ${value}`],
  };
  const page = pages[field];
  return page ? h("a", { href: `${war.href}/${page[0]}` }, page[1]) : String(value);
}

/** @param {War} war @param {Line} line */
export function sentence(war, { entry }) {
  const parts = (SENTENCES[entry.type] ?? `made an entry: ${words(entry.type)}`).split(/[{}]/);
  return [
    h("strong", "", entry.actor),
    " ",
    parts.map((part, index) => (index % 2 ? mention(war, entry.data, part) : part)),
    ".",
  ];
}

/** @param {War} war @param {Line} line @param {Child} [end] */
export function logLine(war, line, end) {
  const { seq, time, text, data } = line.entry;
  const changed =
    line.entry.type !== "unit.raised" && data.stats && statsListed(war.rules.stats, data.stats);
  return h(
    "li",
    "log-line",
    h("a", { class: "seq", href: `${war.href}/log/${seq}`, "aria-label": `Entry ${seq}` }, seq),
    h(
      "div",
      "list-text",
      h("p", "", sentence(war, line)),
      changed && h("p", "small", changed),
      text && quotation(line.text?.body),
      h("p", "muted small", when(time)),
    ),
    end,
  );
}
