// All of a campaign's units, or those that a nation has committed to a battle.
/** @import { Query } from '../lib/api.js' */
/** @import { Battle, Child, Page, Unit, War } from '../lib/types.js' */
import { downloadButton } from "../components/copy.js";
import { gradualList } from "../components/paged-list.js";
import { empty, heading, linkButton, section } from "../components/parts.js";
import { unitList, unitRow } from "../components/unit-list.js";
import { form } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { choiceField, optionsOf } from "../forms/inputs.js";
import { get, getAll, withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { byLocation, locationTitle } from "../lib/forces.js";
import { count, figure } from "../lib/words.js";

const GROUP_PAGE_SIZE = 25;

const STATUSES = [
  { value: "active", label: "Active" },
  { value: "retired", label: "Retired" },
];

/** @param {War} war @param {Unit[]} units @param {Child} whenEmpty @returns {Child} */
function groupedList(war, units, whenEmpty) {
  if (!units.length) return whenEmpty;
  return byLocation(units).map(([location, there]) => {
    const strength = there.reduce((sum, unit) => sum + (unit.retired ? 0 : unit.strength), 0);
    return section(
      locationTitle(location),
      h("span", "muted small", `${count(there.length, "unit")}, strength ${figure(strength)}`),
      gradualList(there, GROUP_PAGE_SIZE, (unit) => unitRow(war, unit)),
    );
  });
}

/** @param {War} war @param {number} id Of the battle. @param {string | null} nation */
async function committedForces(war, id, nation) {
  /** @type {[Battle, Unit[]]} */
  const [battle, units] = await Promise.all([
    get(`${war.path}/battles/${id}`),
    getAll(`${war.path}/units`, { nation }),
  ]);
  const combatant = battle.roster.find((one) => one.nation === nation);
  const listed = new Set(combatant?.units);
  const committed = units.filter((unit) => listed.has(unit.id));
  return [
    heading(combatant ? `The forces of ${combatant.name}` : "Forces", {
      above: h("a", { href: `${war.href}/battles/${id}` }, battle.title),
      below: "The units that are committed to this battle, as they stand now.",
    }),
    groupedList(war, committed, empty("No units", "None are committed to this battle.")),
  ];
}

/** @param {War} war @param {Record<string, string | null>} filter @param {string | null} grouping */
async function sieve(war, filter, grouping) {
  const [nations, locations] = await Promise.all([
    getAll(`${war.path}/nations`),
    getAll(`${war.path}/locations`),
  ]);
  const places = locations.map(({ name }) => ({ value: name, label: name }));
  const fields = group({
    nation: choiceField("Nation", optionsOf(nations), { value: filter.nation, blank: "All" }),
    status: choiceField("Status", STATUSES, { value: filter.status, blank: "All" }),
    location:
      places.length > 0 &&
      choiceField("Location", places, { value: filter.location, blank: "All" }),
    group:
      places.length > 0 &&
      choiceField("Group by", [{ value: "location", label: "Location" }], {
        value: grouping,
        blank: "Nothing",
      }),
  });
  const show = (/** @type {Query} */ wanted) =>
    location.assign(withQuery(`${war.href}/units`, wanted));
  return h("div", "sieve", form(fields, "Filter", show, { style: "" }));
}

/** @param {Page} page @param {War} war */
export async function render({ query }, war) {
  const [nation, status, grouping] = ["nation", "status", "group"].map((name) => query.get(name));
  const battle = Number(query.get("battle"));
  if (battle) return committedForces(war, battle, nation);

  const filter = { nation, status, location: query.get("location") };
  const nothing = empty(
    "No such units",
    "Units are raised on their nation’s page.",
    linkButton("See the nations", `${war.href}/nations`),
  );
  const [choices, units] = await Promise.all([
    sieve(war, filter, grouping),
    grouping
      ? getAll(`${war.path}/units`, filter).then((all) => groupedList(war, all, nothing))
      : unitList(war, filter, nothing),
  ]);
  const file = `${[war.campaign.id, nation, status, "units"].filter(Boolean).join("-")}.csv`;
  const actions = [
    war.campaign.me && linkButton("Paste from a spreadsheet", `${war.href}/sheets/units`),
    downloadButton("Download as a spreadsheet", withQuery(`${war.path}/units.csv`, filter), file),
  ];
  return [heading("Units", { actions }), choices, units];
}
