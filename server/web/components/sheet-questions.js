// Asking what a sheet's unknown columns and words mean, and which side of a conflict stands.
/** @import { Field, Option } from '../lib/types.js' */
import { choiceField } from "../forms/inputs.js";
import { h } from "../lib/dom.js";

/** @typedef {{name: string, title: string, about: string, options?: Option[]}} Column */
/** @typedef {import('../lib/api.js').Fault & {kind?: string, text?: string, near?: string[]}} Fault */
/** @typedef {{parameter: string, key: string, label: string, options: Option[], near: string[]}} Question */

/** No choice has this value, and the empty one is taken by "Choose…". */
const NOTHING = "\n";

/** @param {string} text */
const escaped = (text) => text.replace(/[\\,:]/g, "\\$&");

/** @param {Fault} fault @param {Column[]} columns @returns {Question | undefined} */
function questionOf({ kind, text = "", column, near = [] }, columns) {
  if (kind === "unknown-column") {
    const options = columns.map(({ name, title }) => ({ value: name, label: title }));
    options.unshift({ value: NOTHING, label: "Leave it out" });
    return { parameter: "columns", key: text, label: `The column “${text}”`, options, near };
  }
  const holder = columns.find(({ name }) => name === column);
  if (kind === "unknown-word" && holder?.options) {
    const options = [...holder.options, { value: NOTHING, label: "Leave it blank" }];
    const label = `“${text}”, under ${holder.title}`;
    return { parameter: "words", key: `${column}=${text}`, label, options, near };
  }
  if (kind !== "conflict") return undefined;
  const options = [
    { value: "campaign", label: "Keep the campaign’s value" },
    { value: "sheet", label: "Use the sheet’s value" },
  ];
  return { parameter: "conflicts", key: "", label: "Where both have changed", options, near };
}

/** @param {Question} question */
function fieldOf({ label, options, near }) {
  const likely = options.filter(({ value }) => near.includes(value));
  const others = options.filter((option) => !likely.includes(option));
  const names = likely.map((option) => option.label).join(" or ");
  return choiceField(label, [...likely, ...others], {
    blank: "Choose…",
    hint: names && `Perhaps ${names}.`,
  });
}

/** An answered question stays, so that its answer can be changed. @param {Column[]} columns */
export function sheetQuestions(columns) {
  const list = h("div", "sheet-questions");
  const node = h("fieldset", { hidden: true }, h("legend", "", "What do these mean?"), list);
  /** @type {Map<string, Question & Field>} */
  const asked = new Map();

  /** @param {Fault} fault @returns {boolean} Whether an answer would settle it. */
  function ask(fault) {
    const question = questionOf(fault, columns);
    if (!question) return false;
    const id = `${question.parameter} ${question.key.toLowerCase()}`;
    if (!asked.has(id)) {
      const field = fieldOf(question);
      asked.set(id, { ...question, ...field });
      list.append(field.node);
      node.hidden = false;
    }
    return true;
  }

  /** @param {string} parameter */
  function answersTo(parameter) {
    return [...asked.values()].filter((one) => one.parameter === parameter && one.read());
  }

  /** @param {string} parameter */
  function pairs(parameter) {
    return answersTo(parameter)
      .map(({ key, read }) => `${escaped(key)}:${read() === NOTHING ? "" : escaped(read())}`)
      .join(",");
  }

  /** The answers, as the parameters of an upload. */
  function query() {
    const conflicts = answersTo("conflicts")[0]?.read();
    return { columns: pairs("columns"), words: pairs("words"), conflicts };
  }

  /** A conflict is settled for one sheet alone. */
  function forgetConflicts() {
    for (const [id, question] of asked) {
      if (question.parameter !== "conflicts") continue;
      question.node.remove();
      asked.delete(id);
    }
    node.hidden = asked.size === 0;
  }

  return { node, ask, query, forgetConflicts };
}
