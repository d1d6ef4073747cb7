// Dialogs. They stand outside the view, so that a live update never takes what is being typed.
/** @import { Child, Field } from '../lib/types.js' */
import { h, newId } from "../lib/dom.js";
import { form } from "./form.js";
import { group } from "./groups.js";

/** @param {string} title @param {(close: () => void) => Child} makeBody */
export function openDialog(title, makeBody) {
  const heading = h("h2", { id: newId() }, title);
  const dialog = h("dialog", { "aria-labelledby": heading.id });
  dialog.onclose = () => dialog.remove();
  dialog.append(
    heading,
    h(
      "div",
      "",
      makeBody(() => dialog.close()),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {string} title @param {Child[]} content */
export function tell(title, ...content) {
  openDialog(title, (close) => [
    content,
    h("div", "actions", h("button", { type: "button", onclick: close }, "Close")),
  ]);
}

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} [intro]
 * @property {Record<string, Field | false | null | undefined>} [fields]
 * @property {string} [label] Of the button; the title, if left out.
 * @property {boolean} [grave] Whether it cannot be undone.
 * @property {string} [draft] Names its draft, where the page's address and the title do not tell it from another.
 * @property {unknown} [basis] As for a form.
 * @property {(value: any, basis: any) => Promise<any>} send
 * @property {(reply: any) => unknown} done Runs once the dialog has closed.
 */

/** Escape keeps what was typed, for when the dialog is next opened; Cancel discards it. @param {Question} question */
export function ask({ title, intro, fields = {}, label = title, grave, send, done, ...rest }) {
  openDialog(title, (close) => [
    intro && h("p", "muted", intro),
    form(group(fields), label, send, {
      draft: rest.draft ?? `${location.hash} ${title}`,
      basis: rest.basis,
      beside: h("button", { type: "reset", onclick: close }, "Cancel"),
      style: grave ? "grave" : "primary",
      done: (reply) => {
        close();
        return done(reply);
      },
    }),
  ]);
}
