// What a sheet would do: its warnings, its rows, and the rows that are skipped.
/** @import { Schema } from '../lib/types.js' */
/** @import { SheetKind } from './sheet-kinds.js' */
import { h } from "../lib/dom.js";
import { count, words } from "../lib/words.js";
import { badge, table } from "./parts.js";
import { statLabel, titleOf } from "./stats.js";

const ROWS_SHOWN = 200;
const NOTES_SHOWN = 20;

const SKIPPED_AS = { heading: "a heading", total: "a total", outside: "outside the table" };

/**
 * @typedef {object} Row
 * @property {number} row
 * @property {string} name
 * @property {string} nation
 * @property {string} change
 * @property {{field: string, from: unknown, to: unknown, default?: boolean}[]} changes
 * @property {Record<string, unknown>} [defaults]
 * @property {{field: string, sheet: unknown, value: unknown}[]} [kept]
 *
 * @typedef {object} Preview
 * @property {boolean} [needs_approval]
 * @property {number} created
 * @property {number} updated
 * @property {number} unchanged
 * @property {Row[]} rows
 * @property {{row: number, reason: keyof typeof SKIPPED_AS, text: string}[]} skipped
 * @property {{detail: string}[]} warnings
 */

/** @param {Preview} preview @param {SheetKind} kind */
export function tally({ created, updated, unchanged }, { noun, list }) {
  return `${count(created, `new ${noun}`, `new ${list}`)}, ${updated} changed, ${unchanged} unchanged`;
}

/** @param {string} title @param {string[]} notes @param {string} tone */
function noteList(title, notes, tone = "") {
  if (!notes.length) return null;
  const items = notes.slice(0, NOTES_SHOWN).map((note) => h("li", "", note));
  const more = notes.length - items.length;
  return h(
    "section",
    `sheet-notes ${tone}`,
    h("h3", "", title),
    h("ul", "", items, more > 0 && h("li", "", `And ${more} more.`)),
  );
}

/** @param {Row} row @param {Schema} stats @returns {string[]} */
function detailsOf({ change, changes, defaults = {}, kept = [] }, stats) {
  /** @param {string} field @param {unknown[]} values */
  const told = (field, ...values) =>
    `${titleOf(stats, field)}: ${values.map((value) => statLabel(stats, field, value)).join(" → ")}`;
  const given = changes
    .filter((one) => !one.default)
    .map(({ field, from, to }) => (change === "created" ? told(field, to) : told(field, from, to)));
  const byDefault = Object.entries(defaults)
    .filter(([field, value]) => value || changes.some((one) => one.field === field))
    .map(([field, value]) => told(field, value));
  const standing = kept.map(({ field, value }) => told(field, value));
  return [
    given.join("; "),
    byDefault.length ? `By default, ${byDefault.join("; ")}` : "",
    standing.length ? `Changed since the download, and kept: ${standing.join("; ")}` : "",
  ].filter(Boolean);
}

/**
 * @param {Preview} preview @param {SheetKind} kind @param {Schema} stats
 * @param {Map<string, string>} otherNations The names of those that a row must mention.
 */
export function sheetPreview(preview, kind, stats, otherNations) {
  const { rows, warnings, skipped } = preview;
  const isLong = rows.length > ROWS_SHOWN;
  const shown = isLong ? rows.filter((row) => row.change !== "unchanged") : rows;
  // The details go under the name, so that they show on a phone.
  const cells = shown
    .slice(0, ROWS_SHOWN)
    .map((row) => [
      row.row,
      [
        row.name,
        otherNations.has(row.nation) && ` (${otherNations.get(row.nation)})`,
        detailsOf(row, stats).map((line) => h("p", "hint", line)),
      ],
      badge(row.change),
    ]);
  return [
    h("h2", "", tally(preview, kind)),
    h(
      "p",
      "muted",
      "Nothing is recorded yet.",
      isLong && ` Only rows that change something are shown, up to ${ROWS_SHOWN}.`,
    ),
    preview.needs_approval &&
      h(
        "p",
        "notice",
        "This sheet becomes one request. Nothing changes until a director approves it.",
      ),
    noteList(
      "Check these",
      warnings.map(({ detail }) => detail),
      "warning",
    ),
    table("The preview", ["Row", words(kind.noun), "Change"], cells),
    noteList(
      "Skipped",
      skipped.map(({ row, reason, text }) => `Row ${row}, ${SKIPPED_AS[reason]}: ${text}`),
    ),
  ];
}
