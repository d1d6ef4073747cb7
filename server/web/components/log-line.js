// An entry of the log, told as a sentence.
/** @import { Child, Json, Line, Result, War } from '../lib/types.js' */
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { once } from "../lib/war.js";
import { count, some, when, words } from "../lib/words.js";
import { quotation } from "./parts.js";
import { statsListed } from "./stats.js";

/** What follows the actor's name. Each {field} of the entry's data is filled in, as a link where it has a page. */
export const SENTENCES = /** @type {Record<string, string>} */ ({
  "action.filed": "filed action {number} of {nation}: {action}",
  "action.rejected": "rejected action {number} of {nation}",
  "action.rolled": "rolled action {number} of {nation}: {result}",
  "action.withdrawn": "withdrew action {number} of {nation}",
  "attack.answered": "answered {attack} in {battle}",
  "attack.approved": "approved {attack} in {battle}",
  "attack.disputed": "disputed {attack} in {battle}",
  "attack.filed": "filed {attack} in {battle}",
  "attack.judged": "gave the verdict “{verdict}” on {attack} in {battle}",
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
  "battle.left": "let {nation} leave {battle}",
  "battle.released": "released {battle}",
  "battle.requested": "requested {battle}, “{title}”",
  "campaign.created": "founded the campaign, as “{name}”",
  "campaign.moved": "moved the campaign to a new host, with a new key",
  "campaign.restored": "restored the campaign from a backup",
  "campaign.updated": "changed the campaign’s settings",
  "director.designated": "made {user} a Battle Director",
  "director.revoked": "revoked {user} as a Battle Director",
  "forces.committed": "committed {units} of {nation} to {battle}",
  "key.rotated": "replaced the server’s signing key, with the old key’s signature",
  "law.upgraded": "moved the log to version {version} of its format",
  "member.added": "set the membership of {user}",
  "member.joined": "joined, invited by {invited_by}",
  "member.removed": "removed {user}",
  "nation.created": "founded {nation}",
  "nation.updated": "changed {nation}",
  "note.hidden": "put a secret of {nation} on record",
  "note.opened": "opened the secret of {secret}",
  "orders.given": "gave orders in {battle}",
  "orders.hidden": "gave secret orders for {nation} in {battle}",
  "orders.opened": "opened the secret orders of {secret} in {battle}",
  "request.approved": "approved request {request}",
  "request.filed": "filed request {request}",
  "request.rejected": "rejected request {request}",
  "request.withdrawn": "withdrew request {request}",
  "roll.hidden": "made a secret roll: “{purpose}”",
  "roll.made": "rolled {formula}, and got {total}",
  "roll.opened": "opened the secret roll of {secret}, which gave {total}",
  "round.begun": "began round {round} of {battle}",
  "round.passed": "passed for {nation} in {battle}",
  "round.rescheduled": "set the deadline of round {round} of {battle} to {deadline}",
  "rules.changed": "changed the rules",
  "technology.bought": "recorded the sale of {technology} by {from} to {nation}",
  "technology.created": "added the technology “{name}”",
  "technology.renamed": "renamed a technology to “{name}”",
  "technology.researched": "researched {technology} for {nation}",
  "technology.revoked": "revoked {technology} from {nation}",
  "text.redacted": "redacted the text of {seq}",
  "turn.ended": "ended {turn}",
  "turn.readied": "said that {nation} is {ready} for the end of {turn}",
  "unit.edited": "edited {unit}",
  "unit.raised": "raised {unit}",
  "unit.reviewed": "reviewed {unit}: {verdict}",
});

/** The list in which the thing that a field names is found. */
const LISTS = { nation: "nations", from: "nations", unit: "units", technology: "technologies" };

/** @type {WeakMap<War, (path: string) => Promise<string>>} */
const namers = new WeakMap();

/** @param {Line} line @returns {string[]} Words and fields, by turns. */
function partsOf({ entry }) {
  return (SENTENCES[entry.type] ?? `made an entry: ${words(entry.type)}`).split(/[{}]/);
}

