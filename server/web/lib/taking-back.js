// Working out the stats that would take back what a roll changed, and nothing that came after it.
/** @import { Attack, Json, Line, Schema, War } from './types.js' */
import { get, getAll } from "./api.js";
import { leaves, same } from "./merge.js";

/** @typedef {{stat: string, before: any, after: any}} Change A stat goes by its dotted name. */

/** @param {Schema} schema @param {string} stat */
export function schemaOfStat(schema, stat) {
  return stat.split(".").reduce((within, name) => within.properties?.[name] ?? {}, schema);
}

/**
 * A number goes back by as much as it moved. Anything else goes back unless it has changed again.
 * @param {Change} change @param {Json} stats As they are now. @param {Schema} schema Of them all.
 */
export function takenBack({ stat, before, after }, stats, schema) {
  const now = new Map(leaves(stats)).get(stat);
  if (typeof now !== "number") return same(now, after) ? before : now;
  const { minimum = -Infinity, maximum = Infinity } = schemaOfStat(schema, stat);
  return Math.min(Math.max(now + before - after, minimum), maximum);
}

/**
 * From the unit's history, as an attacker's input shows it as its round began.
 * @param {War} war @param {string} unit @param {number} entry @returns {Promise<Change[]>}
 */
export async function changesToUnit(war, unit, entry) {
  const { items } = await get(`${war.path}/units/${unit}/history`, { after: entry + 1, limit: 1 });
  /** @type {{field: string, before: any, after: any}[]} */
  const changes = items[0]?.entry === entry ? items[0].changes : [];
  return changes.flatMap(({ field, before, after }) => {
    const [kind, ...path] = field.split("/");
    return kind === "stats" && before !== null ? { stat: path.join("."), before, after } : [];
  });
}

/** @param {Attack} attack @param {{id: string, stats?: Json}} nation As its input has it. @returns {Change[]} */
export function changesToNation({ result }, { id, stats = {} }) {
  const was = new Map(leaves(stats));
  return leaves(result?.nations_after?.[id] ?? {})
    .map(([stat, after]) => ({ stat, before: was.get(stat), after }))
    .filter(({ before, after }) => !same(before, after));
}

/**
 * Whether an edit has corrected this entry already.
 * @param {War} war @param {number} entry @param {"unit" | "nation"} kind @param {string} id
 */
export async function isCorrected(war, entry, kind, id) {
  const filter = kind === "unit" ? { type: "unit.edited", unit: id } : { type: "nation.updated" };
  /** @type {Line[]} */
  const lines = await getAll(`${war.path}/log`, { ...filter, after: entry });
  return lines.some(({ entry: { data } }) => data.corrects === entry && data[kind] === id);
}
