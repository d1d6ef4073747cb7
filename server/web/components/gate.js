// What the pages that let someone in have in common.
/** @import { Session } from "../lib/session.js" */
/** @import { Child } from '../lib/types.js' */
import { form } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { textField, userField } from "../forms/inputs.js";
import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { setSession } from "../lib/session.js";

/** @param {string} title @param {Child} intro @param {Child[]} content */
export function gate(title, intro, ...content) {
  return h(
    "div",
    "gate panel",
    h("img", { src: "console/shell/icon.svg", alt: "", width: 56, height: 56 }),
    h("h1", "", title),
    h("p", "muted", intro),
    content,
  );
}

/**
 * The address is replaced, so that a link's secret leaves the history.
 * @param {Session} reply @param {string} path Where to go next.
 */
export function enter(reply, path) {
  setSession(reply);
  location.replace(`#${path}`);
}

/** @param {string} label */
export function newPasswordField(label) {
  return textField(label, {
    type: "password",
    autocomplete: "new-password",
    hint: "At least 8 characters.",
  });
}

/** @param {string} invite @param {string} label @param {string} path Where to go next. */
export function newUserForm(invite, label, path) {
  const fields = group({
    name: userField("User name", {
      autocomplete: "username",
      hint: "Letters a to z, digits and hyphens. It goes into the log, and never changes.",
    }),
    password: newPasswordField("Password"),
  });
  // A blank password is sent, to be refused: without one the user could never sign in again.
  return form(fields, label, async ({ name, password = "" }) =>
    enter(await post("/users", { name, password, invite }, { anonymous: true }), path),
  );
}
