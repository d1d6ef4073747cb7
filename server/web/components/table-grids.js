// A ruleset's tables as grids of cells. Each change gives the whole text again, with those lines rewritten.
/** @import { EditedRow } from '../lib/ruleset-text.js' */
/** @import { RulesetTable } from '../lib/types.js' */
import { fill, h } from "../lib/dom.js";
import { withTable } from "../lib/ruleset-text.js";
import { words } from "../lib/words.js";
import { table } from "./parts.js";

/** @typedef {{read: RulesetTable, headings: string[], rows: EditedRow[]}} Edit */

/** @param {Edit} edit Changed in place. @param {() => void} changed */
function grid({ read: { name }, headings, rows }, changed) {
  const slot = h("div");
  /** @param {string[]} cells @param {number} column @param {string} label */
  const input = (cells, column, label) =>
    h("input", {
      value: cells[column],
      size: Math.max(4, cells[column].length),
      "aria-label": `${words(name)}: ${label}`,
      autocapitalize: "none",
      spellcheck: "false",
      oninput: ({ target }) => {
        cells[column] = target.value;
        changed();
      },
    });
  /** @param {EditedRow} row */
  const remover = (row) => {
    const onclick = () => {
      rows.splice(rows.indexOf(row), 1);
      draw();
      adder.focus();
      changed();
    };
    const label = `Remove ${row.cells[0] || "the new row"} from ${name}`;
    return h("button", { type: "button", class: "remove", "aria-label": label, onclick }, "×");
  };
  const draw = () => {
    const top = headings.map((_, column) => input(headings, column, `heading ${column + 1}`));
    const lines = rows.map((row) => [
      ...headings.map((heading, column) =>
        input(row.cells, column, `${heading} of ${row.cells[0] || "the new row"}`),
      ),
      rows.length > 1 && remover(row),
    ]);
    fill(slot, table(words(name), [...top, ""], lines));
  };
  const add = () => {
    rows.push({ cells: headings.map(() => "") });
    draw();
    /** @type {HTMLElement} */ (slot.querySelector("tbody tr:last-child input")).focus();
  };
  const adder = h(
    "button",
    { type: "button", class: "small add", "aria-label": `Add a row to ${name}`, onclick: add },
    "Add a row",
  );
  draw();
  return h("section", "table-grid", h("h2", "", words(name)), slot, h("div", "actions", adder));
}

/** @param {string} text @param {RulesetTable[]} tables As read from it. @param {(text: string) => void} onChange */
export function tableGrids(text, tables, onChange) {
  const edits = tables.map((read) => ({
    read,
    headings: [...read.headings],
    rows: read.rows.map((cells, place) => ({ place, cells: [...cells] })),
  }));
  const isFilled = (/** @type {EditedRow} */ { cells }) => cells.some((cell) => cell.trim());
  const changed = () =>
    onChange(
      edits.reduce(
        (sofar, { read, headings, rows }) =>
          withTable(sofar, read, rows.filter(isFilled), headings),
        text,
      ),
    );
  return edits.map((edit) => grid(edit, changed));
}
