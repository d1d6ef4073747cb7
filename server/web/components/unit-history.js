// A unit's history: each entry that changed it, with what it was before and after.
/** @import { Child, Technology, Unit, War } from '../lib/types.js' */
import { getAll } from "../lib/api.js";
import { h, joined } from "../lib/dom.js";
import { said, when, words } from "../lib/words.js";
import { pagedList } from "./paged-list.js";
import { quotation } from "./parts.js";
import { statLabel, titleOf } from "./stats.js";

/** @typedef {{field: string, before: any, after: any}} Change */

/**
 * @typedef {object} Event
 * @property {number} entry
 * @property {string} time
 * @property {string} by
 * @property {string} type
 * @property {number | null} battle
 * @property {number | null} attack
 * @property {string | null} reason
 * @property {number | null} reason_entry
 * @property {Change[]} changes
 */

/** @type {Record<string, string>} */
const DEEDS = {
  "unit.raised": "raised it",
  "unit.edited": "edited it",
  "unit.reviewed": "reviewed it",
  "attack.rolled": "rolled an attack",
  "rules.changed": "changed the house rules",
};

/**
 * @param {War} war @param {Technology[]} technologies @param {string} field
 * @returns {{title: string, shown: (value: any) => string}}
 */
function wording(war, technologies, field) {
  const [kind, ...path] = field.split("/");
  if (kind === "stats") {
    const stat = path.join(".");
    const { stats } = war.rules;
    return { title: titleOf(stats, stat), shown: (value) => statLabel(stats, stat, value) };
  }
  if (kind === "technology") {
    const shown = (/** @type {string | null} */ value) =>
      technologies.find(({ id }) => id === value)?.name ?? said(value);
    return { title: "Built on", shown };
  }
  return {
    title: kind === "details" ? path.join("/") : words(kind),
    shown: (value) => (typeof value === "string" ? value : said(value)),
  };
}

/** @param {War} war @param {Technology[]} technologies @param {Change} change @returns {Child} */
function changeLine(war, technologies, { field, before, after }) {
  const { title, shown } = wording(war, technologies, field);
  const was = before !== null && h("span", "muted", `${shown(before)} → `);
  return h("span", "", `${title}: `, was, h("strong", "", shown(after)));
}

/** @param {War} war @param {Unit} unit */
export async function unitHistory(war, unit) {
  const technologies = await getAll(`${war.path}/technologies`);
  /** @param {Event} event */
  const row = ({ entry, time, by, type, battle, attack, reason, reason_entry: text, changes }) => {
    const deed = DEEDS[type] ?? "changed it";
    const href = `${war.href}/battles/${battle}/attacks/${attack}`;
    const lines = changes.map((change) => changeLine(war, technologies, change));
    const seq = { class: "seq", href: `${war.href}/log/${entry}`, "aria-label": `Entry ${entry}` };
    return h(
      "li",
      "log-line",
      h("a", seq, entry),
      h(
        "div",
        "list-text",
        h("p", "", h("strong", "", by), " ", attack ? h("a", { href }, deed) : deed, "."),
        h("p", "small", lines.length ? joined(lines) : "Nothing in it changed."),
        text && quotation(reason),
        h("p", "muted small", when(time)),
      ),
    );
  };
  return pagedList(`${war.path}/units/${unit.id}/history`, { limit: 25 }, row, null);
}
