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
import { titleOf } from "../components/stats.js";
import { fold, h, joined } from "../lib/dom.js";
import { leaves } from "../lib/merge.js";
import { words } from "../lib/words.js";

/** @param {Schema} schema @param {string} dotted */
function schemaAt(schema, dotted) {
  return dotted.split(".").reduce((within, name) => {
    const other = within.additionalProperties;
    return within.properties?.[name] ?? (typeof other === "object" ? other : {});
  }, schema);
}

/** @param {War} war */
function houseRules({ rules, href }) {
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
    rules.entry > 0 && [
      quotation(rules.reason),
      h("a", { href: `${href}/log/${rules.entry}` }, `Entry ${rules.entry}`),
    ],
  );
}

/** @param {Page} _page @param {War} war */
export async function render(_page, war) {
  const { rules } = war;
  const tables = Object.entries(rules.tables).map(([name, value]) => {
    const schema = rules.tables_schema.properties?.[name] ?? {};
    const title = schema.title ?? words(name);
    return fold([title, " ", name in rules.rules && badge("pending", "House rule")], () => [
      h("p", "muted", schema.description),
      ruleTable(title, schema, value),
    ]);
  });
  return [
    heading(rules.title, {
      above: "The rules",
      below: `${rules.description} ${rules.credit}`,
      actions: [
        war.campaign.me?.owner &&
          linkButton("Edit house rules", `${war.href}/house-rules`, "primary"),
        linkButton("Try it in the sandbox", `#/sandbox/${rules.id}?campaign=${war.campaign.id}`),
      ],
    }),
    columns(
      [
        section(
          "Actions",
          null,
          h(
            "ul",
            "list",
            rules.actions.map(({ title, description }) => listRow(title, description)),
          ),
        ),
        section("Tables in force", null, h("div", "folds", tables)),
      ],
      houseRules(war),
    ),
  ];
}
