// Editing house rules. The owner changes the tables, and what differs from the system's own is what is sent.
/** @import { Json, Page, War } from '../lib/types.js' */
import { empty, filters, heading, linkButton } from "../components/parts.js";
import { form, toast } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { converted, proseField } from "../forms/inputs.js";
import { jsonField, schemaField } from "../forms/schema.js";
import { Problem, get, write } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { patchBetween, same } from "../lib/merge.js";

/** @param {Page} page @param {War} war */
export async function render({ query }, war) {
  if (!war.campaign.me?.owner) {
    return [
      heading("House rules"),
      empty(
        "You cannot change these",
        "Only an owner of the campaign does.",
        linkButton("See the rules", `${war.href}/rules`),
      ),
    ];
  }
  const href = `${war.href}/house-rules`;
  const asJson = query.has("json");
  const system = await get(`/systems/${war.campaign.system}`);
  const rules = asJson
    ? jsonField("House rules", {
        value: war.rules.rules,
        rows: 16,
        hint: "A JSON Merge Patch on the system’s tables. {} is none at all.",
      })
    : converted(
        schemaField(war.rules.tables_schema, war.rules.tables, { label: "", folded: true }),
        (tables = {}) => patchBetween(system.tables, tables),
      );
  rules.node.classList.add("wide");
  const send = async (/** @type {Json} */ body) => {
    // They are sent whole, so this would undo whatever was changed meanwhile.
    const now = await get(`${war.path}/rules`);
    if (!same(now.rules, war.rules.rules) && !same(now.rules, body.rules)) {
      throw new Problem(409, {
        detail:
          "The house rules have changed since you opened this page. Load it again, and make your change anew.",
      });
    }
    await write("PUT", `${war.path}/rules`, body);
    toast("The house rules are in force.");
    location.assign(`${war.href}/rules`);
  };
  return [
    heading("House rules", {
      above: war.rules.title,
      below: "They apply to attacks approved from now on. No earlier result changes.",
    }),
    filters(
      "Editor",
      [
        ["As tables", href],
        ["As JSON", `${href}?json`],
      ],
      asJson ? `${href}?json` : href,
    ),
    h(
      "div",
      "panel",
      form(
        group({ rules, reason: proseField("Reason", { hint: "It goes into the log." }) }),
        "Put them in force",
        send,
      ),
    ),
  ];
}
