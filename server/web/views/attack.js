// One attack on a page of its own, where a report's link leads.
/** @import { Page, War } from '../lib/types.js' */
import { attackCard } from "../components/attack-card.js";
import { columns, heading, linkButton, panel } from "../components/parts.js";
import { roster } from "../components/roster.js";
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";

/** @param {Page} page @param {War} war */
export async function render({ params, refresh }, war) {
  const path = `${war.path}/battles/${params.battle}`;
  const [battle, attack] = await Promise.all([get(path), get(`${path}/attacks/${params.attack}`)]);
  return [
    heading(battle.title, {
      above: `Battle ${battle.id}`,
      actions: linkButton("The whole battle", `#${path}`),
    }),
    columns(
      await attackCard({ war, battle, attack, reload: refresh }, { alone: true }),
      panel(
        "The roster",
        roster(war, battle, true),
        battle.director && h("p", "muted small", `Directed by ${battle.director}`),
      ),
    ),
  ];
}
