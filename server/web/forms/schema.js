// Drawing a field from a rule system's JSON Schema.
/** @import { Field, Json, Option, Schema } from '../lib/types.js' */
import { Problem } from "../lib/api.js";
import { labelOf } from "../lib/labels.js";
import { isObject } from "../lib/merge.js";
import { words } from "../lib/words.js";
import { foldedField, group, listField, mapField } from "./groups.js";
import {
  choiceField,
  converted,
  flagField,
  manyField,
  numberField,
  proseField,
  textField,
} from "./inputs.js";

/**
 * @typedef {object} Place Where a schema stands in its form.
 * @property {string} label Empty for an object that needs no heading.
 * @property {boolean} [required]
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
  const members = Object.entries(schema.properties ?? {}).map(([name, member]) => [
    name,
    memberField(member, value?.[name], {
      ...place,
      label: member.title ?? words(name),
      required: schema.required?.includes(name),
    }),
  ]);
  const field = group(Object.fromEntries(members), {
    label: place.label,
    hint: hintOf(schema, place),
  });
  return converted(field, (read) =>
    Object.keys(read).length || (value && !Object.keys(value).length) ? read : undefined,
  );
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
      required: true,
    });
  return mapField(
    place.label,
    makeKey,
    (key, item) => memberField(member, item, { ...inner, label: key ? words(key) : "Value" }),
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
    most: schema.maxItems,
  });
}

/** @param {string} label @param {{hint?: string, value?: unknown, rows?: number}} settings @returns {Field} */
export function jsonField(label, { value, ...settings }) {
  const field = proseField(label, {
    ...settings,
    verbatim: true,
    value: JSON.stringify(value, null, 2),
  });
  return converted(field, (text) => {
    try {
      return text && JSON.parse(text);
    } catch (error) {
      throw new Problem(400, {
        detail: `${label} is not JSON: ${/** @type {Error} */ (error).message}`,
      });
    }
  });
}

/** @param {Schema} schema @param {any} value @param {Place} outer @returns {Field} */
export function schemaField(schema, value, outer) {
  const place = { ...outer, ofUnits: outer.ofUnits || schema["x-unit-ids"] };
  const settings = { hint: hintOf(schema, place), value, fallback: schema.default };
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
      required: place.required,
    });
  if (schema.type === "boolean")
    return flagField(place.label, {
      ...settings,
      value: value ?? (place.required ? false : undefined),
    });
  if (schema.type === "string") return textField(place.label, settings);
  return jsonField(place.label, settings);
}

/**
 * Whether all that the schema requires has been filled in.
 * @param {Schema} schema @param {any} value @returns {boolean}
 */
export function isComplete(schema, value) {
  if (Array.isArray(value)) return value.every((item) => isComplete(schema.items ?? {}, item));
  if (!isObject(value)) return true;
  const other = isObject(schema.additionalProperties) ? schema.additionalProperties : {};
  return (
    (schema.required ?? []).every((name) => name in value) &&
    Object.entries(value).every(([name, member]) =>
      isComplete(schema.properties?.[name] ?? other, member),
    )
  );
}