/**
 * The name of each thing that a line mentions by its id.
 * @param {War} war @param {Line} line @returns {Promise<Json>}
 */
async function namesIn(war, line) {
  const nameAt = namers.get(war) ?? once(async (path) => (await get(path)).name);
  namers.set(war, nameAt);
  const { data } = line.entry;
  const fields = partsOf(line).filter((_, index) => index % 2);
  const names = Object.entries(LISTS)
    .filter(([field]) => fields.includes(field))
    .map(async ([field, list]) => [
      field,
      data.name ?? (await nameAt(`${war.path}/${list}/${data[field]}`)),
    ]);
  return Object.fromEntries(await Promise.all(names));
}

/** @param {War | null} war @param {Json} data @param {string} field @param {Json} names @returns {Child} */
function mention(war, data, field, names) {
  const value = data[field];
  if (field === "total") return String(data.result.exchanges[0].values.total ?? "a fault");
  if (field === "units") return count(value.length, "unit");
  if (field === "deadline") return value ? when(value) : "none";
  if (field === "ready") return value ? "ready" : "not ready";
  if (field === "result")
    return some(
      /** @type {Result} */ (value).exchanges.map(({ outcome }) => words(outcome).toLowerCase()),
      4,
    );
  const name = names[field] ?? data.name ?? value;
  /** @type {Record<string, [string, string] | undefined>} */
  const pages = {
    attack: [`battles/${data.battle}/attacks/${value}`, `attack ${value}`],
    battle: [`battles/${value}`, `battle ${value}`],
    nation: [`nations/${value}`, name],
    from: [`nations/${value}`, name],
    unit: [`units/${value}`, name],
    secret: [`log/${value}`, `entry ${value}`],
    turn: [`turns/${value}`, `turn ${value}`],
    seq: [`log/${value}`, `entry ${value}`],
  };
  const page = pages[field];
  if (!page) return String(names[field] ?? value);
  return war ? h("a", { href: `${war.href}/${page[0]}` }, page[1]) : page[1];
}

/** @param {War | null} war Without one, nothing is a link. @param {Line} line @param {Json} names */
function worded(war, line, names) {
  const { actor, data } = line.entry;
  return [
    h("strong", "", actor),
    " ",
    partsOf(line).map((part, index) => (index % 2 ? mention(war, data, part, names) : part)),
    ".",
  ];
}

/** @param {War} war @param {Line} line */
export async function sentence(war, line) {
  return worded(war, line, await namesIn(war, line));
}

/** @param {War | null} war @param {Line} line @param {Child} content @param {Child} end */
function row(war, { entry: { seq, time } }, content, end) {
  return h(
    "li",
    "log-line",
    war
      ? h("a", { class: "seq", href: `${war.href}/log/${seq}`, "aria-label": `Entry ${seq}` }, seq)
      : h("span", "seq", seq),
    h("div", "list-text", content, h("p", "muted small", when(time))),
    end,
  );
}

/** @param {War} war @param {Line} line @param {Child} [end] */
export async function logLine(war, line, end) {
  const { type, text, data } = line.entry;
  const schema = data.unit ? war.rules.stats : (war.rules.nation_stats ?? {});
  const changed = type !== "unit.raised" && data.stats && statsListed(schema, data.stats);
  const content = [
    h("p", "", await sentence(war, line)),
    changed && h("p", "small", changed),
    data.location && h("p", "small", `Location: ${data.location}`),
    data.free && h("p", "small", "Its price was waived."),
    text && quotation(line.text?.body),
  ];
  return row(war, line, content, end);
}

/**
 * A line told from itself alone, as its campaign may be gone. Its free text is never kept.
 * @param {War | null} war @param {Line} line @param {Child} end
 */
export function keptLine(war, line, end) {
  return row(war, line, h("p", "", worded(war, line, {})), end);
}
