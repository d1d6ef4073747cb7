// Making and editing nations, technologies or units from a spreadsheet's cells, with a preview.
/** @import { Query } from '../lib/api.js' */
/** @import { Nation, Page, War } from '../lib/types.js' */
/** @import { SheetKind } from '../components/sheet-kinds.js' */
/** @import { Column, Fault } from '../components/sheet-questions.js' */
import { downloadButton } from "../components/copy.js";
import { filters, heading, table } from "../components/parts.js";
import { SHEET_KINDS } from "../components/sheet-kinds.js";
import { sheetPreview, tally } from "../components/sheet-preview.js";
import { sheetQuestions } from "../components/sheet-questions.js";
import { form, press, toast } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { flagField, proseField, textField } from "../forms/inputs.js";
import { Problem, get, getAll, request, withQuery, write } from "../lib/api.js";
import { fill, fold, h } from "../lib/dom.js";
import { isRequest, outcomeOf } from "../lib/requests.js";
import { words } from "../lib/words.js";

const FAULTS_SHOWN = 20;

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
      detail: "A unit in an open battle is changed here, which needs a reason.",
    });
  if (asked.size)
    errors.push({ pointer: "", detail: "Choose what each of these means, and preview again." });
  throw new Problem(error.status, { detail: error.message, errors });
}

/** @param {string} path @param {Query} query @param {string} cells */
async function dryRun(path, query, cells) {
  const options = { method: "POST", headers: { "Content-Type": "text/csv" }, body: cells };
  return (await request(withQuery(path, { ...query, dry_run: true }), options)).json();
}

/** @param {War} war @param {SheetKind} kind @param {ReturnType<typeof sheetQuestions>} questions */
function sheetFields(war, kind, questions) {
  const { me } = war.campaign;
  const mayWaive = (me?.owner || me?.director) && war.rules.blocks?.includes(kind.priced ?? "");
  const cells = proseField("Cells", {
    rows: 8,
    verbatim: true,
    hint: "Copy them with their heading row, from a spreadsheet or from a forum’s table.",
  });
  cells.node.addEventListener("input", questions.forgetConflicts);
  const fields = group({
    cells,
    reason: textField("Reason", { hint: "Needed to change a unit in an open battle." }),
    free:
      Boolean(mayWaive) &&
      flagField("Free of charge", { hint: "Nothing is paid, as when a war moves in." }),
  });
  return { ...fields, node: h("div", "stack", fields.node, questions.node) };
}

/** @param {War} war @param {SheetKind} kind @param {Nation | undefined} nation */
function top(war, kind, nation) {
  if (nation) {
    const above = h("a", { href: `${war.href}/nations/${nation.id}` }, nation.name);
    return heading("Paste from a spreadsheet", { arms: nation.id, above });
  }
  const address = (/** @type {SheetKind} */ { list }) => `${war.href}/sheets/${list}`;
  const file = `${kind.list}.csv`;
  return [
    heading("Paste from a spreadsheet", {
      below: `A war moves in from three sheets, in this order. ${kind.about}`,
      actions: downloadButton(
        `Download the ${kind.list}`,
        `${war.path}/${file}`,
        `${war.campaign.id}-${file}`,
      ),
    }),
    filters(
      "Sheets",
      SHEET_KINDS.map((one) => [words(one.list), address(one)]),
      address(kind),
    ),
  ];
}

/** @param {Page} page @param {War} war */
export async function render({ params }, war) {
  const kind = SHEET_KINDS.find(({ list }) => list === (params.kind ?? "units"));
  if (!kind) throw new Problem(404, { detail: "There is no such sheet." });
  const [nation, nations, technologies] = await Promise.all([
    params.nation ? get(`${war.path}/nations/${params.nation}`) : undefined,
    getAll(`${war.path}/nations`),
    getAll(`${war.path}/technologies`),
  ]);
  const path = `${war.path}/${kind.list}`;
  const href = nation ? `${war.href}/nations/${nation.id}` : `${war.href}/${kind.list}`;
  const otherNations = new Map(nations.map(({ id, name }) => [id, name]));
  otherNations.delete(nation?.id);
  const columns = kind.columns({ rules: war.rules, nations, technologies });
  const questions = sheetQuestions(columns);
  const result = h("div", { class: "stack", "aria-live": "polite" });
  const fields = sheetFields(war, kind, questions);
  fields.node.addEventListener("input", () => fill(result));

  /** @param {{cells?: string, reason?: string, free?: boolean}} sheet */
  const preview = async ({ cells = "", ...terms }) => {
    fill(result);
    const query = { nation: nation?.id, ...terms, ...questions.query() };
    const found = await dryRun(path, query, cells).catch((error) =>
      blameCells(error, questions.ask),
    );
    const record = async () => {
      const reply = await write("POST", withQuery(path, query), cells);
      toast(outcomeOf(reply, `Recorded: ${tally(isRequest(reply) ? found : reply, kind)}.`));
      sheetForm.dispatchEvent(new Event("reset"));
      location.assign(href);
    };
    fill(
      result,
      sheetPreview(found, kind, kind.stats(war.rules), otherNations),
      found.created + found.updated > 0 &&
        h(
          "div",
          "actions",
          press(
            `${found.needs_approval ? "Ask for" : "Record"} these ${kind.list}`,
            record,
            "primary",
          ),
        ),
    );
    result.scrollIntoView({ block: "nearest" });
  };

  /** @type {HTMLElement} */
  const sheetForm = form(fields, "Preview", preview, {
    draft: `sheet ${href}`,
    // A preview records nothing, so the sheet is still a draft.
    done: () => sheetForm.dispatchEvent(new Event("input")),
  });

  return h(
    "div",
    "stack sheet-page",
    top(war, kind, nation),
    h("div", "panel", sheetForm, columnGuide(columns)),
    result,
  );
}
