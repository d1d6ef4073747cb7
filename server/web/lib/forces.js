// Where a nation's units are: in which battle, and at which location.
/** @import { Battle, Nation, Unit, War } from './types.js' */
import { get, getAll } from "./api.js";

/**
 * A nation's units in service, and by unit the open battle that it is committed to.
 * @param {War} war @param {string} nation @returns {Promise<[Unit[], Nation["committed"]]>}
 */
export async function forcesOf(war, nation) {
  const [units, { committed }] = await Promise.all([
    getAll(`${war.path}/units`, { nation, status: "active" }),
    get(`${war.path}/nations/${nation}`),
  ]);
  return [units, committed];
}

/**
 * Those on the nation's list; or, if it has none, all that are not committed elsewhere.
 * @param {War} war @param {Battle} battle @param {string} nation
 */
export async function unitsInBattle(war, battle, nation) {
  const [units, committed] = await forcesOf(war, nation);
  const list = battle.roster.find((one) => one.nation === nation)?.units;
  const listed = list && new Set(list);
  return units.filter(({ id }) => (listed ? listed.has(id) : !Object.hasOwn(committed, id)));
}

/**
 * In order of name, with those that are nowhere last.
 * @template {{location?: string | null}} T @param {T[]} units @returns {[string, T[]][]}
 */
export function byLocation(units) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const unit of units) {
    const location = unit.location ?? "";
    groups.set(location, groups.get(location) ?? []);
    groups.get(location)?.push(unit);
  }
  return [...groups].sort(([one], [other]) => +!one - +!other || one.localeCompare(other));
}

/** @param {string} location */
export function locationTitle(location) {
  return location || "No location";
}

/** @param {{name: string, location?: string | null}} unit @param {string} search */
export function fitsSearch({ name, location }, search) {
  const wanted = search.trim().toLowerCase();
  return [name, location].some((text) => text?.toLowerCase().includes(wanted));
}
