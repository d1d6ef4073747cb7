// The two editors of house rules. Both read as the tables that result, and they share a draft.
/** @import { Field, Json, Rules } from '../lib/types.js' */
import { h } from "../lib/dom.js";
import { isObject, patchBetween, patched, same } from "../lib/merge.js";
import { changingField } from "./groups.js";
import { jsonField } from "./json.js";
import { schemaField } from "./schema.js";

/** @param {Json} defaults @param {Json} tables @returns {Field} */
function asJson(defaults, tables) {
  const field = jsonField("House rules", {
    value: patchBetween(defaults, tables),
    rows: 16,
    hint: "A JSON Merge Patch on the system’s tables. {} is none at all.",
  });
  const check = () => {
    const flaws = field.check?.() ?? [];
    if (flaws.length || isObject(field.read())) return flaws;
    return [{ place: field.node, detail: "House rules go between { and }. Write {} for none." }];
  };
  const read = () => (isObject(field.read()) ? patched(defaults, field.read()) : undefined);
  return { ...field, read, check };
}

/**
 * @param {Rules} rules Those in force. @param {Json} defaults The system's own tables.
 * @param {boolean} wantsJson @returns {Field}
 */
export function rulesField(rules, defaults, wantsJson) {
  /** Changed tables are drawn unfolded, so that the user sees their draft. @param {Json} tables */
  const asTables = (tables) => {
    const field = schemaField(rules.tables_schema, tables, {
      label: "",
      folded: true,
      required: true,
    });
    for (const path of pathsOf(patchBetween(rules.tables, tables))) field.locate(path);
    return field;
  };
  const editor = changingField(
    (tables) => (wantsJson ? asJson(defaults, tables) : asTables(tables)),
    rules.tables,
  );
  const notice = h(
    "p",
    { class: "notice", hidden: true },
    "Your draft cannot be shown as tables until its JSON is mended.",
  );
  editor.node.prepend(notice);

  /** Text that is not yet JSON is kept as text. */
  const changes = () => {
    const text = editor.read() === undefined && editor.shown().changes?.();
    if (typeof text === "string") return { text };
    const patch = editor.changes();
    return patch && { patch };
  };

  /** @param {{text?: string, patch?: Json}} draft */
  const restore = ({ text, patch = {} } = {}) => {
    const tables = patched(rules.tables, patch);
    const fitsTables = text === undefined && fits(() => asTables(tables), tables);
    const field = wantsJson || !fitsTables ? asJson(defaults, tables) : asTables(tables);
    notice.hidden = wantsJson || fitsTables;
    if (text !== undefined) field.restore?.(text);
    editor.replace(field);
  };
  return { ...editor, changes, restore };
}

/**
 * JSON can say what the tables have no field for, which they would drop.
 * @param {() => Field} make
 * @param {Json} tables
 */
function fits(make, tables) {
  try {
    return same(make().read(), tables);
  } catch {
    return false;
  }
}

/** @param {Json} patch @returns {string[][]} */
function pathsOf(patch) {
  return Object.entries(patch).flatMap(([key, value]) =>
    isObject(value) ? pathsOf(value).map((path) => [key, ...path]) : [[key]],
  );
}
