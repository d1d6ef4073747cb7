// A unit: its stats and its history, and editing, reviewing or passing it.
/** @import { Child, Json, Nation, Page, Technology, Unit, War } from '../lib/types.js' */
import { badge, columns, facts, heading, panel, section } from "../components/parts.js";
import { ratingOf } from "../components/roster.js";
import { statsInFull } from "../components/stats.js";
import { unitHistory } from "../components/unit-history.js";
import { locationLink } from "../components/unit-list.js";
import { descriptionFields } from "../forms/description.js";
import { ask } from "../forms/dialog.js";
import { editing } from "../forms/edit.js";
import { press, toast } from "../forms/form.js";
import { choiceField, flagField, numberField, optionsOf, proseField } from "../forms/inputs.js";
import { statsField, technologiesOf, unitFields } from "../forms/unit.js";
import { get, getAll, write } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { isObject, patched, pick, withMember } from "../lib/merge.js";
import { outcomeOf } from "../lib/requests.js";
import { changesToUnit, takenBack } from "../lib/taking-back.js";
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

/** One that is committed to no battle stays its players' to keep. @param {Unit} unit @param {Nation} nation */
function isReserve(unit, nation) {
  return nation.verbs.includes("reserves") && !Object.hasOwn(nation.committed, unit.id);
}

/** @param {Unit} unit @param {Nation} nation */
function mayEdit(unit, nation) {
  const mayAsk = nation.rights.includes("request");
  return nation.verbs.includes("upkeep") || isReserve(unit, nation) || mayAsk;
}

/** @param {War} war @param {Unit} unit @param {ReturnType<typeof unitFields>["stats"]} stats */
function correctsField(war, unit, stats) {
  const field = numberField("Corrects entry", {
    min: 1,
    hint: "Optional: the entry whose mistake this mends.",
  });
  const fillIn = async () => {
    const changes = await changesToUnit(war, unit.id, field.read());
    if (!changes.length) return toast("That entry changed none of this unit’s stats.");
    let mended = stats.read();
    for (const change of changes) {
      const value = takenBack(change, unit.stats, war.rules.stats);
      mended = withMember(mended, change.stat.split("."), value);
    }
    return stats.redraw(mended);
  };
  const offer = press("Fill in what takes it back", fillIn, "small");
  offer.hidden = true;
  field.node.addEventListener("input", () => (offer.hidden = !(field.read() > 0)));
  field.node.append(offer);
  return field;
}

/** @param {Page} page @param {War} war @param {Unit} unit @param {Nation} nation */
async function edit(page, war, unit, nation) {
  const path = `${war.path}/units/${unit.id}`;
  const held = await technologiesOf(war, unit.nation);
  const fields = unitFields(war, held, unit);
  const keepsLists = nation.verbs.includes("reserves") || Object.keys(nation.committed).length > 0;
  const isAtWar = keepsLists ? Object.hasOwn(nation.committed, unit.id) : nation.at_war;
  ask({
    title: "Edit the unit",
    label: "Save",
    done: (reply) => page.refresh().then(() => toast(outcomeOf(reply, "Saved."))),
    fields: {
      ...fields,
      ...descriptionFields(unit),
      retired: flagField("Retired", {
        value: unit.retired,
        hint: "It stays in the record, and fights no more.",
      }),
      corrects: correctsField(war, unit, fields.stats),
      reason: proseField("Reason", {
        required: isAtWar,
        hint: isAtWar ? "Needed, as it is in an open battle." : "Optional.",
      }),
    },
    ...editing({
      path,
      resource: unit,
      valuesOf: (now) => pick(now, "name", "technology", "stats", "retired", "location", "details"),
      save: (patch, now) =>
        write("PATCH", path, keepingStatsShown(patch, now, held), { revision: now.revision }),
    }),
  });
}

/** @param {Page} page @param {War} war @param {Unit} unit */
async function pass(page, war, unit) {
  /** @type {Nation[]} */
  const nations = await getAll(`${war.path}/nations`);
  const takers = nations.filter(({ id, rights }) => id !== unit.nation && rights.includes("stats"));
  if (!takers.length) return toast("There is no other nation that you may pass it to.");
  /** @param {Json} body */
  const send = ({ drops, ...patch }) =>
    write("PATCH", `${war.path}/units/${unit.id}`, {
      ...patch,
      technology: drops ? null : undefined,
    });
  return ask({
    title: "Pass to another nation",
    intro: "It keeps its stats and its history, as when it is captured, sold or given.",
    fields: {
      nation: choiceField("Nation", optionsOf(takers), { blank: "Choose…", required: true }),
      drops:
        unit.technology !== null &&
        flagField("Take it off its technology", {
          hint: "Needed if that nation does not hold it. The unit loses what it grants.",
        }),
      reason: proseField("Reason", { required: true }),
    },
    send,
    done: page.refresh,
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
  const battle = Object.hasOwn(nation.committed, unit.id) && nation.committed[unit.id];
  const details = Object.entries(unit.details).map(
    ([name, text]) => /** @type {[string, Child]} */ ([name, h("span", "summary", text)]),
  );
  return [
    heading(unit.name, {
      arms: nation.id,
      above: h("a", { href: `${war.href}/nations/${nation.id}` }, nation.name),
      below: unit.retired && badge("retired"),
      actions: [
        mayEdit(unit, nation) && press("Edit", () => edit(page, war, unit, nation)),
        nation.verbs.includes("review") && press("Review", () => review(page, war, unit)),
        nation.rights.includes("stats") &&
          press("Pass to another nation", () => pass(page, war, unit), "quiet"),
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
        details.length > 0 && panel("Details", facts(details)),
        section("Its history", null, history),
      ],
      panel(
        "Standing",
        facts([
          ["Strength", figure(unit.strength)],
          ["Location", locationLink(war, unit)],
          [
            "Committed to",
            battle && h("a", { href: `${war.href}/battles/${battle}` }, `Battle ${battle}`),
          ],
          ["Fights at rating", ratingOf(nation) && figure(unit.science)],
          ["Built on", technology?.name],
          ["Id", h("code", "", unit.id)],
        ]),
      ),
    ),
  ];
}
