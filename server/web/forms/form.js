// Sending a form or a press once, and showing what was refused beside its field.
/** @import { Child, Field } from '../lib/types.js' */
import { Problem } from "../lib/api.js";
import { byId, fill, h, newId } from "../lib/dom.js";

const TOAST_MS = 6000;

/** @param {string} text @param {string} tone */
export function toast(text, tone = "") {
  const node = h("p", `toast ${tone}`, text);
  fill(byId("toasts"), node);
  setTimeout(() => node.remove(), tone ? 2 * TOAST_MS : TOAST_MS);
}

/** @param {unknown} error @returns {Problem} */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  console.error(error);
  return new Problem(400, {
    detail:
      "Something went wrong in the console. Load the page again, and see whether it was recorded.",
  });
}

/**
 * Runs `work` unless the button is still busy with the last press. It is not disabled, which would take the keyboard from it.
 * @param {HTMLElement} button @param {() => unknown} work
 */
async function unlessBusy(button, work) {
  if (button.ariaDisabled) return;
  button.ariaDisabled = "true";
  try {
    await work();
  } finally {
    button.ariaDisabled = null;
  }
}

/**
 * A button that does something. The second click of a double click is ignored, even if the first is already answered.
 * @param {string} label @param {() => unknown} work @param {string} style @param {string} [name] For a screen reader, where many buttons share a label.
 */
export function press(label, work, style = "", name) {
  const button = h("button", { type: "button", class: style, "aria-label": name }, label);
  button.onclick = (event) =>
    event.detail > 1 ||
    unlessBusy(button, work).catch((error) => toast(asProblem(error).message, "bad"));
  return button;
}

/** @param {HTMLElement} form */
function clearFaults(form) {
  for (const control of form.querySelectorAll("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-errormessage");
  }
  for (const fault of form.querySelectorAll(".fault")) fault.remove();
}

/** @param {HTMLElement} place @param {string} detail @returns {HTMLElement | null} The control to mend. */
function markFault(place, detail) {
  const fault = h("p", { class: "fault", id: newId(), role: "alert" }, detail);
  place.append(fault);
  const control = /** @type {HTMLElement | null} */ (
    place.querySelector("input, select, textarea")
  );
  if (place.matches(".field")) {
    control?.setAttribute("aria-invalid", "true");
    control?.setAttribute("aria-errormessage", fault.id);
  }
  return control;
}

/** @param {Field} field @param {HTMLElement} elsewhere For what belongs to no field. @param {Problem} problem */
function showFaults(field, elsewhere, problem) {
  const faults = problem.errors.length
    ? problem.errors
    : [{ pointer: "", detail: problem.message }];
  const controls = faults.map(({ pointer, detail }) => {
    const path = pointer
      .split("/")
      .slice(1)
      .map((part) => part.replaceAll("~1", "/").replaceAll("~0", "~"));
    return markFault((path.length && field.locate(path)) || elsewhere, detail);
  });
  controls.find(Boolean)?.focus();
}

/**
 * The server is the one judge of what is valid, so the browser's own checks are off.
 * @param {Field} field @param {string} label @param {(value: any) => unknown} send @param {{beside?: Child, style?: string}} settings
 */
export function form(field, label, send, { beside, style = "primary" } = {}) {
  const button = h(
    "button",
    { class: style, onclick: (event) => event.detail > 1 && event.preventDefault() },
    label,
  );
  const elsewhere = h("div");
  const node = h(
    "form",
    { novalidate: true },
    field.node,
    elsewhere,
    h("div", "actions", button, beside),
  );
  node.onsubmit = (event) => {
    event.preventDefault();
    unlessBusy(button, () => {
      clearFaults(node);
      return send(field.read());
    }).catch((error) => showFaults(field, elsewhere, asProblem(error)));
  };
  return node;
}
