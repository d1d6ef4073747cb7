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
 * @property {(value: any) => Promise<any>} send
 * @property {(reply: any) => unknown} done Runs once the dialog has closed.
 */

/** @param {Question} question */
export function ask({ title, intro, fields = {}, label = title, grave, send, done }) {
  openDialog(title, (close) => {
    /** @param {unknown} value */
    const answer = async (value) => {
      const reply = await send(value);
      close();
      await done(reply);
    };
    const beside = h("button", { type: "button", onclick: close }, "Cancel");
    return [
      intro && h("p", "muted", intro),
      form(group(fields), label, answer, { beside, style: grave ? "grave" : "primary" }),
    ];
  });
}
