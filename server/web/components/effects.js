// All that something changed or would change in a war, as a plain before and after.
/** @import { Effects } from '../lib/turn-types.js' */
/** @import { War } from '../lib/types.js' */
import { h } from "../lib/dom.js";
import { withNames } from "../lib/names.js";
import { changedItem, statPath } from "./changes.js";
import { gradualList } from "./paged-list.js";
import { statLabel, titleOf } from "./stats.js";

const SHOWN_AT_ONCE = 8;

/** @param {string} name @param {string} news */
function newsItem(name, news) {
  return h("li", "", h("strong", "", name), h("span", "change", news));
}

/** @param {War} war @param {Effects["units"][number]} unit */
function unitItem({ rules }, unit) {
  if (!unit.raised) return changedItem(unit, rules.stats);
  const stats = unit.changes
    .filter(({ field, after }) => field !== "name" && after !== null && after !== false)
    .map(({ field, after }) => {
      const path = statPath(field);
      return `${titleOf(rules.stats, path)}: ${statLabel(rules.stats, path, after)}`;
    });
  return newsItem(unit.name, ["New unit", ...stats].join(" · "));
}

/** @param {War} war @param {Effects} effects @param {string} whenNone */
export function effectsView(
  war,
  { nations, technologies, units },
  whenNone = "It changes nothing.",
) {
  const gain = (/** @type {string | null} */ from) =>
    from ? `Bought from ${withNames(war.path, from)}` : "Researched";
  const items = [
    ...nations.map((nation) => () => changedItem(nation, war.rules.nation_stats ?? {})),
    ...technologies.map(
      ({ name, from }) =>
        () =>
          newsItem(name, gain(from)),
    ),
    ...units.map((unit) => () => unitItem(war, unit)),
  ];
  return items.length
    ? gradualList(items, SHOWN_AT_ONCE, (draw) => draw(), "costs")
    : h("p", "muted", whenNone);
}
