// Finding the parts of a ruleset that the server has read, and rewriting the cells of its tables.
/** @import { RulesetTable } from './types.js' */

const LINE_END = /\r\n?|\n/;
const SECTION =
  /^(?:(?:unit|nation|each\s+turn|on\s+raise|on\s+research)$|(?:ruleset|based|table|define|action)\s+[\w"“„])/i;
const RULING = /^[-−:|+\s]*[-−][-−:|+\s]*$/;
/** A quote after a digit means inches. */
const QUOTED = /(?<!\d)["“”„][^"“”„]*["“”„]/g;
const INVISIBLE = /[\ufeff\u200b\u200e\u200f\u2060]/g;

/** @typedef {{start: number, end: number}} Span */
/** @typedef {{place?: number, cells: string[]}} EditedRow `place` is the row that it was, if it is not new. */

/** The line at the same length, without its comment or the signs within its quotes. @param {string} line */
function masked(line) {
  return line
    .replace(INVISIBLE, " ")
    .replace(QUOTED, (quoted) => '"'.repeat(quoted.length))
    .replace(/#.*/, (comment) => " ".repeat(comment.length));
}

/** @param {string} line */
function wordsOf(line) {
  return masked(line)
    .trim()
    .split(/[\s:]+/);
}

/** @param {string[]} lines @param {string} opening Such as "action assault" or "each turn". */
function findSection(lines, opening) {
  const [keyword, name] = opening.split(" ");
  return lines.findIndex((line) => {
    const [first, second] = wordsOf(line);
    return first.toLowerCase() === keyword && second === name && !masked(line).includes("|");
  });
}

/** @param {string} text @param {string} opening @returns {string} Empty if there is no such section. */
export function sectionText(text, opening) {
  const lines = text.split(LINE_END);
  const start = findSection(lines, opening);
  if (start < 0) return "";
  const next = lines.findIndex((line, at) => at > start && SECTION.test(masked(line).trim()));
  const section = lines.slice(start, next < 0 ? undefined : next);
  // A comment at the end is about what follows.
  const last = section.map((line) => masked(line).trim() !== "").lastIndexOf(true);
  return section.slice(0, last + 1).join("\n");
}

/** @param {string} line @returns {Span[]} Each cell, with the blanks around it. */
function cellSpans(line) {
  const row = masked(line).trimEnd();
  const cell = row.includes("|") ? /(?<=^|\|)[^|]*/g : /[^\t]*\S[^\t]*/g;
  const spans = [...row.matchAll(cell)].map(({ index, 0: text }) => ({
    start: index,
    end: index + text.length,
  }));
  return spans.slice(row.trimStart().startsWith("|") ? 1 : 0, row.endsWith("|") ? -1 : undefined);
}

/** @param {string} typed */
function asCell(typed) {
  const text = typed.replace(/\s+/g, " ").trim();
  const inQuotes = `"${text.replace(/["“”„]/g, "'")}"`;
  return !text || /[|#]|(?<!\d)["“”„]/.test(text) || RULING.test(text) ? inQuotes : text;
}

/**
 * The bars stay where they were, as far as the new cells let them.
 * @param {string} line @param {string[]} was @param {string[]} cells
 */
function withCells(line, was, cells) {
  return cellSpans(line).reduceRight((rewritten, { start, end }, place) => {
    if (cells[place] === was[place]) return rewritten;
    const old = line.slice(start, end);
    const indent = old.trim() ? old.slice(0, old.length - old.trimStart().length) : " ";
    const cell = indent + asCell(cells[place]);
    const padded = line[end] === "|" ? `${cell} `.padEnd(old.length) : cell;
    return rewritten.slice(0, start) + padded + rewritten.slice(end);
  }, line);
}

/**
 * Only the lines of rows that change are touched, so comments and layout stay.
 * @param {string} text @param {RulesetTable} table As the server read it from that text.
 * @param {EditedRow[]} rows What it should hold. New rows come last.
 * @param {string[]} headings As many as it has.
 */
export function withTable(text, table, rows, headings = table.headings) {
  const lines = text.split(LINE_END);
  const start = findSection(lines, `table ${table.name}`);
  const isRow = (/** @type {number} */ at) =>
    masked(lines[at]).trim() !== "" && !RULING.test(masked(lines[at]));
  const [top, ...homes] = [...lines.keys()]
    .filter((at) => at > start && isRow(at))
    .slice(0, 1 + table.rows.length);
  const lastHome = homes[homes.length - 1];
  const pattern = lines[lastHome].slice(0, masked(lines[lastHome]).trimEnd().length);
  const added = rows
    .filter(({ place }) => place === undefined)
    .map(({ cells }) => withCells(pattern, [], cells));

  return lines
    .flatMap((line, at) => {
      if (at === top) return [withCells(line, table.headings, headings)];
      const place = homes.indexOf(at);
      if (place < 0) return [line];
      const kept = rows
        .filter((row) => row.place === place)
        .map(({ cells }) => withCells(line, table.rows[place], cells));
      return at === lastHome ? [...kept, ...added] : kept;
    })
    .join("\n");
}
