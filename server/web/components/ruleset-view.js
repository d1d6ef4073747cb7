// A ruleset as its players read it: its stats, its tables, the lines of each action, and its whole text.
/** @import { Action, Range, Schema, System } from '../lib/types.js' */
import { press, toast } from "../forms/form.js";
import { fold, h, joined } from "../lib/dom.js";
import { labelOf } from "../lib/labels.js";
import { sectionText } from "../lib/ruleset-text.js";
import { count, figure, some, words } from "../lib/words.js";
import { saveFile } from "./copy.js";
import { listRow, section, table } from "./parts.js";
import { hasMembers, titleOf } from "./stats.js";

const MOST_CHOICES_LISTED = 12;

/** @type {Record<string, string>} */
const BLOCK_TITLES = {
  "each turn": "When a turn ends",
  "on raise": "When a unit is raised",
  "on research": "When a technology is researched",
};

/** @param {string} text */
export function saveRuleset(text) {
  saveFile("ruleset.rules", new Blob([text], { type: "text/plain" }));
}

/** @param {string} name @param {string} text */
function listing(name, text) {
  return h("pre", { class: "listing", tabindex: 0, role: "group", "aria-label": name }, text);
}

/** @param {Schema} schema */
function valuesOf(schema) {
  const { type, enum: choices, minimum = 0, maximum = 0 } = schema;
  if (choices)
    return some(
      choices.map((choice) => labelOf(schema, choice)),
      MOST_CHOICES_LISTED,
    );
  return type === "boolean" ? "Yes or no" : `${figure(minimum)} to ${figure(maximum)}`;
}

/** @param {string} title @param {Schema | undefined} schema */
function statsSection(title, schema = {}) {
  const rows = Object.entries(schema.properties ?? {}).map(([name, stat]) => [
    titleOf(schema, name),
    valuesOf(stat),
    stat.default === undefined ? "Must be given" : labelOf(stat, stat.default),
    stat["x-changing"] ? "Yes" : "No",
  ]);
  const headers = ["Stat", "Values", "At first", "Changes in play"];
  return hasMembers(schema) && section(title, null, table(title, headers, rows));
}

/** @param {Range} range @param {string} role */
function howMany({ min, max }, role) {
  return max > 0 && (min === max ? count(max, role) : `${min} to ${max} ${role}s`);
}

/** @param {System} rules @param {Action} action */
export function actionRow(
  { ruleset },
  { id, title, description, attackers, defenders, situation },
) {
  const lines = sectionText(ruleset ?? "", `action ${id}`);
  if (!lines) return listRow(title, description);
  const asks = Object.keys(situation.properties ?? {}).map((name) => titleOf(situation, name));
  const sides = defenders.max
    ? `${howMany(attackers, "attacker")} against ${howMany(defenders, "defender")}`
    : howMany(attackers, "unit");
  return listRow(title, [
    joined([sides, asks.length > 0 && `Asks for: ${asks.join(", ")}`]),
    fold("How it is worked out", () => listing(title, lines)),
  ]);
}

/** @param {string} text */
function textSection(text) {
  const whole = listing("The ruleset", text);
  const copy = async () => {
    const copied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    if (!copied) getSelection()?.selectAllChildren(whole);
    toast(copied ? "The ruleset is on the clipboard." : "Selected: copy it by hand.");
  };
  const actions = [press("Copy", copy), press("Download", () => saveRuleset(text))];
  return section("The text", actions, whole);
}

/** @param {System} rules @param {boolean} hasOwnUnits Whether the ruleset declares their stats. */
export function rulesetSections(rules, hasOwnUnits) {
  const { ruleset, blocks = [], ruleset_tables: tables = [] } = rules;
  if (!ruleset) return null;
  const betweenBattles = blocks.map((block) =>
    fold(BLOCK_TITLES[block], () => listing(BLOCK_TITLES[block], sectionText(ruleset, block))),
  );
  return [
    hasOwnUnits && statsSection("A unit’s stats", rules.stats),
    statsSection("A nation’s stats", rules.nation_stats),
    tables.map(({ name, headings, rows }) =>
      section(`Table: ${words(name)}`, null, table(words(name), headings.map(words), rows)),
    ),
    blocks.length > 0 && section("Between battles", null, h("div", "folds", betweenBattles)),
    textSection(ruleset),
  ];
}
