// The fields of a unit.
/** @import { Field, Holding, Json, Technology, Unit, War } from '../lib/types.js' */
import { hasMembers } from "../components/stats.js";
import { getAll } from "../lib/api.js";
import { leaves, patched, same } from "../lib/merge.js";
import { changingField } from "./groups.js";
import { choiceField, converted, optionsOf, textField } from "./inputs.js";
import { schemaField } from "./schema.js";

/** @param {War} war @param {Json} [stats] */
export function statsField(war, stats) {
  const field = schemaField(war.rules.stats, stats, { label: "Stats", required: true });
  field.node.hidden = !hasMembers(war.rules.stats);
  return converted(field, (read) => read ?? {});
}

/** @param {War} war @param {string} nation @returns {Promise<Technology[]>} */
export async function technologiesOf(war, nation) {
  /** @type {[Technology[], Holding[]]} */
  const [all, held] = await Promise.all([
    getAll(`${war.path}/technologies`),
    getAll(`${war.path}/nations/${nation}/technologies`),
  ]);
  return all.filter(({ id }) => held.some(({ technology }) => technology === id));
}

/** The server would keep such a value unseen, under the grant. @param {Field} stats @param {Technology} technology */
function overruled(stats, { name, grants }) {
  const shown = new Map(leaves(stats.read()));
  return leaves(grants)
    .filter(([stat, granted]) => shown.has(stat) && !same(shown.get(stat), granted))
    .map(([stat]) => ({
      place: stats.locate(stat.split(".")) ?? stats.node,
      detail: `${name} grants this. To change it, take the unit off that technology.`,
    }));
}

/**
 * Choosing a technology fills in what it grants, so the stats shown are those that the unit will have.
 * @param {War} war @param {Technology[]} held @param {Partial<Unit>} unit
 */
export function unitFields(war, held, unit = {}) {
  const technology = choiceField("Built on", optionsOf(held), {
    value: unit.technology,
    blank: "No technology",
    hint: "It sets the stats that it grants.",
  });
  const chosen = () => held.find(({ id }) => id === technology.read());
  const stats = changingField((value) => statsField(war, value), unit.stats);
  const showGrants = () => stats.redraw(patched(stats.read(), chosen()?.grants ?? {}));
  technology.node.addEventListener("input", showGrants);
  const check = () => {
    const builtOn = chosen();
    return [...stats.check(), ...(builtOn ? overruled(stats, builtOn) : [])];
  };
  return {
    name: textField("Name", { value: unit.name, required: true }),
    technology: held.length > 0 && technology,
    stats: { ...stats, check },
  };
}
