// Founding a campaign.
/** @import { System } from '../lib/types.js' */
import { heading } from "../components/parts.js";
import { settingFields } from "../forms/campaign.js";
import { form } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { ID, cardsField, textField } from "../forms/inputs.js";
import { getAll, write } from "../lib/api.js";
import { h } from "../lib/dom.js";

export async function render() {
  /** @type {System[]} */
  const systems = await getAll("/systems", { brief: true });
  const fields = group({
    name: textField("Name", { required: true }),
    id: textField("Short name for links", {
      exact: true,
      format: ID,
      hint: "Optional: it is made from the name.",
    }),
    system: cardsField(
      "Rule system",
      systems.map(({ id, title, description }) => ({
        value: id,
        label: title,
        about: description,
      })),
      systems[0].id,
    ),
    ...settingFields({}),
  });
  const send = (/** @type {unknown} */ body) => write("POST", "/campaigns", body);
  const done = (/** @type {{id: string}} */ { id }) => location.assign(`#/campaigns/${id}`);
  return h(
    "div",
    "narrow",
    heading("Found a campaign", {
      below: "You will own it. All but its rule system and short name can be changed later.",
    }),
    h("div", "panel", form(fields, "Found the campaign", send, { draft: "/campaigns", done })),
  );
}
