// One attack on a page of its own, where a report's link leads.
/** @import { Page, War } from '../lib/types.js' */
import { attackCard } from "../components/attack-card.js";
import { catchUp } from "../components/chronicle.js";
import { columns, heading, linkButton, panel } from "../components/parts.js";
import { roster } from "../components/roster.js";
import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { follow } from "../lib/events.js";

/** @param {Page} page @param {War} war */
export async function render({ params, signal }, war) {
  const path = `${war.path}/battles/${params.battle}`;
  const [battle, attack] = await Promise.all([get(path), get(`${path}/attacks/${params.attack}`)]);
  const card = await attackCard(war, attack, { level: "h2", alone: true });
  const sides = h("div", "", roster(war, battle, true));
  follow(war, signal, async (entries) => {
    await catchUp(card, entries);
    if (entries.some(({ type, data }) => type === "attack.rolled" && data.battle === battle.id))
      fill(sides, roster(war, await get(path), true));
  });
  return [
    heading(battle.title, {
      above: `Battle ${battle.id}`,
      actions: linkButton("The whole battle", `#${path}`),
    }),
    columns(
      card.node,
      panel(
        "The roster",
        sides,
        battle.director && h("p", "muted small", `Directed by ${battle.director}`),
      ),
    ),
  ];
}
