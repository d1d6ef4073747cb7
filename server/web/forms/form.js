// Sending a form or a press once, as the user whose name was shown.
/** @import { Child, Field } from '../lib/types.js' */
import { Problem, sessionEnded } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { session } from "../lib/session.js";
import { Draft } from "./draft.js";
import { asProblem, clearMarks, marksOf, showMarks } from "./faults.js";

export { asProblem };

const TOAST_MS = 6000;

// What one user has typed is not shown to the next. It stays in the first user's draft.
addEventListener("herald:session", () => {
  const name = session()?.name;
  for (const node of document.querySelectorAll("form")) {
    if (!name || !node.dataset.user || node.dataset.user === name) continue;
    node.closest("dialog")?.close();
    node.remove();
  }
});

/** @param {string} text @param {string} tone */
export function toast(text, tone = "") {
  const node = h("p", `toast ${tone}`, text);
  fill(byId("toasts"), node);
  setTimeout(() => node.remove(), tone ? 2 * TOAST_MS : TOAST_MS);
}

/** @param {string | undefined} user Who was signed in when the control was drawn. */
function requireSameUser(user) {
  const now = session()?.name;
  if (!user || user === now) return;
  if (!now) throw sessionEnded();
  throw new Problem(409, {
    detail: `Nothing was recorded: you opened this as ${user}, and are now ${now}. Load the page again.`,
  });
}

/**
 * Runs `work` unless the button is still busy with the last press. It is not disabled, which would
 * take the keyboard from it.
 * @param {HTMLElement} button
 * @param {() => unknown} work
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
 * A button that does something. The second click of a double click is ignored, even if the first is
 * already answered.
 * @param {string} label
 * @param {() => unknown} work
 * @param {string} style
 * @param {string} [name] For a screen reader, where many buttons share a label.
 */
export function press(label, work, style = "", name) {
  const button = h("button", { type: "button", class: style, "aria-label": name }, label);
  const user = session()?.name;
  const act = () => {
    // With nobody signed in, a button that only reads still works.
    if (session()) requireSameUser(user);
    return work();
  };
  button.onclick = (event) =>
    event.detail > 1 ||
    unlessBusy(button, act).catch((error) => toast(asProblem(error).message, "bad"));
  return button;
}

/**
 * @typedef {object} Settings
 * @property {Child} [beside] Next to the button.
 * @property {string} [style] Of the button.
 * @property {string} [draft] A name of its own, under which what is typed is kept until it is sent.
 * @property {unknown} [basis] What is being edited. `send` is given it as it was when the draft began.
 * @property {(reply: any) => unknown} [done] Runs once `send` has succeeded, and the draft is gone.
 */

/**
 * It is marked `data-edited` while it holds a change. A `reset` event discards its draft.
 * @param {Field} field
 * @param {string} label
 * @param {(value: any, basis: any) => unknown} send
 * @param {Settings} settings
 */
export function form(field, label, send, settings = {}) {
  const { beside, style = "primary", done } = settings;
  const user = session()?.name;
  const draft = new Draft(settings.draft, field, settings.basis);
  const once = (/** @type {MouseEvent} */ event) => event.detail > 1 && event.preventDefault();
  const button = h("button", { class: style, onclick: once }, label);
  const elsewhere = h("div");
  const actions = h("div", "actions", button, beside);
  const node = h(
    "form",
    { novalidate: true, "data-user": user },
    draft.notice,
    field.node,
    elsewhere,
    actions,
  );

  const submit = async () => {
    clearMarks(node);
    requireSameUser(user);
    const marks = field.check?.() ?? [];
    if (marks.length) return showMarks(marks);
    const reply = await draft.whileSending(() => send(field.read(), draft.basis));
    await done?.(reply);
  };
  node.onsubmit = (event) => {
    event.preventDefault();
    unlessBusy(button, submit).catch((error) =>
      showMarks(marksOf(field, elsewhere, asProblem(error))),
    );
  };
  draft.watch(node);
  return node;
}
