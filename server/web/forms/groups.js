// Fields made of other fields.
/** @import { Field, Json } from '../lib/types.js' */
import { Problem } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { fieldset } from "./inputs.js";

/** @param {HTMLElement} node Tells whatever follows the form that this part of it changed. */
export function announceChange(node) {
  node.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * An object, without its blank members.
 * @param {Record<string, Field | false | null | undefined>} given @param {{label?: string, hint?: string}} settings @returns {Field}
 */
export function group(given, { label, hint } = {}) {
  const members = new Map(
    Object.entries(given).flatMap(([name, field]) => (field ? [[name, field]] : [])),
  );
  const body = h(
    "div",
    "fields",
    [...members.values()].map((field) => field.node),
  );
  const node = label ? fieldset(label, hint, body) : body;
  return {
    node,
    read: () =>
      Object.fromEntries(
        [...members]
          .map(([name, field]) => [name, field.read()])
          .filter(([, value]) => value !== undefined),
      ),
    locate: ([name, ...rest]) => members.get(name)?.locate(rest) ?? (label ? node : null),
  };
}

/**
 * Rows that can be added and removed. A blank row is left out.
 * @param {string} label @param {(value: any) => Field} makeRow
 * @param {{hint?: string, value?: unknown[], most?: number, add?: string}} settings @returns {Field}
 */
export function listField(
  label,
  makeRow,
  { hint, value, most = Infinity, add = `Add to ${label.toLowerCase()}` } = {},
) {
  /** @type {Set<Field>} */
  const rows = new Set();
  const list = h("div", "rows");
  const adder = h("button", { type: "button", class: "small add" }, add);
  const node = fieldset(label, hint, list, adder);
  /** @param {unknown} item */
  const addRow = (item) => {
    const row = makeRow(item);
    const remove = () => {
      rows.delete(row);
      line.remove();
      adder.hidden = false;
      adder.focus();
      announceChange(node);
    };
    const line = h(
      "div",
      "row",
      row.node,
      h(
        "button",
        { type: "button", class: "remove", "aria-label": `Remove from ${label}`, onclick: remove },
        "×",
      ),
    );
    rows.add(row);
    list.append(line);
    adder.hidden = rows.size >= most;
    return line;
  };
  value?.forEach(addRow);
  adder.onclick = () =>
    /** @type {HTMLElement} */ (
      addRow(undefined).querySelector("input, select, summary, button")
    ).focus();
  const filled = () => [...rows].filter((row) => row.read() !== undefined);
  return {
    node,
    read: () => (filled().length || value ? filled().map((row) => row.read()) : undefined),
    locate: ([index, ...rest]) => filled()[Number(index)]?.locate(rest) ?? node,
  };
}

/**
 * A field that is made only when it is opened, and until then reads as `value`.
 * @param {string} label @param {unknown} value @param {() => Field} make @returns {Field}
 */
export function foldedField(label, value, make) {
  /** @type {Field | undefined} */
  let field;
  const node = h("details", "fold", h("summary", "", label));
  const unfold = () => {
    if (!field) node.append(h("div", "fold-body", (field = make()).node));
    return field;
  };
  node.addEventListener("toggle", unfold);
  /** @param {string[]} path */
  const locate = (path) => {
    node.open = true;
    return unfold().locate(path) ?? node;
  };
  return { node, read: () => (field ? field.read() : value), locate };
}

/**
 * An object whose keys the user chooses.
 * @param {string} label @param {() => Field} makeKey @param {(key: string | undefined, value: unknown) => Field} makeValue
 * @param {{hint?: string, value?: Json}} settings @returns {Field}
 */
export function mapField(label, makeKey, makeValue, { hint, value }) {
  /** @param {[string, unknown] | undefined} entry @returns {Field} */
  const makeRow = (entry) => {
    const key = entry ? null : makeKey();
    const member = makeValue(entry?.[0], entry?.[1]);
    const read = () => {
      const name = entry?.[0] ?? key?.read();
      return name === undefined && member.read() === undefined
        ? undefined
        : [name ?? "", member.read() ?? {}];
    };
    return { node: h("div", "fields", key?.node, member.node), read, locate: member.locate };
  };
  const list = listField(label, makeRow, { hint, value: value && Object.entries(value) });
  /** @type {() => [string, unknown][] | undefined} */
  const entries = list.read;
  const read = () => {
    const rows = entries();
    const twice = rows?.map(([key]) => key).find((key, index, keys) => keys.indexOf(key) < index);
    if (twice)
      throw new Problem(422, {
        detail: `${label} has two rows with the id “${twice}”. Change the first, or give the second another id.`,
      });
    return rows && Object.fromEntries(rows);
  };
  return {
    node: list.node,
    read,
    locate: ([name, ...rest]) =>
      list.locate([String(entries()?.findIndex(([key]) => key === name)), ...rest]),
  };
}
