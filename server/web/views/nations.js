// A campaign's nations.
/** @import { Nation, Page, War } from '../lib/types.js' */
import { addNation } from "../components/founding.js";
import { gradualList } from "../components/paged-list.js";
import { badge, empty, heading, linkButton } from "../components/parts.js";
import { ratingOf } from "../components/roster.js";
import { shield } from "../components/shield.js";
import { statsListed } from "../components/stats.js";
import { press } from "../forms/form.js";
import { getAll } from "../lib/api.js";
import { fill, h, joined } from "../lib/dom.js";
import { figure, some } from "../lib/words.js";

const PAGE_SIZE = 48;

/** @param {War} war @param {Nation} nation */
function tile(war, nation) {
  return h(
    "li",
    "tile",
    shield(nation.id, "large"),
    h(
      "div",
      "",
      h("h2", "", h("a", { href: `${war.href}/nations/${nation.id}` }, nation.name)),
      h(
        "p",
        "muted small",
        joined([
          some(nation.players, 3) || "Run by the directors",
          `strength ${figure(nation.strength)}`,
        ]),
      ),
      h("p", "muted small", ratingOf(nation)),
      h("p", "small", statsListed(war.rules.nation_stats ?? {}, nation.stats ?? {})),
      h(
        "p",
        "badges",
        war.campaign.me?.nations.includes(nation.id) && badge("yours"),
        nation.at_war && badge("at-war"),
      ),
    ),
  );
}

/** @param {Page} page @param {War} war */
export async function render(page, war) {
  /** @type {Nation[]} */
  const nations = await getAll(`${war.path}/nations`);
  const { me } = war.campaign;
  const add = [
    me?.owner && press("Add a nation", () => addNation(war, page.refresh), "primary"),
    (me?.owner || me?.director) &&
      linkButton("Paste from a spreadsheet", `${war.href}/sheets/nations`),
  ];
  if (!nations.length)
    return [
      heading("Nations", { actions: add }),
      empty("No nations yet", "An owner adds them, and invites their players."),
    ];

  const slot = h("div");
  const draw = () => {
    const found = nations.filter(({ name }) =>
      name.toLowerCase().includes(search.value.trim().toLowerCase()),
    );
    fill(
      slot,
      found.length
        ? gradualList(found, PAGE_SIZE, (nation) => tile(war, nation), "tiles")
        : empty("No nation has that name", "Try a part of it."),
    );
  };
  const search = h("input", {
    type: "search",
    placeholder: "Find a nation",
    "aria-label": "Find a nation",
    hidden: nations.length < 10,
    oninput: draw,
  });
  draw();
  return [heading("Nations", { actions: [search, add] }), slot];
}
