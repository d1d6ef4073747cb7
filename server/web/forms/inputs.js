// Fields that hold one value.
/** @import { Child, Field, Named, Option } from '../lib/types.js' */
import { h, newId } from "../lib/dom.js";
import { same } from "../lib/merge.js";
import { count, figure } from "../lib/words.js";

/**
 * @typedef {object} Settings `fallback` is what the server takes if the field is left out.
 * @property {string} [hint]
 * @property {any} [value]
 * @property {any} [fallback]
 * @property {boolean} [required]
 */
/** @typedef {{pattern: RegExp, advice: string}} Format */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/** @type {Format} */
export const ID = {
  pattern: /^[a-z0-9][a-z0-9-]*$/,
  advice: "Use only lower-case letters a to z, digits and hyphens, and do not begin with a hyphen.",
};

/** @type {Format} */
const WEB_ADDRESS = {
  pattern: /^https?:\/\/\S+$/,
  advice: "Give the whole address, beginning with https:// or http://, and with no spaces.",
};

/** @param {HTMLElement} node Tells whatever follows the form that this part of it changed. */
export function announceChange(node) {
  node.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * A field's `changes` and `restore`, where its state is one value.
 * @template T @param {HTMLElement} node @param {() => T} stateOf @param {(state: T) => void} show
 */
export function keptWhole(node, stateOf, show) {
  const first = stateOf();
  return {
    changes: () => (same(stateOf(), first) ? undefined : stateOf()),
    restore: (state = first) => {
      if (same(state, stateOf())) return;
      show(state);
      announceChange(node);
    },
  };
}

/** A password is never kept. @param {Control} control */
function keptControl(control) {
  if (control.type === "password") return {};
  const property = control.type === "checkbox" ? "checked" : "value";
  return keptWhole(
    control,
    () => Reflect.get(control, property),
    (state) => Reflect.set(control, property, state),
  );
}

/**
 * @param {string} label @param {Control} control @param {Settings} settings @param {() => any} read
 * @param {(value: any) => string | false | undefined} faultOf Judges a value that is not blank. @returns {Field}
 */
function labelled(label, control, { hint, required }, read, faultOf = () => false) {
  if (required) control.ariaRequired = "true";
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
  const check = () => {
    const detail = read() === undefined ? required && `${label} is needed.` : faultOf(read());
    return detail ? [{ place: node, detail }] : [];
  };
  return { node, read, check, locate: () => node, ...keptControl(control) };
}

/** @param {string} label @param {string} text @param {{least?: number, most?: number}} bounds */
function lengthFault(label, text, { least = 0, most = Infinity }) {
  const { length } = [...text];
  if (length < least) return `${label} needs at least ${count(least, "character")}.`;
  return (
    length > most && `${label} may have ${count(most, "character")}, and has ${figure(length)}.`
  );
}

/** @param {string} label @param {unknown} value @param {{min?: number, max?: number}} bounds */
function numberFault(label, value, { min = -Infinity, max = Infinity }) {
  if (typeof value !== "number" || !Number.isInteger(value))
    return `${label} must be a whole number.`;
  if (value >= min && value <= max) return !Number.isSafeInteger(value) && `${label} is too large.`;
  if (max === Infinity) return `${label} must be at least ${figure(min)}.`;
  if (min === -Infinity) return `${label} must be at most ${figure(max)}.`;
  return `${label} must be from ${figure(min)} to ${figure(max)}.`;
}

/**
 * @param {string} label
 * @param {Settings & {type?: string, autocomplete?: string, exact?: boolean, least?: number, most?:
 *   number, format?: Format}} settings `exact` turns off a phone's corrections.
 */
export function textField(label, settings = {}) {
  const { value, type = "text", autocomplete = "off", exact } = settings;
  const format = type === "url" ? WEB_ADDRESS : settings.format;
  const input = h("input", {
    type,
    value,
    autocomplete,
    ...(exact && { autocapitalize: "none", spellcheck: "false" }),
  });
  return labelled(
    label,
    input,
    settings,
    () => (type === "password" ? input.value : input.value.trim()) || undefined,
    (text) => lengthFault(label, text, settings) || (!format?.pattern.test(text) && format?.advice),
  );
}

/** @param {string} label @param {Settings & {rows?: number, verbatim?: boolean}} settings */
export function proseField(label, settings = {}) {
  const { value, rows = 3, verbatim } = settings;
  const area = h(
    "textarea",
    { rows, ...(verbatim && { class: "code", wrap: "off", spellcheck: "false" }) },
    value,
  );
  return labelled(label, area, settings, () =>
    area.value.trim() ? (verbatim ? area.value : area.value.trim()) : undefined,
  );
}

/** @param {string} label @param {Settings & {min?: number, max?: number}} settings */
export function numberField(label, settings = {}) {
  const { value, fallback, min, max, required } = settings;
  const input = h("input", {
    type: "number",
    value,
    min,
    max,
    placeholder: fallback ?? (required && "Needed"),
  });
  // What the browser cannot read as a number is given as text, to be refused rather than dropped.
  const read = () => {
    if (input.validity.badInput) return "not a number";
    return input.value ? Number(input.value) : undefined;
  };
  return labelled(label, input, settings, read, (number) => numberFault(label, number, settings));
}

/** @param {string} label @param {Settings} settings */
export function flagField(label, { hint, value, fallback = false } = {}) {
  const input = h("input", { type: "checkbox", checked: Boolean(value ?? fallback) });
  return labelled(label, input, { hint }, () =>
    value === undefined && input.checked === fallback ? undefined : input.checked,
  );
}

/**
 * @param {string} label
 * @param {Option[]} options
 * @param {Settings & {blank?: string}} settings `blank` names the choice of nothing.
 */
export function choiceField(label, options, { hint, value, fallback, blank, required } = {}) {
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
  return labelled(label, select, { hint, required }, () =>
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
  const tickedNow = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const tick = (/** @type {string[]} */ wanted) => {
    for (const box of boxes) box.checked = wanted.includes(box.value);
  };
  const read = () => {
    const ticked = tickedNow();
    const chosen = [...new Set([...given.filter((word) => ticked.includes(word)), ...ticked])];
    return chosen.length || given.length || value ? chosen : undefined;
  };
  return { node, read, locate: () => node, ...keptWhole(node, tickedNow, tick) };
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
  const read = () => radios.find((radio) => radio.checked)?.value;
  const choose = (/** @type {string | undefined} */ wanted) => {
    for (const radio of radios) radio.checked = radio.value === wanted;
  };
  return { node, read, locate: () => node, ...keptWhole(node, read, choose) };
}

/**
 * @param {Field} field
 * @param {(value: any) => unknown} convert Given what the field reads, blank or not.
 * @returns {Field}
 */
export function converted(field, convert) {
  return { ...field, read: () => convert(field.read()) };
}

/** @param {Named[]} things @returns {Option[]} */
export function optionsOf(things) {
  return things
    .map(({ id, name }) => ({ value: id, label: name ?? id }))
    .sort((one, other) => one.label.localeCompare(other.label));
}

/** @type {Format} */
const USER_NAME = {
  pattern: /^[a-z0-9][a-z0-9-]*$/i,
  advice:
    "A user name has only letters a to z, digits and hyphens, and does not begin with a hyphen.",
};

/**
 * User names are lower case, and phones like to begin with a capital.
 * @param {string} label @param {Settings & {autocomplete?: string}} settings
 */
export function userField(label, settings = {}) {
  const field = textField(label, { required: true, ...settings, exact: true, format: USER_NAME });
  return converted(field, (name) => name?.toLowerCase());
}
