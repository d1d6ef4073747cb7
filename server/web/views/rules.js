// The rules in force in a campaign.
/** @import { Page, Schema, War } from '../lib/types.js' */
import {
  badge,
  columns,
  heading,
  linkButton,
  listRow,
  panel,
  quotation,
  section,
} from "../components/parts.js";
import { ruleTable, tableValue } from "../components/rule-tables.js";
import { actionRow, rulesetSections } from "../components/ruleset-view.js";
import { titleOf } from "../components/stats.js";
import { fold, h, joined } from "../lib/dom.js";
import { leaves } from "../lib/merge.js";
import { CUSTOM_SYSTEM } from "../lib/rulesets.js";
import { words } from "../lib/words.js";

/** @param {Schema} schema @param {string} dotted */
function schemaAt(schema, dotted) {
  return dotted.split(".").reduce((within, name) => {
    const other = within.additionalProperties;
    return within.properties?.[name] ?? (typeof other === "object" ? other : {});
  }, schema);
}

/** @param {War} war */
function lastChange({ rules, href }) {
  return (
    rules.entry > 0 && [
      quotation(rules.reason),
      h("a", { href: `${href}/log/${rules.entry}` }, `Entry ${rules.entry}`),
    ]
  );
}

/** @param {War} war */
function houseRules(war) {
  const { rules } = war;
  const changes = leaves(rules.rules).map(([name, value]) =>
    listRow(
      titleOf(rules.tables_schema, name),
      joined([
        value === null
          ? "Removed"
          : Array.isArray(value)
            ? "Replaced"
            : tableValue(schemaAt(rules.tables_schema, name), value),
        h("code", "", name),
      ]),
    ),
  );
  return panel(
    "House rules",
    changes.length
      ? h("ul", "list", changes)
      : h("p", "muted", "None: the tables are the system’s own."),
    lastChange(war),
  );
}

/** @param {War} war */
function systemTables({ rules }) {
  const tables = Object.entries(rules.tables).map(([name, value]) => {
    const schema = rules.tables_schema.properties?.[name] ?? {};
    const title = schema.title ?? words(name);
    return fold([title, " ", name in rules.rules && badge("pending", "House rule")], () => [
      h("p", "muted", schema.description),
      ruleTable(title, schema, value),
    ]);
  });
  return tables.length > 0 && section("Tables in force", null, h("div", "folds", tables));
}

/** @param {War} war */
function ownerLinks({ campaign, rules, href }) {
  const houseLink = (/** @type {string} */ style) =>
    campaign.system !== CUSTOM_SYSTEM &&
    linkButton("Edit house rules", `${href}/house-rules`, style);
  if (!rules.ruleset) return [houseLink("primary"), linkButton("Add a ruleset", `${href}/ruleset`)];
  return [
    linkButton("Edit the ruleset", `${href}/ruleset`, "primary"),
    Boolean(rules.ruleset_tables?.length) &&
      linkButton("Edit its tables", `${href}/ruleset?tables`),
    houseLink(""),
  ];
}

/** @param {Page} _page @param {War} war */
export async function render(_page, war) {
  const { rules, campaign } = war;
  const isCustom = campaign.system === CUSTOM_SYSTEM;
  const sandbox = `#/sandbox/${rules.ruleset ? CUSTOM_SYSTEM : rules.id}?campaign=${campaign.id}`;
  const actions = rules.actions.map((action) => actionRow(rules, action));
  return [
    heading(rules.title, {
      above: "The rules",
      below: isCustom ? rules.description : `${rules.description} ${rules.credit}`,
      actions: [
        campaign.me?.owner && ownerLinks(war),
        linkButton("Try it in the sandbox", sandbox),
      ],
    }),
    columns(
      [
        section("Actions", null, h("ul", "list", actions)),
        rulesetSections(rules, isCustom),
        systemTables(war),
      ],
      isCustom
        ? panel("The last change", lastChange(war) || h("p", "muted", "None since the founding."))
        : houseRules(war),
    ),
  ];
}
