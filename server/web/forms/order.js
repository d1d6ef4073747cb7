// The fields of an attack's order: its action, units, situation and repeats.
/** @import { Action, Battle, Combatant, Field, Filing, Json, Named, War } from '../lib/types.js' */
import { unitsInBattle } from "../lib/forces.js";
import { h } from "../lib/dom.js";
import { changingField, checkAll, group } from "./groups.js";
import { choiceField, numberField } from "./inputs.js";
import { schemaField } from "./schema.js";
import { UnitPicker } from "./unit-picker.js";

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

/** Those that the user plays; for its director, all. @param {War} war @param {Battle} battle */
export function nationsSpokenFor({ campaign: { me } }, battle) {
  return battle.roster.filter(
    ({ nation }) => battle.director === me?.user || me?.nations.includes(nation),
  );
}

/**
 * @param {War} war @param {Battle} battle
 * @param {string | undefined} only The one nation whose units may attack.
 * @param {Partial<Filing>} first Its units are chosen from the start.
 */
async function pickersFor(war, battle, only, first) {
  const load = (/** @type {string} */ nation) => unitsInBattle(war, battle, nation);
  const [attackers, defenders] = ["Attackers", "Defenders"].map(
    (label) => new UnitPicker(label, war.rules.stats, load),
  );
  const options = (/** @type {Combatant[]} */ nations) =>
    nations.map(({ nation, name }) => ({ value: nation, label: name }));
  const own = nationsSpokenFor(war, battle).filter(({ nation }) => !only || nation === only);
  [attackers.chosen, defenders.chosen] = await Promise.all(
    [first.attackers, first.defenders].map((ids = []) => Promise.all(ids.map(war.unit))),
  );
  defenders.nation = defenders.chosen[0]?.nation ?? "";
  /** @type {number | undefined} */
  let attackingSide;
  const offerEnemies = async () => {
    const side = battle.roster.find(({ nation }) => nation === attackers.nation)?.side;
    if (side === attackingSide) return;
    attackingSide = side;
    attackers.keepOnly(battle.sides[side ?? 0]);
    await defenders.offer(options(battle.roster.filter((nation) => nation.side !== side)));
  };
  attackers.node.addEventListener("input", offerEnemies);
  await Promise.all([attackers.offer(options(own), attackers.chosen[0]?.nation), offerEnemies()]);
  return { attackers, defenders };
}

/**
 * An order in a battle, among the units that the user may name there.
 * @param {War} war @param {Battle} battle
 * @param {{nation?: string, more?: Record<string, Field>, first?: Partial<Filing>}} settings
 */
export async function battleOrderField(war, battle, { nation, more = {}, first = {} }) {
  const actions = war.rules.actions.filter(
    (action) => battle.sides.length || action.attackers.max + action.defenders.max === 0,
  );
  return orderField(actions, await pickersFor(war, battle, nation, first), more, first);
}
