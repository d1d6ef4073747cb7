// Before and after: of the lines of a text, and of the fields of units and nations.
/** @import { Child, FieldChange, Schema } from '../lib/types.js' */
import { h } from "../lib/dom.js";
import { lineDiff } from "../lib/line-diff.js";
import { count } from "../lib/words.js";
import { gradualList } from "./paged-list.js";
import { statChange } from "./stats.js";

const LINES_AROUND = 2;
const SHOWN_AT_ONCE = 10;
const SIGNS = { kept: " ", removed: "−", added: "+" };
const TAGS = /** @type {const} */ ({ kept: "span", removed: "del", added: "ins" });

/** @param {string} before @param {string} after */
export function textChanges(before, after) {
  const lines = lineDiff(before, after);
  const isShown = lines.map((_, at) =>
    lines
      .slice(Math.max(0, at - LINES_AROUND), at + LINES_AROUND + 1)
      .some(({ fate }) => fate !== "kept"),
  );
  const rows = lines.flatMap(({ fate, text, number }, at) => {
    if (!isShown[at]) return isShown[at - 1] ? [h("span", "muted", "…")] : [];
    return [h(TAGS[fate], "", `${String(number).padStart(3)} ${SIGNS[fate]} ${text}`)];
  });
  const tally = (/** @type {string} */ fate) => lines.filter((line) => line.fate === fate).length;
  return [
    h("p", "", `${count(tally("added"), "line")} added, ${tally("removed")} removed.`),
    h("pre", { class: "listing diff", tabindex: 0, role: "group", "aria-label": "Changes" }, rows),
  ];
}

/** @param {string} field Such as "stats/commander/war". */
export function statPath(field) {
  return field.replace(/^stats\//, "").replaceAll("/", ".");
}

/** @typedef {{name: Child, changes: FieldChange[]}} Changed */

/** @param {Changed} thing @param {Schema} stats */
export function changedItem({ name, changes }, stats) {
  const told = changes.map(({ field, before, after }) =>
    statChange(stats, statPath(field), before, after),
  );
  return h("li", "", h("strong", "", name), told);
}

/** @param {Changed[]} things @param {Schema} stats */
export function changedList(things, stats = {}) {
  return (
    things.length > 0 &&
    gradualList(things, SHOWN_AT_ONCE, (thing) => changedItem(thing, stats), "costs")
  );
}
