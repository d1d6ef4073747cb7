// Editing house rules. The owner changes the tables, and what differs from the system's own is what is sent.
/** @import { Json, Page, War } from '../lib/types.js' */
import { empty, filters, heading, linkButton } from "../components/parts.js";
import { editing } from "../forms/edit.js";
import { form, toast } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { proseField } from "../forms/inputs.js";
import { rulesField } from "../forms/rules.js";
import { Problem, get, getAll, write } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { patchBetween, patched } from "../lib/merge.js";
import { CUSTOM_SYSTEM } from "../lib/rulesets.js";

/** @param {War} war @param {Json} defaults The system's own tables. @param {boolean} asJson */
function rulesForm(war, defaults, asJson) {
  const path = `${war.path}/rules`;
  const { basis, send } = editing({
    path,
    resource: war.rules,
    valuesOf: ({ tables }) => ({ rules: tables }),
    // They are sent whole, so the changes go on top of those now in force.
    save: async ({ rules: changes = {}, reason }, now) => {
      const rules = patchBetween(defaults, patched(now.tables, changes));
      try {
        return await write("PUT", path, { rules, reason }, { revision: now.revision });
      } catch (error) {
        // A refusal may name any unit that the rules would make invalid.
        if (error instanceof Problem && error.code === "invalid") await getAll(`${war.path}/units`);
        throw error;
      }
    },
  });
  const fields = group({
    rules: rulesField(war.rules, defaults, asJson),
    reason: proseField("Reason", { hint: "It goes into the log.", required: true }),
  });
  const done = () => {
    toast("The house rules are in force.");
    location.assign(`${war.href}/rules`);
  };
  return form(fields, "Put them in force", send, { draft: path, basis, done });
}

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
  if (war.campaign.system === CUSTOM_SYSTEM) {
    const link = linkButton("Edit the ruleset", `${war.href}/ruleset`);
    return [
      heading("House rules"),
      empty("This campaign has none", "Its rules are all in its ruleset.", link),
    ];
  }
  const href = `${war.href}/house-rules`;
  const asJson = query.has("json");
  const system = await get(`/systems/${war.campaign.system}`);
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
    h("div", "panel", rulesForm(war, system.tables, asJson)),
  ];
}
