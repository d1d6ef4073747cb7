// Raising a unit by form.
/** @import { Page, War } from '../lib/types.js' */
import { empty, heading, linkButton } from "../components/parts.js";
import { form, toast } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { technologiesOf, unitFields } from "../forms/unit.js";
import { get, write } from "../lib/api.js";
import { h } from "../lib/dom.js";

/** @param {Page} page @param {War} war */
export async function render({ params }, war) {
  const [nation, held] = await Promise.all([
    get(`${war.path}/nations/${params.nation}`),
    technologiesOf(war, params.nation),
  ]);
  const href = `${war.href}/nations/${nation.id}`;
  const top = heading("Raise a unit", { arms: nation.id, above: h("a", { href }, nation.name) });
  if (!nation.verbs.includes("upkeep")) {
    return [
      top,
      empty(
        "You cannot raise its units",
        "Its players do in peace, and a neutral director while it is in an open battle.",
        linkButton("See the nation", href),
      ),
    ];
  }
  const send = (/** @type {object} */ body) =>
    write("POST", `${war.path}/units`, { nation: nation.id, ...body });
  const done = (/** @type {{name: string}} */ { name }) => {
    toast(`${name} is raised.`);
    location.assign(href);
  };
  const fields = group(unitFields(war, held));
  const raising = form(fields, "Raise the unit", send, { draft: `${href}/new-unit`, done });
  return h("div", "narrow", top, h("div", "panel", raising));
}
