// A unit: its stats and its history, and editing or reviewing it.
/** @import { Json, Nation, Page, Technology, Unit, War } from '../lib/types.js' */
import { badge, columns, facts, heading, panel, section } from "../components/parts.js";
import { ratingOf } from "../components/roster.js";
import { statsInFull } from "../components/stats.js";
import { unitHistory } from "../components/unit-history.js";
import { ask } from "../forms/dialog.js";
import { editing } from "../forms/edit.js";
import { press } from "../forms/form.js";
import { choiceField, flagField, numberField, proseField } from "../forms/inputs.js";
import { statsField, technologiesOf, unitFields } from "../forms/unit.js";
import { get, write } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { isObject, patched, pick } from "../lib/merge.js";
import { figure } from "../lib/words.js";

/** @param {Json} stats @param {Json} grants @returns {Json} Those of the stats that the grants cover. */
function covered(stats, grants) {
  const members = Object.entries(grants)
    .filter(([stat]) => stats[stat] !== undefined)
    .map(([stat, grant]) => [stat, isObject(grant) ? covered(stats[stat], grant) : stats[stat]]);
  return Object.fromEntries(members);
}

/**
 * A unit that leaves its technology would go back to what lay under the grants, so the stats shown are sent.
 * @param {Json} patch @param {Unit} unit @param {Technology[]} held @returns {Json}
 */
function keepingStatsShown(patch, unit, held) {
  const left = "technology" in patch && held.find(({ id }) => id === unit.technology);
  if (!left) return patch;
  const shown = covered(patched(unit.stats, patch.stats ?? {}), left.grants);
  return { ...patch, stats: patched(patch.stats, shown) };
}

/** @param {Page} page @param {War} war @param {Unit} unit @param {Nation} nation */
async function edit(page, war, unit, nation) {
  const path = `${war.path}/units/${unit.id}`;
  const held = await technologiesOf(war, unit.nation);
  ask({
    title: "Edit the unit",
    label: "Save",
    done: page.refresh,
    fields: {
      ...unitFields(war, held, unit),
      retired: flagField("Retired", {
        value: unit.retired,
        hint: "It stays in the record, and fights no more.",
      }),
      corrects: numberField("Corrects entry", {
        min: 1,
        hint: "Optional: the entry whose mistake this mends.",
      }),
      reason: proseField("Reason", {
        required: nation.at_war,
        hint: nation.at_war ? "Needed, as its nation is at war." : "Optional.",
      }),
    },
    ...editing({
      path,
      resource: unit,
      valuesOf: (now) => pick(now, "name", "technology", "stats", "retired"),
      save: (patch, now) =>
        write("PATCH", path, keepingStatsShown(patch, now, held), { revision: now.revision }),
    }),
  });
}

/** @param {Page} page @param {War} war @param {Unit} unit */
function review(page, war, unit) {
  const verdict = choiceField("Verdict", [
    { value: "upheld", label: "Upheld as it is" },
    { value: "reclassified", label: "Reclassified" },
  ]);
  const stats = statsField(war, unit.stats);
  stats.node.hidden = true;
  verdict.node.addEventListener("input", () => (stats.node.hidden = verdict.read() === "upheld"));
  const path = `${war.path}/units/${unit.id}`;
  const record = (/** @type {Json} */ body) => write("POST", `${path}/reviews`, body);
  const reclassifying = editing({
    path,
    resource: unit,
    valuesOf: (now) => pick(now, "stats"),
    save: record,
  });
  ask({
    title: "Review the unit",
    label: "Record the verdict",
    intro: "Does the roleplay justify its stats?",
    done: page.refresh,
    fields: { verdict, stats, reason: proseField("Reason", { required: true }) },
    basis: reclassifying.basis,
    send: (body, basis) =>
      stats.node.hidden ? record(pick(body, "verdict", "reason")) : reclassifying.send(body, basis),
  });
}

/** @param {Page} page @param {War} war */
export async function render(page, war) {
  const unit = await war.unit(page.params.unit);
  const [nation, technology, history] = await Promise.all([
    get(`${war.path}/nations/${unit.nation}`),
    unit.technology && get(`${war.path}/technologies/${unit.technology}`),
    unitHistory(war, unit),
  ]);
  const held = unit.held_by;
  return [
    heading(unit.name, {
      arms: nation.id,
      above: h("a", { href: `${war.href}/nations/${nation.id}` }, nation.name),
      below: unit.retired && badge("retired"),
      actions: [
        nation.verbs.includes("upkeep") && press("Edit", () => edit(page, war, unit, nation)),
        nation.verbs.includes("review") && press("Review", () => review(page, war, unit)),
      ],
    }),
    held &&
      h(
        "p",
        "notice",
        "It cannot change until ",
        h(
          "a",
          { href: `${war.href}/battles/${held.battle}/attacks/${held.attack}` },
          `attack ${held.attack}`,
        ),
        " is rolled or rejected.",
      ),
    columns(
      [
        panel("Stats", statsInFull(war.rules.stats, unit.stats)),
        section("Its history", null, history),
      ],
      panel(
        "Standing",
        facts([
          ["Strength", figure(unit.strength)],
          ["Fights at rating", ratingOf(nation) && figure(unit.science)],
          ["Built on", technology?.name],
          ["Id", h("code", "", unit.id)],
        ]),
      ),
    ),
  ];
}
