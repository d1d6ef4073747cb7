// Showing what was refused beside its field, in the words of the form.
/** @import { Fault } from '../lib/api.js' */
/** @import { Field, Mark } from '../lib/types.js' */
import { Problem } from "../lib/api.js";
import { h, newId } from "../lib/dom.js";
import { withNames } from "../lib/names.js";
import { session, signInAddress } from "../lib/session.js";
import { said, words } from "../lib/words.js";

const CONTROLS = "input, select, textarea";
const QUOTED_KEY = /"([a-z0-9][\w-]*)(?:\[\d+\])*"/g;

/** @param {unknown} error @returns {Problem} With names in place of ids. */
export function asProblem(error) {
  if (!(error instanceof Problem)) {
    console.error(error);
    return new Problem(400, {
      detail:
        "Something went wrong in the console. Load the page again, and see whether it was recorded.",
    });
  }
  const { status, code, path, message, errors } = error;
  // A spreadsheet's faults quote its cells, which must stay as they were typed.
  if (!path || errors.some(({ row }) => row)) return error;
  return new Problem(status, {
    code,
    detail: withNames(path, message),
    errors: errors.map((fault) => ({ ...fault, detail: withNames(path, fault.detail) })),
  });
}

/** @param {Element | null | undefined} place */
function labelOf(place) {
  return place?.querySelector(":scope > :is(label, legend, summary)")?.textContent;
}

/**
 * @param {Element} place
 * @param {unknown} value
 * @returns {string | undefined} As the place's list of choices has it.
 */
function choiceLabel(place, value) {
  const choice = place.querySelector(`[value="${CSS.escape(String(value))}"]:is(option, .chip *)`);
  return (choice?.closest(".chip") ?? choice)?.textContent ?? undefined;
}

/**
 * @param {Element | null} place
 * @param {string} key
 * @returns {string | undefined} From the nearest field with that key.
 */
function labelNear(place, key) {
  if (!place || place.matches("form")) return undefined;
  const field = place.querySelector(`:scope > [data-member="${CSS.escape(key)}"]`);
  return labelOf(field) ?? labelNear(place.parentElement, key);
}

/** The API quotes keys and choices, where a form has labels. @param {HTMLElement} place @param {string} detail */
export function inFormWords(place, detail) {
  if ("verbatim" in place.dataset) return detail;
  const typed = place
    .querySelector("input")
    ?.value.toLowerCase()
    .split(/[\s,]+/);
  return detail
    .replace(QUOTED_KEY, (_, key) => {
      const label = labelNear(place, key) ?? choiceLabel(place, key);
      return `“${label ?? (typed?.includes(key) ? key : words(key))}”`;
    })
    .replace(/"([^"]*)"/g, "“$1”");
}

/** @param {HTMLElement} place @param {{theirs: unknown, mine: unknown}} clash */
function clashWords(place, { theirs, mine }) {
  /** @param {unknown} value @returns {string} */
  const shown = (value) => {
    if (Array.isArray(value) && value.length) return value.map(shown).join(", ");
    return typeof value === "string" ? (choiceLabel(place, value) ?? value) : said(value);
  };
  return (
    `Someone else changed this to “${shown(theirs)}” while you were editing. ` +
    `You have “${shown(mine)}”: send the form again to put that in its place.`
  );
}

/** @param {Field} field @param {HTMLElement} elsewhere @param {Fault} fault @returns {Mark} */
function markOf(field, elsewhere, { pointer, detail, clash }) {
  const path = pointer
    .split("/")
    .slice(1)
    .map((part) => part.replaceAll("~1", "/").replaceAll("~0", "~"));
  const place = (path.length && field.locate(path)) || elsewhere;
  return { place, detail: clash ? clashWords(place, clash) : inFormWords(place, detail) };
}

/**
 * An id is made from the name unless one was typed, so it is the name that is taken.
 * @param {Field} field
 * @returns {Mark[]}
 */
function takenMarks(field) {
  const value = field.read();
  const key = value.id ? "id" : "name";
  const place = field.locate([key]) ?? field.node;
  const label = labelOf(place)?.toLowerCase();
  return [{ place, detail: `“${value[key]}” is already in use. Choose another ${label}.` }];
}

/**
 * @param {Field} field
 * @param {HTMLElement} elsewhere For what belongs to no field.
 * @param {Problem} problem
 * @returns {Mark[]}
 */
export function marksOf(field, elsewhere, { code, errors, message }) {
  if (code === "taken" && errors[0]?.pointer === "/id") return takenMarks(field);
  if (code === "session-ended") {
    const link = !session() && h("a", { href: signInAddress() }, "Go to sign in");
    return [{ place: elsewhere, detail: [message, " ", link] }];
  }
  const faults = errors.length ? errors : [{ pointer: "", detail: message }];
  return faults.map((fault) => markOf(field, elsewhere, fault));
}

/** @param {HTMLElement} form */
export function clearMarks(form) {
  for (const control of form.querySelectorAll("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-errormessage");
  }
  for (const fault of form.querySelectorAll(".fault, .spot")) fault.remove();
}

/** @param {Mark} mark @returns {HTMLElement | null} The control to mend. */
function showMark({ place, detail }) {
  const fault = place.appendChild(h("p", { class: "fault", id: newId(), role: "alert" }, detail));
  for (
    let fold = place.closest("details");
    fold;
    fold = fold.parentElement?.closest("details") ?? null
  )
    fold.open = true;
  const single = place.closest(".field");
  const control = /** @type {HTMLElement | null} */ ((single ?? place).querySelector(CONTROLS));
  if (single) {
    control?.setAttribute("aria-invalid", "true");
    control?.setAttribute("aria-errormessage", fault.id);
  }
  return control;
}

/** @param {Mark[]} marks */
export function showMarks(marks) {
  marks.map(showMark).find(Boolean)?.focus();
}
