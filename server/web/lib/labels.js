// The words of a schema's fixed lists, under the titles that the system's tables give them.
/** @import { Json, Schema, System } from "./types.js" */
import { isObject } from "./merge.js";
import { said } from "./words.js";

/** @param {unknown} part Of a system's description. @param {Json} tables */
function addLabels(part, tables) {
  if (typeof part !== "object" || part === null) return;
  for (const member of Object.values(part)) addLabels(member, tables);
  const schema = /** @type {Schema} */ (part);
  const table = schema["x-tables"]?.enum?.split("/").slice(1).reduce((within, key) => within?.[key], tables);
  if (isObject(table)) schema.labels = new Map(Object.entries(table).map(([word, row]) => [word, row?.title]));
}

/** @template {System} S @param {S} system Changed in place. */
export function withLabels(system) {
  addLabels([system.stats, system.actions, system.tables_schema], system.tables);
  return system;
}

/** @param {Schema | undefined} schema @param {unknown} value */
export function labelOf(schema, value) {
  const title = schema?.labels?.get(String(value));
  return title ? title.charAt(0).toUpperCase() + title.slice(1) : said(value);
}
