// A unit: its stats and its history, and editing or reviewing it.
/** @import { Json, Nation, Page, Technology, Unit, War } from '../lib/types.js' */
import { logLine } from "../components/log-line.js";
import { pagedList } from "../components/paged-list.js";
import { badge, columns, facts, heading, panel, section } from "../components/parts.js";
import { ratingOf } from "../components/roster.js";
import { statsInFull } from "../components/stats.js";
import { ask } from "../forms/dialog.js";
import { press } from "../forms/form.js";
import { choiceField, flagField, numberField, proseField, textField } from "../forms/inputs.js";
import { statsField, technologyField } from "../forms/unit.js";
import { Problem, get, write } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { leaves, patchBetween } from "../lib/merge.js";
import { figure } from "../lib/words.js";

/**
 * The server would keep such a change unseen, under the grant, until the unit left its technology.
 * @param {Json} patch @param {Technology | null} builtOn
 */
function refuseGranted(patch, builtOn) {
  if (!builtOn || "technology" in patch) return patch;
  const granted = new Map(leaves(builtOn.grants));
  const detail = `${builtOn.name} grants this. To change it, take the unit off that technology.`;
  const errors = leaves(patch.stats ?? {})
    .filter(([stat]) => granted.has(stat))
    .map(([stat]) => ({ pointer: `/stats/${stat.replaceAll(".", "/")}`, detail }));
  if (errors.length) throw new Problem(422, { detail, errors });
  return patch;
}

/**
 * Sends only what was changed, so that an edit never undoes losses that the unit took meanwhile.
 * @param {Page} page @param {War} war @param {Unit} unit @param {Nation} nation @param {Technology | null} builtOn
 */
async function edit(page, war, unit, nation, builtOn) {
  const { name, technology, stats, retired } = unit;
  ask({
    title: "Edit the unit",
    label: "Save",
    done: page.refresh,
    fields: {
      name: textField("Name", { value: name }),
      technology: await technologyField(war, unit.nation, technology),
      stats: statsField(war, stats),
      retired: flagField("Retired", {
        value: retired,
        hint: "It stays in the record, and fights no more.",
      }),
      corrects: numberField("Corrects entry", {
        min: 1,
        hint: "Optional: the entry whose mistake this mends.",
      }),
      reason: proseField("Reason", {
        hint: nation.at_war ? "Needed, as its nation is at war." : "Optional.",
      }),
    },
    send: (after) =>
      write(
        "PATCH",
        `${war.path}/units/${unit.id}`,
        refuseGranted(
          patchBetween({ name, stats, retired, ...(technology && { technology }) }, after),
          builtOn,
        ),
      ),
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
  ask({
    title: "Review the unit",
    label: "Record the verdict",
    intro: "Does the roleplay justify its stats?",
    done: page.refresh,
    fields: { verdict, stats, reason: proseField("Reason") },
    send: (body) =>
      write("POST", `${war.path}/units/${unit.id}/reviews`, {
        ...body,
        stats: stats.node.hidden ? undefined : patchBetween(unit.stats, body.stats),
      }),
  });
}

/** @param {Page} page @param {War} war */
export async function render(page, war) {
  const unit = await war.unit(page.params.unit);
  const [nation, technology, history] = await Promise.all([
    get(`${war.path}/nations/${unit.nation}`),
    unit.technology && get(`${war.path}/technologies/${unit.technology}`),
    pagedList(
      `${war.path}/log`,
      { unit: unit.id, order: "desc", limit: 25 },
      (line) => logLine(war, line),
      null,
    ),
  ]);
  const held = unit.held_by;
  return [
    heading(unit.name, {
      arms: nation.id,
      above: h("a", { href: `${war.href}/nations/${nation.id}` }, nation.name),
      below: unit.retired && badge("retired"),
      actions: [
        nation.verbs.includes("upkeep") &&
          press("Edit", () => edit(page, war, unit, nation, technology)),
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
