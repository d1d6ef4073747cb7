// Fields of as many rows as the user adds.
/** @import { Field, Json } from '../lib/types.js' */
import { h } from "../lib/dom.js";
import { same } from "../lib/merge.js";
import { count } from "../lib/words.js";
import { checkAll } from "./groups.js";
import { announceChange, fieldset, keptWhole } from "./inputs.js";

/** @param {string} sign @param {string} name @param {string} style @param {() => void} onclick */
function rowButton(sign, name, style, onclick) {
  return h(
    "button",
    { type: "button", class: style, "aria-label": name, title: name, onclick },
    sign,
  );
}

/**
 * Rows that can be added and removed. A blank row is left out.
 * @param {string} label @param {(value: any) => Field} makeRow
 * @param {{hint?: string, value?: unknown[], least?: number, most?: number, add?: string, ordered?: boolean}} settings
 * In an `ordered` list, a row can be put before any other.
 * @returns {Field & {rows: () => Field[]}}
 */
export function listField(label, makeRow, settings = {}) {
  const { hint, value, least = 0, most = Infinity, ordered } = settings;
  /** @type {Map<Element, Field>} */
  const fields = new Map();
  const list = h("div", "rows");
  const add = settings.add ?? `Add to ${label.toLowerCase()}`;
  const adder = h(
    "button",
    { type: "button", class: "small add", onclick: () => insert(null) },
    add,
  );
  const node = fieldset(label, hint, list, adder);
  const markFull = () => node.classList.toggle("full", list.children.length >= most);

  /** @param {unknown} item */
  const lineOf = (item) => {
    const row = makeRow(item);
    const remove = () => {
      line.remove();
      markFull();
      adder.focus();
      announceChange(node);
    };
    const line = h(
      "div",
      "row",
      row.node,
      ordered && rowButton("+", "Put a row above this", "insert", () => insert(line)),
      rowButton("×", `Remove from ${label}`, "remove", remove),
    );
    fields.set(line, row);
    return line;
  };
  /** @param {Element | null} before */
  const insert = (before) => {
    const line = list.insertBefore(lineOf(undefined), before);
    markFull();
    /** @type {HTMLElement} */ (line.querySelector("input, select, summary, button")).focus();
  };
  const show = (/** @type {unknown[]} */ items) => {
    list.replaceChildren(...items.map(lineOf));
    markFull();
  };
  show(value ?? []);

  const rows = () =>
    [...list.children]
      .flatMap((line) => fields.get(line) ?? [])
      .filter((row) => row.read() !== undefined);
  const items = () => rows().map((row) => row.read());
  const first = items();
  const tooFew = { place: node, detail: `${label} needs at least ${count(least, "row")}.` };
  return {
    node,
    rows,
    read: () => (rows().length || value ? items() : undefined),
    locate: ([index, ...rest]) => rows()[Number(index)]?.locate(rest) ?? node,
    check: () => [...checkAll(rows()), ...(rows().length < least ? [tooFew] : [])],
    ...keptWhole(node, items, (kept) => show(same(kept, first) ? (value ?? []) : kept)),
  };
}

/**
 * An object whose keys the user chooses.
 * @param {string} label
 * @param {() => Field} makeKey
 * @param {(key: string | undefined, value: unknown) => Field} makeValue
 * @param {{hint?: string, value?: Json}} settings
 * @returns {Field}
 */
export function mapField(label, makeKey, makeValue, { hint, value }) {
  /** @param {[string, unknown] | undefined} entry @returns {Field} */
  const makeRow = (entry) => {
    const key = entry?.[0] ? null : makeKey();
    const member = makeValue(entry?.[0], entry?.[1]);
    const read = () => {
      const name = entry?.[0] || key?.read();
      return name === undefined && member.read() === undefined
        ? undefined
        : [name ?? "", member.read() ?? {}];
    };
    const check = () => checkAll(key ? [key, member] : [member]);
    return { node: h("div", "fields", key?.node, member.node), read, check, locate: member.locate };
  };
  const list = listField(label, makeRow, { hint, value: value && Object.entries(value) });
  const keys = () => list.rows().map((row) => row.read()[0]);
  const repeated = () =>
    keys().flatMap((key, index, all) => {
      const detail = `${label} has two rows with the id “${key}”. Change the first, or give this one another.`;
      return key && all.indexOf(key) < index ? [{ place: list.rows()[index].node, detail }] : [];
    });
  /** Until a repeated id is mended, its first row stands. */
  const read = () => {
    /** @type {[string, unknown][] | undefined} */
    const entries = list.read();
    const all = keys();
    return entries && Object.fromEntries(entries.filter(([key], at) => all.indexOf(key) === at));
  };
  return {
    ...list,
    read,
    check: () => [...repeated(), ...(list.check?.() ?? [])],
    locate: ([name, ...rest]) => list.locate([String(keys().indexOf(name)), ...rest]),
  };
}
