// Lists of units, each in a line.
/** @import { Query } from '../lib/api.js' */
/** @import { Child, Unit, War } from '../lib/types.js' */
import { withQuery } from "../lib/api.js";
import { h, joined } from "../lib/dom.js";
import { figure } from "../lib/words.js";
import { pagedList } from "./paged-list.js";
import { badge, listRow } from "./parts.js";
import { shield } from "./shield.js";
import { statsInBrief } from "./stats.js";

/** @param {War} war @param {Unit} unit */
export function locationLink(war, { location }) {
  return location && h("a", { href: withQuery(`${war.href}/units`, { location }) }, location);
}

/** @param {War} war @param {Unit} unit */
export function unitRow(war, unit) {
  return listRow(
    h("a", { href: `${war.href}/units/${unit.id}` }, unit.name),
    joined([locationLink(war, unit), statsInBrief(war.rules.stats, unit.stats)]),
    [
      unit.retired && badge("retired"),
      unit.held_by && badge("pending", "Held"),
      h("span", "strength-of", h("span", "eyebrow", "Strength "), figure(unit.strength)),
    ],
    shield(unit.nation),
  );
}

/** @param {War} war @param {Query} filter @param {Child} whenEmpty */
export function unitList(war, filter, whenEmpty) {
  return pagedList(`${war.path}/units`, filter, (unit) => unitRow(war, unit), whenEmpty);
}
