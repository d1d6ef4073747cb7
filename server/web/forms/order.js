// The fields of an attack's order: its action, units, situation and repeats.
/** @import { Action, Field, Json, Named, Schema } from '../lib/types.js' */
/** @import { UnitPicker } from './unit-picker.js' */
import { fill, h } from "../lib/dom.js";
import { group } from "./groups.js";
import { choiceField, numberField } from "./inputs.js";
import { isComplete, schemaField } from "./schema.js";

/** @param {Action} action @param {Named[]} units @param {Json | undefined} value */
export function situationField(action, units, value) {
  return schemaField(action.situation, value, {
    label: "",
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
 * @param {Json | undefined} first
 */
function changingSituation(first) {
  const node = h("div", "wide");
  /** @type {Field | undefined} */
  let field;
  let drawnFor = "";
  /** What was entered for any action, so that passing through another loses none of it. */
  const entered = { ...first };
  /** @type {Schema} */
  let shown = {};
  return {
    node,
    read: () => field?.read(),
    locate: (/** @type {string[]} */ path) => field?.locate(path) ?? node,
    /** @param {Action} action @param {Named[]} units */
    fit(action, units) {
      const subject = [action.id, ...units.map(({ id }) => id)].join();
      if (subject === drawnFor) return;
      drawnFor = subject;
      const values = field?.read();
      for (const name of Object.keys(shown.properties ?? {})) entered[name] = values?.[name];
      shown = action.situation;
      field = situationField(action, units, entered);
      fill(node, field.node);
    },
  };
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
  const situation = changingSituation(first.situation);
  const field = group({
    action: choice,
    ...pickers,
    situation,
    repeat: repeatField(first.repeat),
    ...more,
  });
  const action = () => actions.find(({ id }) => id === choice.read()) ?? actions[0];
  const units = () =>
    Object.values(pickers).flatMap((picker) => (picker.read() ? picker.chosen : []));
  const fitPickers = () => {
    about.textContent = action().description;
    pickers.attackers.limit(action().attackers);
    pickers.defenders.limit(action().defenders);
  };
  choice.node.addEventListener("input", fitPickers);
  field.node.addEventListener("input", () => situation.fit(action(), units()));
  field.node.classList.add("order");
  fitPickers();
  situation.fit(action(), units());
  const complete = () =>
    pickers.attackers.isComplete() &&
    pickers.defenders.isComplete() &&
    isComplete(action().situation, situation.read() ?? {});
  return { ...field, action, units, complete };
}
