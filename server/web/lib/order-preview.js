// Asking how a post and some picked orders would be read, without filing anything.
/** @import { Filing, PreviewedOrder } from './types.js' */
import { Problem, post } from "./api.js";

/**
 * @typedef {object} Row One line of the post, or one picked order.
 * @property {number} line From 1; 0 for what is wrong with the whole.
 * @property {PreviewedOrder[]} attacks
 * @property {string[]} faults
 * @property {boolean} [quoted]
 */
/** @typedef {{rows: Row[], ignored: {line: number, text: string}[]}} Reading */

/** @param {string} text */
export const linesOf = (text) => text.split(/\r\n|\r|\n/);

/** @param {string} path @param {object} body */
async function dryRun(path, body) {
  const nothing = { attacks: [], ignored: [], quoted: [], errors: [] };
  try {
    return { ...nothing, ...(await post(`${path}/orders`, { ...body, dry_run: true })) };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { ...nothing, errors: error.errors.length ? error.errors : [{ detail: error.message }] };
  }
}

/**
 * @param {{attacks: PreviewedOrder[], quoted?: {line: number}[]}} read
 * @param {{line?: number, detail: string}[]} errors
 * @returns {Row[]}
 */
function rowsOf({ attacks, quoted = [] }, errors) {
  const lines = new Set([...attacks, ...quoted, ...errors].map(({ line = 0 }) => line));
  return [...lines]
    .sort((one, other) => one - other)
    .map((line) => ({
      line,
      attacks: attacks.filter((attack) => attack.line === line),
      faults: errors.filter((error) => (error.line ?? 0) === line).map(({ detail }) => detail),
      quoted: quoted.some((order) => order.line === line),
    }));
}

/**
 * A refusal tells only of the lines at fault, so the others are then read without them.
 * @param {string} path Of the battle. @param {string} text @param {string | undefined} nation
 * @returns {Promise<Reading>}
 */
export async function readPost(path, text, nation) {
  if (!text.trim()) return { rows: [], ignored: [] };
  const whole = await dryRun(path, { text, nation });
  const atFault = new Set(whole.errors.map((/** @type {Row} */ { line }) => line));
  const rest = linesOf(text).map((line, index) => (atFault.has(index + 1) ? "" : line));
  const mendable = atFault.size > 0 && !atFault.has(undefined) && /->|=>|&gt;|→/.test(rest.join());
  const read = mendable ? await dryRun(path, { text: rest.join("\n"), nation }) : whole;
  return { rows: rowsOf(read, whole.errors), ignored: read.ignored };
}

/**
 * @param {string} path @param {Filing[]} attacks @param {string | undefined} nation
 * @returns {Promise<Row[]>} One for each, even if another is at fault.
 */
export async function readList(path, attacks, nation) {
  if (!attacks.length) return [];
  const read = await dryRun(path, { attacks, nation });
  const rows = rowsOf(read, read.errors);
  const unread = attacks
    .map((_, index) => ({ line: index + 1, attacks: [], faults: [] }))
    .filter(({ line }) => !rows.some((row) => row.line === line));
  return [...rows, ...unread].sort((one, other) => one.line - other.line);
}

/** @param {Filing} order @returns {Filing} Without all that a preview or an attack adds. */
export function filingOf({ action, attackers, defenders, situation, repeat }) {
  return { action, attackers, defenders, situation, repeat };
}
