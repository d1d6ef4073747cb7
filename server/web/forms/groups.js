// Fields made of other fields.
/** @import { Field, Json } from '../lib/types.js' */
import { h } from "../lib/dom.js";
import { patchBetween, patched, same } from "../lib/merge.js";
import { announceChange, fieldset } from "./inputs.js";

/** @param {Field[]} fields */
export function checkAll(fields) {
  return fields.flatMap((field) => (field.node.hidden ? [] : (field.check?.() ?? [])));
}

/**
 * An object, without its blank members.
 * @param {Record<string, Field | false | null | undefined>} given
 * @param {{label?: string, hint?: string}} settings
 * @returns {Field}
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
  for (const [name, field] of members) field.node.dataset.member = name;
  /** @param {(field: Field) => unknown} take */
  const gather = (take) =>
    Object.fromEntries(
      [...members]
        .map(([name, field]) => [name, take(field)])
        .filter(([, value]) => value !== undefined),
    );
  return {
    node,
    read: () => gather((field) => field.read()),
    locate: ([name, ...rest]) => members.get(name)?.locate(rest) ?? (label ? node : null),
    check: () => checkAll([...members.values()]),
    changes: () => {
      const changes = gather((field) => field.changes?.());
      return Object.keys(changes).length ? changes : undefined;
    },
    restore: (changes) => members.forEach((field, name) => field.restore?.(changes?.[name])),
  };
}

/**
 * An object's field, which can be drawn afresh when another changes what it should hold.
 * @param {(value: any) => Field} make @param {Json} [first]
 */
export function changingField(make, first) {
  let field = make(first);
  const firstRead = field.read() ?? {};
  const node = h("div", "stack wide", field.node);
  /** @param {Field} next */
  const replace = (next) => {
    field.node.replaceWith(next.node);
    field = next;
    announceChange(node);
  };
  const changes = () => {
    const now = field.read() ?? {};
    return same(now, firstRead) ? undefined : patchBetween(firstRead, now);
  };
  return {
    node,
    read: () => field.read(),
    locate: (/** @type {string[]} */ path) => field.locate(path) ?? node,
    check: () => checkAll([field]),
    changes,
    restore: (/** @type {Json | undefined} */ patch) => {
      if (!same(patch, changes())) replace(make(patch ? patched(firstRead, patch) : first));
    },
    shown: () => field,
    redraw: (/** @type {Json | undefined} */ value) => replace(make(value)),
    replace,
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
  /** @param {unknown} changes */
  const restore = (changes) => {
    if (changes !== undefined) locate([]);
    field?.restore?.(changes);
  };
  return {
    node,
    read: () => (field ? field.read() : value),
    locate,
    check: () => field?.check?.() ?? [],
    changes: () => field?.changes?.(),
    restore,
  };
}
