// Trying a rule system on its sample units. Nothing here is stored or signed.
/** @import { Field, Json, Page, System } from '../lib/types.js' */
/** @import { Candidate } from '../forms/unit-picker.js' */
import { liveOdds } from "../components/live-odds.js";
import { badge, columns, filters, heading, panel } from "../components/parts.js";
import { resultView } from "../components/result.js";
import { form } from "../forms/form.js";
import { checkAll, foldedField, group } from "../forms/groups.js";
import { numberField, optionsOf } from "../forms/inputs.js";
import { orderField } from "../forms/order.js";
import { schemaField } from "../forms/schema.js";
import { UnitPicker } from "../forms/unit-picker.js";
import { get, getAll, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { patched } from "../lib/merge.js";
import { CUSTOM_SYSTEM } from "../lib/rulesets.js";
import { openWar } from "../lib/war.js";

const PARTIES = /** @type {const} */ (["attackers", "defenders"]);

/** @param {Json} demo @returns {Candidate[]} */
function sampleUnits({ units, technologies = [] }) {
  const grants = new Map(
    technologies.map((/** @type {Json} */ technology) => [technology.id, technology.grants]),
  );
  return units.map((/** @type {Json} */ unit) => ({
    ...unit,
    stats: patched(unit.stats, grants.get(unit.technology) ?? {}),
  }));
}

/** @param {System} system @param {Json} demo @param {Candidate[]} units @param {typeof PARTIES[number]} party */
async function samplePicker(system, demo, units, party) {
  const picker = new UnitPicker(
    party === "attackers" ? "Attackers" : "Defenders",
    system.stats,
    async (id) => units.filter(({ nation }) => nation === id),
  );
  picker.chosen = (demo.attacks[0][party] ?? []).flatMap((/** @type {string} */ id) =>
    units.filter((unit) => unit.id === id),
  );
  await picker.offer(optionsOf(demo.nations), picker.chosen[0]?.nation);
  return picker;
}

/** @param {System} system @param {Candidate} unit */
function editor(system, { name, stats }) {
  return foldedField(name, { stats }, () =>
    group({
      science: numberField("Rating", {
        fallback: 0,
        hint: "For systems in which a nation’s science counts.",
      }),
      stats: schemaField(system.stats, stats, { label: "Stats" }),
    }),
  );
}

/** @param {System & {rules?: Json}} system With `rules`, a campaign's. */
async function bench(system) {
  const demo = await get(`/systems/${system.id}/demo`);
  const units = sampleUnits(demo);
  const [attackers, defenders] = await Promise.all(
    PARTIES.map((party) => samplePicker(system, demo, units, party)),
  );
  const order = orderField(system.actions, { attackers, defenders }, {}, demo.attacks[0]);
  const editors = Object.fromEntries(units.map((unit) => [unit.id, editor(system, unit)]));
  const fighter = (/** @type {string} */ id) => ({
    id,
    name: units.find((unit) => unit.id === id)?.name,
    ...editors[id].read(),
  });
  const changes = foldedField("Change the sample units", undefined, () => group(editors));
  /** @type {Field} */
  const field = {
    node: h("div", "stack", order.node, changes.node),
    read: () => ({
      ...order.read(),
      rules: system.rules,
      ...Object.fromEntries(PARTIES.map((party) => [party, order.read()[party]?.map(fighter)])),
    }),
    check: () => checkAll([order, changes]),
    changes: order.changes,
    locate: (path) =>
      ["stats", "science"].includes(path[2])
        ? changes.locate([order.read()[path[0]][path[1]], ...path.slice(2)])
        : order.locate(path),
  };
  const outcome = h("div", { "aria-live": "polite" });
  const roll = async (/** @type {any} */ input) => {
    const result = await post(`/systems/${system.id}/resolve`, input);
    fill(
      outcome,
      h(
        "div",
        "unofficial fresh",
        panel("Unofficial result", resultView(result, input, system.stats, true)),
      ),
    );
    outcome.scrollIntoView({ block: "nearest" });
  };
  return columns(
    [h("div", "panel", form(field, "Roll unofficially", roll)), outcome],
    liveOdds(order, system.stats, `/systems/${system.id}/odds`, field.read, field.node),
  );
}

/** @param {Page} page */
export async function render({ params, query }) {
  /** @type {System[]} */
  const systems = await getAll("/systems", { brief: true });
  const campaign = query.get("campaign");
  const war = campaign && (await openWar(encodeURIComponent(campaign)));
  /** @type {System} */
  const system = war ? war.rules : await get(`/systems/${params.system ?? systems[0].id}`);
  return [
    heading("The sandbox", {
      below: [badge("unofficial"), " Nothing here is stored or signed, and it counts in no war."],
    }),
    filters(
      "Rule systems",
      [...systems, { id: CUSTOM_SYSTEM, title: "Your own rules" }].map(({ id, title }) => [
        title,
        `#/sandbox/${id}`,
      ]),
      war ? "" : `#/sandbox/${system.id}`,
    ),
    war &&
      h(
        "p",
        "notice",
        "With the house rules of ",
        h("a", { href: `${war.href}/rules` }, war.campaign.name),
        ".",
      ),
    h("p", "muted intro", `${system.description} ${system.credit}`),
    await bench(system),
  ];
}
