// The fields of an attack's order: its action, units, situation and repeats.
/** @import { Action, Field, Json, Named } from '../lib/types.js' */
/** @import { UnitPicker } from './unit-picker.js' */
import { h } from "../lib/dom.js";
import { changingField, checkAll, group } from "./groups.js";
import { choiceField, numberField } from "./inputs.js";
import { schemaField } from "./schema.js";

/** @param {Action} action @param {Named[]} units @param {Json | undefined} value */
export function situationField(action, units, value) {
  return schemaField(action.situation, value, {
    label: "",
    required: true,
    units: units.map(({ id, name }) => ({ value: id, label: name ?? id })),
  });
}

/** @param {number} [value] */
export function repeatField(value) {
  return numberField("Times", {
    value,
    fallback: 1,
    min: 1,
    max: 100,
    hint: "Repeats the action, on the units as it left them.",
  });
}

/**
 * The situation's fields depend on the action and the units, so they are drawn again when those change.
 * @param {() => Action} action @param {() => Named[]} units @param {Json | undefined} first
 */
function changingSituation(action, units, first) {
  const subject = () => [action().id, ...units().map(({ id }) => id)].join();
  const field = changingField((value) => situationField(action(), units(), value), first);
  /** What was entered for any action, so that passing through another loses none of it. */
  const entered = { ...first };
  let drawn = { subject: subject(), schema: action().situation };
  const fit = () => {
    if (subject() === drawn.subject) return;
    const values = field.read();
    for (const name of Object.keys(drawn.schema.properties ?? {})) entered[name] = values?.[name];
    drawn = { subject: subject(), schema: action().situation };
    field.redraw(entered);
  };
  return { ...field, fit };
}

/**
 * @param {Action[]} actions @param {{attackers: UnitPicker, defenders: UnitPicker}} pickers
 * @param {Record<string, Field>} more Fields to follow these. @param {Json} first The order to start from.
 */
export function orderField(actions, pickers, more = {}, first = {}) {
  const choice = choiceField(
    "Action",
    actions.map(({ id, title }) => ({ value: id, label: title })),
    { value: first.action },
  );
  const about = choice.node.appendChild(h("p", "hint"));
  choice.node.classList.add("wide");
  const action = () => actions.find(({ id }) => id === choice.read()) ?? actions[0];
  const units = () =>
    Object.values(pickers).flatMap((picker) => (picker.read() ? picker.chosen : []));
  const fitPickers = () => {
    about.textContent = action().description;
    pickers.attackers.limit(action().attackers);
    pickers.defenders.limit(action().defenders);
  };
  choice.node.addEventListener("input", fitPickers);
  fitPickers();
  const situation = changingSituation(action, units, first.situation);
  const terms = { ...pickers, situation, repeat: repeatField(first.repeat) };
  const field = group({ action: choice, ...terms, ...more });
  field.node.addEventListener("input", situation.fit);
  field.node.classList.add("order");
  const complete = () => !checkAll(Object.values(terms)).length;
  return { ...field, action, units, complete };
}
