// The fields of a unit.
/** @import { Json, War } from '../lib/types.js' */
import { getAll } from "../lib/api.js";
import { choiceField, converted, optionsOf } from "./inputs.js";
import { schemaField } from "./schema.js";

/** @param {War} war @param {Json} [stats] */
export function statsField(war, stats) {
  return converted(schemaField(war.rules.stats, stats, { label: "Stats" }), (read) => read ?? {});
}

/** @param {War} war @param {string} nation @param {string | null} [value] */
export async function technologyField(war, nation, value) {
  const held = await getAll(`${war.path}/nations/${nation}/technologies`);
  const options = optionsOf(held.map(({ technology, name }) => ({ id: technology, name })));
  return (
    held.length > 0 &&
    choiceField("Built on", options, {
      value,
      blank: "No technology",
      hint: "Stats that it grants take the place of those below.",
    })
  );
}
