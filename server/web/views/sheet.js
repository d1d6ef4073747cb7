// Raising and editing units from a spreadsheet's cells, with a preview.
/** @import { Page, Schema, War } from '../lib/types.js' */
import { badge, heading, table } from "../components/parts.js";
import { statLabel, titleOf } from "../components/stats.js";
import { form, press, toast } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { proseField, textField } from "../forms/inputs.js";
import { Problem, get, request, withQuery, write } from "../lib/api.js";
import { fill, fold, h } from "../lib/dom.js";
import { count } from "../lib/words.js";

const ROWS_SHOWN = 200;
const FAULTS_SHOWN = 20;

/** @typedef {{row: number, name: string, nation: string, change: string, changes: {field: string, from: unknown, to: unknown}[]}} Row */
/** @typedef {{created: number, updated: number, unchanged: number, rows: Row[]}} Preview */

/** @param {Schema} schema @returns {string[][]} Each column's name, and what it holds. */
function columnsOf(schema, prefix = "") {
  return Object.entries(schema.properties ?? {}).flatMap(([name, member]) =>
    member.properties
      ? columnsOf(member, `${prefix}${name}.`)
      : [
          [
            prefix + name,
            [member.description, member.enum && `One of: ${member.enum.join(", ")}.`]
              .filter(Boolean)
              .join(" "),
          ],
        ],
  );
}

/** @param {Preview} preview */
function tally({ created, updated, unchanged }) {
  return `${count(created, "new unit")}, ${updated} changed, ${unchanged} unchanged`;
}

/** The details go under the name, so that they show on a phone. @param {Row} row @param {Schema} stats @param {string} usualNation */
function rowCells({ row, name, nation, change, changes }, stats, usualNation) {
  const told = changes.map(
    ({ field, from, to }) =>
      `${titleOf(stats, field)}: ${change === "created" ? "" : `${statLabel(stats, field, from)} → `}${statLabel(stats, field, to)}`,
  );
  return [
    row,
    [name, nation !== usualNation && ` (${nation})`, h("p", "hint", told.join("; "))],
    badge(change),
  ];
}

/**
 * Puts each fault of the sheet under the cells, with its row and column.
 * @param {unknown} error @returns {never}
 */
function blameCells(error) {
  if (!(error instanceof Problem) || ![400, 413, 422].includes(error.status)) throw error;
  if (error.code === "reason-required") {
    const detail = "A nation in an open battle has its units changed here, which needs a reason.";
    throw new Problem(error.status, { detail, errors: [{ pointer: "/reason", detail }] });
  }
  const faults = error.errors.length ? error.errors : [{ pointer: "", detail: error.message }];
  const errors = faults.slice(0, FAULTS_SHOWN).map(({ pointer, row, column, detail }) => ({
    pointer: pointer.endsWith("/reason") ? "/reason" : "/cells",
    detail:
      row && !/^row /i.test(detail)
        ? `Row ${row}${column ? `, ${column}` : ""}: ${detail}`
        : detail,
  }));
  if (faults.length > FAULTS_SHOWN)
    errors.push({ pointer: "/cells", detail: `And ${faults.length - FAULTS_SHOWN} more.` });
  throw new Problem(error.status, { detail: error.message, errors });
}

/** @param {Page} page @param {War} war */
export async function render({ params }, war) {
  const nation = await get(`${war.path}/nations/${params.nation}`);
  const href = `${war.href}/nations/${nation.id}`;
  const result = h("div", { class: "stack", "aria-live": "polite" });
  const fields = group({
    cells: proseField("Cells", {
      rows: 8,
      verbatim: true,
      hint: "Copy them with their heading row: name, and a column for each stat.",
    }),
    reason: textField("Reason", { hint: "Needed to change the units of a nation at war." }),
  });
  /** @param {{cells?: string, reason?: string}} sheet */
  const preview = async ({ cells = "", reason }) => {
    fill(result);
    const path = withQuery(`${war.path}/units`, { nation: nation.id, reason });
    /** @type {Preview} */
    const found = await request(`${path}&dry_run=true`, {
      method: "POST",
      headers: { "Content-Type": "text/csv" },
      body: cells,
    }).then((reply) => reply.json(), blameCells);
    const apply = async () => {
      toast(`Recorded: ${tally(await write("POST", path, cells))}.`);
      location.assign(href);
    };
    fill(
      result,
      h("h2", "", tally(found)),
      h(
        "p",
        "muted",
        "Nothing is recorded yet.",
        found.rows.length > ROWS_SHOWN && ` These are the first ${ROWS_SHOWN} rows.`,
      ),
      table(
        "The preview",
        ["Row", "Unit", "Change"],
        found.rows.slice(0, ROWS_SHOWN).map((row) => rowCells(row, war.rules.stats, nation.id)),
      ),
      found.created + found.updated > 0 &&
        h("div", "actions", press("Record these units", apply, "primary")),
    );
  };
  fields.node.addEventListener("input", () => fill(result));
  const columns = [
    ["name", "The unit’s name."],
    ["id", "Optional. A row with the id of a unit changes that unit."],
    ["technology", "Optional: what it is built on."],
  ];
  return h(
    "div",
    "stack",
    heading("Paste from a spreadsheet", { arms: nation.id, above: h("a", { href }, nation.name) }),
    h(
      "div",
      "panel",
      form(fields, "Preview", preview),
      fold("The columns", () =>
        table(
          "The columns",
          ["Heading", "What it holds"],
          [...columns, ...columnsOf(war.rules.stats)],
        ),
      ),
    ),
    result,
  );
}
