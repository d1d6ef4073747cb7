// Drawing a field from a rule system's JSON Schema.
/** @import { Field, Json, Option, Schema } from '../lib/types.js' */
import { labelOf } from "../lib/labels.js";
import { isObject } from "../lib/merge.js";
import { words } from "../lib/words.js";
import { foldedField, group } from "./groups.js";
import {
  ID,
  choiceField,
  converted,
  flagField,
  manyField,
  numberField,
  textField,
} from "./inputs.js";
import { jsonField } from "./json.js";
import { listField, mapField } from "./lists.js";

/**
 * @typedef {object} Place Where a schema stands in its form.
 * @property {string} label Empty for an object that needs no heading.
 * @property {boolean} [required]
 * @property {string} [example] Of text that fits the schema's pattern.
 * @property {Option[]} [units] The attack's units, for whatever is marked x-unit-ids.
 * @property {boolean} [ofUnits] Whether a schema around this one has that mark.
 * @property {boolean} [folded] Whether members that are objects or lists wait to be opened.
 * @property {boolean} [terse] Whether to leave out descriptions, as in rows that would repeat them.
 */

/** @param {Schema} schema @param {Place} place @returns {Option[] | undefined} */
function choicesOf(schema, place) {
  if (place.ofUnits && schema.type === "string") return place.units ?? [];
  return schema.enum?.map((value) => ({ value: String(value), label: labelOf(schema, value) }));
}

/** @param {Schema} schema @param {Place} place */
const hintOf = (schema, place) => (place.terse ? undefined : schema.description);

/** @param {Schema} schema @param {string} [example] */
function formatOf({ pattern, "x-expected": expected }, example) {
  if (!pattern) return undefined;
  if (pattern === ID.pattern.source) return ID;
  const like = example ? `Write it like “${example}”.` : "It cannot be written like this.";
  return { pattern: new RegExp(pattern, "u"), advice: expected ? `It must be ${expected}.` : like };
}

/** @param {Schema} schema @param {unknown} value @param {Place} place @returns {Field} */
function memberField(schema, value, place) {
  const hasParts = schema.type === "object" || (schema.type === "array" && !schema.items?.enum);
  if (!place.folded || !hasParts) return schemaField(schema, value, place);
  return foldedField(place.label, value, () =>
    schemaField(schema, value, { ...place, label: schema.properties ? "" : place.label }),
  );
}

/** @param {Schema} schema @param {Json | undefined} value @param {Place} place */
function recordField(schema, value, place) {
  // A ruleset may call a stat "constructor".
  const given = new Map(Object.entries(value ?? {}));
  const members = Object.entries(schema.properties ?? {}).map(([name, member]) => [
    name,
    memberField(member, given.get(name), {
      ...place,
      label: member.title ?? words(name),
      required: schema.required?.includes(name),
    }),
  ]);
  const field = group(Object.fromEntries(members), {
    label: place.label,
    hint: hintOf(schema, place),
  });
  const record = converted(field, (read) =>
    Object.keys(read).length || (value && !Object.keys(value).length) ? read : undefined,
  );
  // An optional part that is left blank needs none of its members.
  const check = () => ((place.required || record.read()) && field.check?.()) || [];
  return { ...record, check };
}

/** @param {Schema} schema @param {Json | undefined} value @param {Place} place */
function keyedField(schema, value, place) {
  const member = /** @type {Schema} */ (schema.additionalProperties);
  const inner = { ...place, ofUnits: false, folded: true, required: false };
  if (place.ofUnits || schema.propertyNames?.["x-unit-ids"]) {
    const members = (place.units ?? []).map((unit) => [
      unit.value,
      memberField(member, value?.[unit.value], { ...inner, label: unit.label }),
    ]);
    const field = group(Object.fromEntries(members), {
      label: place.label,
      hint: hintOf(schema, place),
    });
    return converted(field, (read) => (Object.keys(read).length ? read : undefined));
  }
  const makeKey = () =>
    schemaField({ type: "string", ...schema.propertyNames }, undefined, {
      label: "Id",
      example: Object.keys(value ?? {})[0],
      required: true,
    });
  return mapField(
    place.label,
    makeKey,
    (key, item) =>
      memberField(member, item, { ...inner, label: key ? words(key) : "Value", required: true }),
    { hint: hintOf(schema, place), value },
  );
}

/** @param {Schema} schema @param {any[] | undefined} value @param {Place} place */
function arrayField(schema, value, place) {
  const items = schema.items ?? {};
  const inner = {
    ...place,
    ofUnits: place.ofUnits || items["x-unit-ids"],
    folded: false,
    terse: true,
    required: true,
  };
  const choices = items.type === "string" && choicesOf(items, inner);
  const settings = { hint: hintOf(schema, place), value };
  if (choices && schema.uniqueItems)
    return manyField(place.label, choices, { ...settings, fallback: schema.default });
  const label = items.properties ? "" : (items.title ?? place.label);
  return listField(place.label, (item) => schemaField(items, item, { ...inner, label }), {
    ...settings,
    ordered: true,
    least: place.required ? schema.minItems : 0,
    most: schema.maxItems,
  });
}

/** @param {Schema} schema @param {any} value @param {Place} outer @returns {Field} */
export function schemaField(schema, value, outer) {
  const place = { ...outer, ofUnits: outer.ofUnits || schema["x-unit-ids"] };
  const required = place.required && schema.default === undefined;
  const settings = { hint: hintOf(schema, place), value, fallback: schema.default, required };
  const choices = choicesOf(schema, place);
  if (choices) {
    const blank = schema.default === undefined ? (place.required ? "Choose…" : "—") : undefined;
    const field = choiceField(place.label, choices, {
      ...settings,
      value: value?.toString(),
      fallback: schema.default?.toString(),
      blank,
    });
    return converted(
      field,
      (word) => schema.enum?.find((option) => String(option) === word) ?? word,
    );
  }
  if (schema.properties) return recordField(schema, value, place);
  if (isObject(schema.additionalProperties)) return keyedField(schema, value, place);
  if (schema.type === "array") return arrayField(schema, value, place);
  if (schema.type === "integer")
    return numberField(place.label, {
      ...settings,
      min: schema.minimum,
      max: schema.maximum,
    });
  if (schema.type === "boolean")
    return flagField(place.label, {
      ...settings,
      value: value ?? (place.required ? false : undefined),
    });
  if (schema.type === "string")
    return textField(place.label, {
      ...settings,
      most: schema.maxLength,
      exact: Boolean(schema.examples),
      format: formatOf(schema, place.example),
    });
  return jsonField(place.label, settings);
}
