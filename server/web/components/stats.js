// A unit's stats and an attack's situation, told in the words of their schemas.
/** @import { Child, Json, Named, Schema } from '../lib/types.js' */
import { h } from "../lib/dom.js";
import { labelOf } from "../lib/labels.js";
import { isObject, leaves, same } from "../lib/merge.js";
import { said, signed, words } from "../lib/words.js";
import { facts } from "./parts.js";

const MOST_REPEATS = 100;

const MOST_FIXED_IN_BRIEF = 4;

/** @param {Schema | undefined} schema */
export function hasMembers(schema) {
  return Object.keys(schema?.properties ?? {}).length > 0;
}

/** @param {Schema} schema @param {string} dotted */
export function titleOf(schema, dotted) {
  /** @type {Schema | undefined} */
  let member = schema;
  return dotted
    .split(".")
    .map((name) => (member = member?.properties?.[name])?.title ?? words(name))
    .join(": ");
}

/** @param {Schema} schema @param {string} dotted @param {unknown} value */
export function statLabel(schema, dotted, value) {
  return labelOf(
    dotted.split(".").reduce((within, name) => within.properties?.[name] ?? {}, schema),
    value,
  );
}

/** @param {Schema} schema @param {Json} stats Any of them, as in a grant or an edit. */
export function statsListed(schema, stats) {
  return leaves(stats)
    .map(([stat, value]) => `${titleOf(schema, stat)}: ${statLabel(schema, stat, value)}`)
    .join(" · ");
}

/**
 * What sets this unit apart from a default one, in a line. Nothing that combat has done to it is left out.
 * @param {Schema} schema @param {Json} stats
 */
export function statsInBrief(schema, stats) {
  const telling = Object.entries(schema.properties ?? {}).filter(
    ([name, member]) =>
      stats[name] !== undefined &&
      !isObject(stats[name]) &&
      (stats[name] !== member.default || (member["x-changing"] && stats[name] === 1)),
  );
  const dropped = telling.filter(([, member]) => !member["x-changing"]).slice(MOST_FIXED_IN_BRIEF);
  return telling
    .filter((stat) => !dropped.includes(stat))
    .map(([name, member]) => {
      const title = member.title ?? words(name);
      return stats[name] === true
        ? title
        : `${title}: ${labelOf(member, stats[name]).toLowerCase()}`;
    })
    .join(" · ");
}

/** @param {Schema} schema @param {Json} stats @returns {Child} */
export function statsInFull(schema, stats) {
  const members = Object.entries(schema.properties ?? {}).filter(
    ([name]) => stats[name] !== undefined,
  );
  return [
    facts(
      members
        .filter(([name]) => !isObject(stats[name]))
        .map(([name, member]) => [titleOf(schema, name), labelOf(member, stats[name])]),
    ),
    members
      .filter(([name]) => isObject(stats[name]))
      .map(([name, member]) => [
        h("h3", "", titleOf(schema, name)),
        statsInFull(member, stats[name]),
      ]),
  ];
}

/** @param {Schema} schema @param {string} dotted @param {unknown} before @param {unknown} after */
export function statChange(schema, dotted, before, after) {
  return h(
    "span",
    "change",
    `${titleOf(schema, dotted)} `,
    h("span", "muted", `${said(before)} → `),
    h("strong", "", said(after)),
  );
}

/** @param {Schema} schema @param {Json} before @param {Json} after */
export function statChanges(schema, before, after) {
  const was = new Map(leaves(before));
  return leaves(after)
    .filter(([name, value]) => was.has(name) && !same(was.get(name), value))
    .map(([name, value]) => statChange(schema, name, was.get(name), value));
}

/**
 * @param {unknown} value @param {Schema} schema
 * @param {Map<string, string | undefined>} names Of units. @returns {string}
 */
function told(value, schema, names) {
  if (Array.isArray(value))
    return value
      .map((item) => told(item, schema.items ?? {}, names))
      .join(value.some(isObject) ? "; " : ", ");
  if (!isObject(value))
    return (
      (typeof value === "string" && !schema.enum && names.get(value)) || labelOf(schema, value)
    );
  const other = isObject(schema.additionalProperties) ? schema.additionalProperties : {};
  return Object.entries(value)
    .map(([name, member]) => {
      const title = schema.properties?.[name]?.title ?? names.get(name) ?? words(name);
      const text = told(member, schema.properties?.[name] ?? other, names);
      if (isObject(member)) return `${title} (${text})`;
      return schema.properties ? `${title}: ${text}` : `${title} → ${text}`;
    })
    .join(", ");
}

/** @typedef {{label: string, value: number}} Modifier */

/** @param {Schema} schema Of its situation. @param {Modifier} modifier */
function modifierWords(schema, { label, value }) {
  const plusHelps = schema.properties?.modifiers?.["x-plus-helps"];
  if (!plusHelps || !value) return `${label} ${signed(value)}`;
  const helps = value > 0 === (plusHelps === "attackers") ? "attackers" : "defenders";
  return `${label} ${signed(value)} (helps the ${helps})`;
}

/** @param {Schema} schema @param {Json} situation @param {Named[]} units @param {number} repeat */
export function situationTags(schema, { modifiers = [], ...rest }, units, repeat = 1) {
  const names = new Map(units.map(({ id, name }) => [id, name]));
  const tags = [
    ...(repeat > 1 ? [repeat === MOST_REPEATS ? "For as long as it can" : `${repeat} times`] : []),
    ...Object.entries(rest)
      .map(([name, value]) => [
        titleOf(schema, name),
        told(value, schema.properties?.[name] ?? {}, names),
      ])
      .filter(([, text]) => text)
      .map((pair) => pair.join(": ")),
    ...modifiers.map((/** @type {Modifier} */ modifier) => modifierWords(schema, modifier)),
  ];
  return tags.length
    ? h(
        "ul",
        "tags",
        tags.map((tag) => h("li", "", tag)),
      )
    : null;
}
