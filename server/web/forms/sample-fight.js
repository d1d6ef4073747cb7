// The fields of a made-up fight, drawn from whatever stats and actions a ruleset has just now.
/** @import { Action, Field, Json, Range, Schema, System } from '../lib/types.js' */
import { hasMembers } from "../components/stats.js";
import { h } from "../lib/dom.js";
import { changingField, checkAll, foldedField, group } from "./groups.js";
import { choiceField, converted, textField } from "./inputs.js";
import { listField } from "./lists.js";
import { repeatField, situationField } from "./order.js";
import { schemaField } from "./schema.js";

const SIDES = /** @type {const} */ ([
  { key: "attackers", title: "Attackers", one: "Attacker", nation: "Red" },
  { key: "defenders", title: "Defenders", one: "Defender", nation: "Blue" },
]);

/** @typedef {typeof SIDES[number]} Side */

/** @param {Schema} schema @param {unknown} value */
function fits({ type, enum: choices, minimum = -Infinity, maximum = Infinity }, value) {
  if (choices) return choices.includes(value);
  if (type === "integer") return typeof value === "number" && value >= minimum && value <= maximum;
  return type === "array" ? Array.isArray(value) : typeof value === type;
}

/** Enough to fight with, and never a whole range of millions. @param {Schema} schema */
function plausible({ type, enum: choices, examples, minimum = 0, maximum = 10 }) {
  if (choices ?? examples) return (choices ?? examples)?.[0];
  if (type === "boolean") return false;
  if (type !== "integer") return undefined;
  return Math.max(minimum, Math.min(Math.ceil((minimum + maximum) / 2), 1000));
}

/**
 * As much of a value as the schema still admits, with whatever else it needs made up.
 * @param {Schema} schema @param {any} value @param {boolean} needed @returns {any}
 */
function fitted(schema, value, needed = true) {
  if (!schema.properties) {
    if (fits(schema, value)) return value;
    return schema.default ?? (needed ? plausible(schema) : undefined);
  }
  if (!needed && !value) return undefined;
  const given = new Map(Object.entries(value ?? {}));
  const members = Object.entries(schema.properties).map(([name, member]) => [
    name,
    fitted(member, given.get(name), Boolean(schema.required?.includes(name))),
  ]);
  return Object.fromEntries(members.filter(([, member]) => member !== undefined));
}

/** @param {Schema} schema @param {Json | undefined} stats */
function statsField(schema, stats) {
  const field = schemaField(schema, fitted(schema, stats), {
    label: "",
    required: true,
    terse: true,
  });
  return converted(field, (read) => read ?? {});
}

/** @param {Side} side @param {Range} range @param {Schema} schema @param {Json[]} given */
function unitsField(side, range, schema, given = []) {
  const ids = new Set(given.map(({ id }) => id));
  /** @param {Json} unit */
  const row = (unit = {}) => {
    let number = 1;
    while (ids.has(`${side.key}-${number}`)) number++;
    const { id = `${side.key}-${number}`, name = `${side.one} ${number}` } = unit;
    ids.add(id);
    const fields = group({
      name: textField("Name", { value: name }),
      stats: statsField(schema, unit.stats),
    });
    return converted(fields, (read) => ({ id, science: unit.science, ...read }));
  };
  const length = Math.min(Math.max(given.length, range.min), range.max);
  return listField(side.title, row, {
    value: Array.from({ length }, (_, place) => given[place]),
    least: range.min,
    most: range.max,
    add: `Add to the ${side.key}`,
  });
}

/** Each side fights for one nation. @param {Side} side @param {Schema} schema @param {Json} fight */
function nationField(side, schema, fight) {
  const given = fight.nations?.[SIDES.indexOf(side)] ?? {};
  const nation = {
    id: side.key,
    name: given.name ?? side.nation,
    stats: fitted(schema, given.stats),
    technologies: given.technologies ?? [],
  };
  const field = foldedField(`The ${side.key}’ nation`, nation, () => {
    const ids = textField("Technologies", {
      value: nation.technologies.join(", "),
      exact: true,
      hint: "Their ids, with commas between.",
    });
    const fields = group({
      stats: statsField(schema, nation.stats),
      technologies: converted(ids, (text = "") => text.match(/[^\s,]+/g) ?? []),
    });
    return converted(fields, (read) => ({ ...nation, ...read }));
  });
  field.node.hidden = !hasMembers(schema);
  return field;
}

/** @param {Field[]} fields @returns {Field} */
function sequence(fields) {
  const list = group(Object.fromEntries(fields.entries()));
  return converted(list, Object.values);
}

/** @param {System} system @param {Action} action @param {Json} fight */
function termsField(system, action, fight) {
  const [attackers, defenders] = SIDES.map(
    (side) =>
      action[side.key].max > 0 && unitsField(side, action[side.key], system.stats, fight[side.key]),
  );
  const units = [attackers, defenders].flatMap((side) => (side && side.read()) || []);
  return group({
    attackers,
    defenders,
    nations: sequence(SIDES.map((side) => nationField(side, system.nation_stats ?? {}, fight))),
    situation: situationField(action, units, fitted(action.situation, fight.situation)),
    repeat: repeatField(fight.repeat),
  });
}

/** A template's sample names its nations freely; here the attackers' comes first. @param {Json} sample */
export function bySides(sample) {
  const nationOf = (/** @type {Side} */ { key }) =>
    sample.nations?.find((/** @type {Json} */ { id }) => id === sample[key]?.[0]?.nation);
  return { ...sample, nations: SIDES.map(nationOf) };
}

/** @param {System} system @param {Json} first A request, of which whatever still fits is kept. */
export function sampleFightField(system, first) {
  const options = system.actions.map(({ id, title }) => ({ value: id, label: title }));
  const choice = choiceField("Action", options, { value: first.action });
  const action = () => system.actions.find(({ id }) => id === choice.read()) ?? system.actions[0];
  const terms = changingField((fight) => termsField(system, action(), fight), first);
  /** All that was entered, so that passing through an action without defenders loses none. */
  let entered = first;
  const enteredNow = () => (entered = { ...entered, ...terms.read(), action: action().id });
  choice.node.addEventListener("input", () => terms.redraw(enteredNow()));

  const read = () => {
    const fight = terms.read();
    for (const { key } of SIDES)
      fight[key] &&= fight[key].map((/** @type {Json} */ unit) => ({ ...unit, nation: key }));
    return { action: action().id, ...fight };
  };
  return {
    node: h("div", "stack", choice.node, terms.node),
    read,
    locate: terms.locate,
    check: terms.check,
    action,
    units: () => SIDES.flatMap(({ key }) => read()[key] ?? []),
    complete: () => !checkAll([terms]).length,
    entered: enteredNow,
  };
}
