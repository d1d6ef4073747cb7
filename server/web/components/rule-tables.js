// A rule system's tables, laid out to be read.
/** @import { Child, Json, Schema } from '../lib/types.js' */
import { h } from "../lib/dom.js";
import { isObject, leaves } from "../lib/merge.js";
import { figure, said, words } from "../lib/words.js";
import { facts, table } from "./parts.js";
import { titleOf } from "./stats.js";

/** @param {unknown} value @returns {boolean} */
function isFlat(value) {
  return Array.isArray(value) ? value.every(isFlat) : !isObject(value);
}

/** @param {Schema} schema @param {string} key @returns {Schema} */
function memberOf(schema, key) {
  return (
    schema.properties?.[key] ??
    schema.items ??
    (isObject(schema.additionalProperties) ? schema.additionalProperties : {})
  );
}

/** @param {Schema} schema @param {string} path Such as "terrain.forest". */
function memberAt(schema, path) {
  return path.split(".").reduce(memberOf, schema);
}

/**
 * The tables hold whole numbers alone, so their schemas say which are in thousandths, and of what.
 * @param {Schema & {"x-thousandths"?: "factor" | "percent"}} schema @param {unknown} value
 * @returns {string}
 */
export function tableValue(schema, value) {
  if (Array.isArray(value) && value.length)
    return value.map((item) => tableValue(schema.items ?? {}, item)).join(", ");
  const unit = schema["x-thousandths"];
  if (typeof value !== "number" || !unit) return said(value);
  return unit === "factor" ? `×${figure(value / 1000)}` : `${figure(value / 10)}%`;
}

/** @param {string} name @param {Schema} schema @param {Json} rows */
function grid(name, schema, rows) {
  const entries = Object.entries(rows).map(([id, row]) => ({ id, cells: new Map(leaves(row)) }));
  const row = memberOf(schema, entries[0].id);
  const keys = [
    ...new Set([
      ...Object.keys(row.properties ?? {}),
      ...entries.flatMap(({ cells }) => [...cells.keys()]),
    ]),
  ].filter((key) => entries.some(({ cells }) => cells.has(key)));
  const named = !Array.isArray(rows);
  return table(
    name,
    [...(named ? ["Id"] : []), ...keys.map((key) => titleOf(row, key))],
    entries.map(({ id, cells }) => [
      ...(named ? [h("code", "", id)] : []),
      ...keys.map((key) => (cells.has(key) ? tableValue(memberAt(row, key), cells.get(key)) : "")),
    ]),
  );
}

/** @param {string} name @param {Schema} schema @param {any} value @returns {Child} */
export function ruleTable(name, schema, value) {
  if (isFlat(value)) return h("p", "", tableValue(schema, value));
  const members = Object.entries(value);
  const allRows =
    members.length > 0 &&
    members.every(([, row]) => isObject(row) && leaves(row).every(([, cell]) => isFlat(cell)));
  if (allRows && !schema.properties) return grid(name, schema, value);
  const titled = (/** @type {string} */ key) =>
    schema.properties?.[key]?.title ??
    (Array.isArray(value) ? `Row ${Number(key) + 1}` : words(key));
  return [
    facts(
      members
        .filter(([, member]) => isFlat(member))
        .map(([key, member]) => [titled(key), tableValue(memberOf(schema, key), member)]),
    ),
    members
      .filter(([, member]) => !isFlat(member))
      .map(([key, member]) => [
        h("h3", "", titled(key)),
        ruleTable(titled(key), memberOf(schema, key), member),
      ]),
  ];
}
