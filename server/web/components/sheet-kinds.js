// The three sheets that a war moves in from, and the columns of each.
/** @import { Rules, Schema } from '../lib/types.js' */
/** @import { Column } from './sheet-questions.js' */
import { optionsOf } from "../forms/inputs.js";
import { labelOf } from "../lib/labels.js";
import { titleOf } from "./stats.js";

/** @typedef {{rules: Rules, nations: Named[], technologies: Named[]}} Known */
/** @typedef {{id: string, name: string}} Named */

/**
 * @typedef {object} SheetKind
 * @property {string} list Its place in the API, and its name in the plural.
 * @property {string} noun
 * @property {string} about
 * @property {string} [priced] The block of a ruleset that makes its rows cost something.
 * @property {(rules: Rules) => Schema} stats
 * @property {(known: Known) => Column[]} columns
 */

const YES_OR_NO = [
  { value: "yes", label: "Yes" },
  { value: "no", label: "No" },
];

/** @param {Schema} stats @param {Schema} part @returns {Column[]} */
function statColumns(stats, part = stats, prefix = "") {
  return Object.entries(part.properties ?? {}).flatMap(([key, member]) => {
    const name = prefix + key;
    if (member.properties) return statColumns(stats, member, `${name}.`);
    const words = member.enum?.map((value) => ({ value, label: labelOf(member, value) }));
    const choices = words ? ` One of: ${words.map(({ label }) => label).join(", ")}.` : "";
    return {
      name,
      title: titleOf(stats, name),
      about: (member.description ?? "") + choices,
      options: member.type === "boolean" ? YES_OR_NO : words,
    };
  });
}

/** @param {string} noun @returns {Column} */
function idColumn(noun) {
  return { name: "id", title: "Id", about: `Optional. A row with the id of a ${noun} changes it.` };
}

/** @param {Known} known @returns {Column[]} */
function nationColumns({ rules }) {
  return [
    { name: "name", title: "Name", about: "The nation’s name." },
    { name: "players", title: "Players", about: "Optional: user names, parted by commas." },
    ...statColumns(rules.nation_stats ?? {}),
    {
      name: "science_adjustment",
      title: "Science adjustment",
      about: "Optional: added to its rating.",
    },
    idColumn("nation"),
  ];
}

/** @param {Known} known @returns {Column[]} */
function technologyColumns({ rules, nations }) {
  const options = optionsOf(nations);
  const fixed = Object.entries(rules.stats.properties ?? {}).filter(
    ([, stat]) => !stat["x-changing"],
  );
  const grants = statColumns({ properties: Object.fromEntries(fixed) }).map((column) => ({
    ...column,
    name: `grants.${column.name}`,
    title: `Grants: ${column.title}`,
    about: "Optional: what a unit that is built on it is given.",
  }));
  return [
    { name: "name", title: "Name", about: "The technology’s name." },
    { name: "nation", title: "Held by", about: "One nation that holds it, if any does.", options },
    { name: "from", title: "Bought from", about: "Blank if that nation researched it.", options },
    { name: "military", title: "Military", about: "Yes, unless it says no.", options: YES_OR_NO },
    ...grants,
    idColumn("technology"),
  ];
}

/** @param {Known} known @returns {Column[]} */
function unitColumns({ rules, nations, technologies }) {
  return [
    { name: "name", title: "Name", about: "The unit’s name." },
    ...statColumns(rules.stats),
    { name: "nation", title: "Nation", about: "Whose it is.", options: optionsOf(nations) },
    {
      name: "technology",
      title: "Technology",
      about: "Optional: what it is built on.",
      options: optionsOf(technologies),
    },
    { name: "location", title: "Location", about: "Optional: where it is." },
    { name: "retired", title: "Retired", about: "Optional: yes or no.", options: YES_OR_NO },
    idColumn("unit"),
    {
      name: "details",
      title: "Keep it as a detail",
      about:
        "Any further column can be kept, as text. A heading such as details.Commander always is.",
    },
  ];
}

/** @type {SheetKind[]} In the order in which they are wanted. */
export const SHEET_KINDS = [
  {
    list: "nations",
    noun: "nation",
    about: "A row for each nation, with its players and its stats.",
    stats: (rules) => rules.nation_stats ?? {},
    columns: nationColumns,
  },
  {
    list: "technologies",
    noun: "technology",
    about: "A row for each technology and nation that holds it, in any order.",
    priced: "on research",
    stats: () => ({}),
    columns: technologyColumns,
  },
  {
    list: "units",
    noun: "unit",
    about: "A row for each unit.",
    priced: "on raise",
    stats: (rules) => rules.stats,
    columns: unitColumns,
  },
];
