// Raising and editing units from a spreadsheet's cells, with a preview.
/** @import { Page, Schema, War } from '../lib/types.js' */
/** @import { Column, Fault } from '../components/sheet-questions.js' */
import { heading, table } from "../components/parts.js";
import { sheetPreview, tally } from "../components/sheet-preview.js";
import { sheetQuestions } from "../components/sheet-questions.js";
import { titleOf } from "../components/stats.js";
import { form, press, toast } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { optionsOf, proseField, textField } from "../forms/inputs.js";
import { Problem, get, getAll, request, withQuery, write } from "../lib/api.js";
import { fill, fold, h } from "../lib/dom.js";
import { labelOf } from "../lib/labels.js";

/** @typedef {{id: string, name: string}} Named */

const FAULTS_SHOWN = 20;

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

/** @param {Schema} stats @param {Named[]} nations @param {Named[]} technologies @returns {Column[]} */
function columnsOf(stats, nations, technologies) {
  return [
    { name: "name", title: "Name", about: "The unit’s name." },
    ...statColumns(stats),
    { name: "nation", title: "Nation", about: "Optional.", options: optionsOf(nations) },
    {
      name: "technology",
      title: "Technology",
      about: "Optional: what it is built on.",
      options: optionsOf(technologies),
    },
    { name: "retired", title: "Retired", about: "Optional: yes or no.", options: YES_OR_NO },
    { name: "id", title: "Id", about: "Optional. A row with the id of a unit changes that unit." },
  ];
}

/** @param {Column[]} columns */
function columnGuide(columns) {
  const rows = columns.map(({ name, about }) => [name, about]);
  return fold("The columns", () => table("The columns", ["Heading", "What it holds"], rows));
}

/**
 * Turns the faults that an answer can settle into questions, and puts the rest at their fields.
 * @param {unknown} error @param {(fault: Fault) => boolean} ask @returns {never}
 */
function blameCells(error, ask) {
  if (!(error instanceof Problem) || error.uncertain || error.status === 401) throw error;
  /** @type {Fault[]} */
  const faults = error.errors.length ? error.errors : [{ pointer: "", detail: error.message }];
  const asked = new Set(faults.filter(ask).filter(({ kind }) => kind !== "conflict"));
  const told = faults.filter((fault) => !asked.has(fault) && fault.kind !== "reason-required");
  const errors = told.slice(0, FAULTS_SHOWN).map(({ pointer, detail }) => ({
    pointer: pointer === "/reason" ? pointer : "/cells",
    detail,
  }));
  if (told.length > FAULTS_SHOWN)
    errors.push({ pointer: "/cells", detail: `And ${told.length - FAULTS_SHOWN} more.` });
  if (faults.some(({ kind }) => kind === "reason-required"))
    errors.push({
      pointer: "/reason",
      detail: "A nation in an open battle has its units changed here, which needs a reason.",
    });
  if (asked.size)
    errors.push({ pointer: "", detail: "Choose what each of these means, and preview again." });
  throw new Problem(error.status, { detail: error.message, errors });
}

/** @param {string} path @param {string} cells */
async function dryRun(path, cells) {
  const options = { method: "POST", headers: { "Content-Type": "text/csv" }, body: cells };
  return (await request(`${path}&dry_run=true`, options)).json();
}

/** @param {Page} page @param {War} war */
export async function render({ params }, war) {
  const [nation, nations, technologies] = await Promise.all([
    get(`${war.path}/nations/${params.nation}`),
    getAll(`${war.path}/nations`),
    getAll(`${war.path}/technologies`),
  ]);
  const href = `${war.href}/nations/${nation.id}`;
  const otherNations = new Map(nations.map(({ id, name }) => [id, name]));
  otherNations.delete(nation.id);
  const columns = columnsOf(war.rules.stats, nations, technologies);
  const questions = sheetQuestions(columns);
  const result = h("div", { class: "stack", "aria-live": "polite" });
  const cellsField = proseField("Cells", {
    rows: 8,
    verbatim: true,
    hint: "Copy them with their heading row, from a spreadsheet or from a forum’s table.",
  });
  const fields = group({
    cells: cellsField,
    reason: textField("Reason", { hint: "Needed to change the units of a nation at war." }),
  });
  cellsField.node.addEventListener("input", questions.forgetConflicts);
  const withQuestions = { ...fields, node: h("div", "stack", fields.node, questions.node) };
  withQuestions.node.addEventListener("input", () => fill(result));

  /** @param {{cells?: string, reason?: string}} sheet */
  const preview = async ({ cells = "", reason }) => {
    fill(result);
    const query = { nation: nation.id, reason, ...questions.query() };
    const path = withQuery(`${war.path}/units`, query);
    const found = await dryRun(path, cells).catch((error) => blameCells(error, questions.ask));
    const record = async () => {
      toast(`Recorded: ${tally(await write("POST", path, cells))}.`);
      sheetForm.dispatchEvent(new Event("reset"));
      location.assign(href);
    };
    fill(
      result,
      sheetPreview(found, war.rules.stats, otherNations),
      found.created + found.updated > 0 &&
        h("div", "actions", press("Record these units", record, "primary")),
    );
    result.scrollIntoView({ block: "nearest" });
  };

  /** @type {HTMLElement} */
  const sheetForm = form(withQuestions, "Preview", preview, {
    draft: `sheet ${href}`,
    // A preview records nothing, so the sheet is still a draft.
    done: () => sheetForm.dispatchEvent(new Event("input")),
  });

  return h(
    "div",
    "stack sheet-page",
    heading("Paste from a spreadsheet", { arms: nation.id, above: h("a", { href }, nation.name) }),
    h("div", "panel", sheetForm, columnGuide(columns)),
    result,
  );
}
