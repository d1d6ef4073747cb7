// Fields that hold one value.
/** @import { Child, Field, Option } from '../lib/types.js' */
import { h, newId } from "../lib/dom.js";

/** @typedef {{hint?: string, value?: any, fallback?: any}} Settings `fallback` is what the server takes if the field is left out. */

/** @param {string} label @param {HTMLElement} control @param {string | undefined} hint @param {() => unknown} read @returns {Field} */
function labelled(label, control, hint, read) {
  control.id = newId();
  const name = h("label", { for: control.id }, label);
  const note = hint && h("p", { class: "hint", id: newId() }, hint);
  if (note) control.setAttribute("aria-describedby", note.id);
  const kind = control instanceof HTMLInputElement ? control.type : control.localName;
  const node = h(
    "div",
    `field ${kind}`,
    kind === "checkbox" ? [control, name] : [name, control],
    note,
  );
  return { node, read, locate: () => node };
}

/** @param {string} label @param {Settings & {type?: string, autocomplete?: string, exact?: boolean}} settings `exact` turns off a phone's corrections. */
export function textField(label, { hint, value, type = "text", autocomplete = "off", exact } = {}) {
  const input = h("input", {
    type,
    value,
    autocomplete,
    ...(exact && { autocapitalize: "none", spellcheck: "false" }),
  });
  return labelled(
    label,
    input,
    hint,
    () => (type === "password" ? input.value : input.value.trim()) || undefined,
  );
}

/** @param {string} label @param {Settings & {rows?: number, verbatim?: boolean}} settings */
export function proseField(label, { hint, value, rows = 3, verbatim } = {}) {
  const area = h(
    "textarea",
    { rows, ...(verbatim && { class: "code", wrap: "off", spellcheck: "false" }) },
    value,
  );
  return labelled(label, area, hint, () =>
    area.value.trim() ? (verbatim ? area.value : area.value.trim()) : undefined,
  );
}

/** @param {string} label @param {Settings & {min?: number, max?: number, required?: boolean}} settings */
export function numberField(label, { hint, value, fallback, min, max, required } = {}) {
  const input = h("input", {
    type: "number",
    value,
    min,
    max,
    placeholder: fallback ?? (required && "Needed"),
    "aria-required": required && "true",
  });
  // What the browser cannot read as a number is sent as text, to be refused rather than dropped.
  return labelled(label, input, hint, () =>
    input.validity.badInput ? "not a number" : input.value ? Number(input.value) : undefined,
  );
}

/** @param {string} label @param {Settings} settings */
export function flagField(label, { hint, value, fallback = false } = {}) {
  const input = h("input", { type: "checkbox", checked: Boolean(value ?? fallback) });
  return labelled(label, input, hint, () =>
    value === undefined && input.checked === fallback ? undefined : input.checked,
  );
}

/** @param {string} label @param {Option[]} options @param {Settings & {blank?: string}} settings `blank` names the choice of nothing. */
export function choiceField(label, options, { hint, value, fallback, blank } = {}) {
  const select = h(
    "select",
    "",
    blank && h("option", { value: "" }, blank),
    options.map((option) =>
      h(
        "option",
        { value: option.value, selected: option.value === (value ?? fallback) },
        option.label,
      ),
    ),
  );
  return labelled(label, select, hint, () =>
    value === undefined && select.value === fallback ? undefined : select.value || undefined,
  );
}

/** @param {string} legend @param {string | undefined} hint @param {Child[]} children */
export function fieldset(legend, hint, ...children) {
  return h("fieldset", "", h("legend", "", legend), hint && h("p", "hint", hint), children);
}

/**
 * Any number of the options. Those that were given keep their order.
 * @param {string} label @param {Option[]} options @param {Settings} settings @returns {Field}
 */
export function manyField(label, options, { hint, value, fallback } = {}) {
  /** @type {string[]} */
  const given = value ?? fallback ?? [];
  const boxes = options.map((option) =>
    h("input", { type: "checkbox", value: option.value, checked: given.includes(option.value) }),
  );
  const node = fieldset(
    label,
    hint,
    h(
      "div",
      "chips",
      boxes.map((box, index) => h("label", "chip", box, options[index].label)),
    ),
  );
  const read = () => {
    const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
    const chosen = [...new Set([...given.filter((word) => ticked.includes(word)), ...ticked])];
    return chosen.length || given.length || value ? chosen : undefined;
  };
  return { node, read, locate: () => node };
}

/** @param {string} label @param {(Option & {about: string})[]} options @param {string} value @returns {Field} */
export function cardsField(label, options, value) {
  const name = newId();
  const radios = options.map((option) =>
    h("input", { type: "radio", name, value: option.value, checked: option.value === value }),
  );
  const node = fieldset(
    label,
    undefined,
    h(
      "div",
      "options",
      options.map((option, index) =>
        h(
          "label",
          "option",
          radios[index],
          h("span", "", h("strong", "", option.label), h("span", "hint", option.about)),
        ),
      ),
    ),
  );
  return { node, read: () => radios.find((radio) => radio.checked)?.value, locate: () => node };
}

/** @param {Field} field @param {(value: any) => unknown} convert Given what the field reads, blank or not. @returns {Field} */
export function converted(field, convert) {
  return { ...field, read: () => convert(field.read()) };
}

/** @param {{id: string, name: string}[]} things @returns {Option[]} */
export function optionsOf(things) {
  return things
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((one, other) => one.label.localeCompare(other.label));
}

/**
 * User names are lower case, and phones like to begin with a capital.
 * @param {string} label @param {Settings & {autocomplete?: string}} settings
 */
export function userField(label, settings = {}) {
  return converted(textField(label, { ...settings, exact: true }), (name) => name?.toLowerCase());
}
