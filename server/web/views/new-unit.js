// Raising a unit by form.
/** @import { Page, War } from '../lib/types.js' */
import { empty, heading, linkButton } from "../components/parts.js";
import { descriptionFields } from "../forms/description.js";
import { form, toast } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { mayRaise, mustAsk, priceFields } from "../forms/price.js";
import { technologiesOf, unitFields } from "../forms/unit.js";
import { get, write } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { outcomeOf } from "../lib/requests.js";

const UNNAMED = "The new unit";

/** @param {Page} page @param {War} war */
export async function render({ params }, war) {
  const [nation, held] = await Promise.all([
    get(`${war.path}/nations/${params.nation}`),
    technologiesOf(war, params.nation),
  ]);
  const href = `${war.href}/nations/${nation.id}`;
  const top = heading("Raise a unit", { arms: nation.id, above: h("a", { href }, nation.name) });
  if (!mayRaise(nation)) {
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
  const done = (/** @type {{name?: string}} */ reply) => {
    toast(outcomeOf(reply, `${reply.name} is raised.`));
    location.assign(href);
  };
  const unit = unitFields(war, held);
  const { technology, stats } = unit;
  // A price can be seen before the unit has a name.
  const priced = () => ({
    name: UNNAMED,
    stats: stats.read(),
    technology: technology ? technology.read() : undefined,
  });
  const upkeep = () => (stats.check().length ? null : { raise: [priced()] });
  const fields = group({
    ...unit,
    ...descriptionFields(),
    ...priceFields(war, nation, "on raise", [stats], upkeep),
  });
  const label = mustAsk(nation) ? "Ask for the unit" : "Raise the unit";
  const raising = form(fields, label, send, { draft: `${href}/new-unit`, done });
  return h("div", "narrow", top, h("div", "panel", raising));
}
