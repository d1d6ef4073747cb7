// What the pages that let someone in have in common.
/** @import { Session } from "../lib/session.js" */
/** @import { Child } from '../lib/types.js' */
import { form } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { textField, userField } from "../forms/inputs.js";
import { Problem, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { session, setSession } from "../lib/session.js";
import { linkButton } from "./parts.js";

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

/** @param {unknown} body A name and a password, or the code of a link. @returns {Promise<Session>} */
export function signIn(body) {
  return post("/sessions", body, { anonymous: true });
}

/**
 * Spends a link that sets a password. If it turns out spent, an earlier try whose reply was lost may
 * have done that, and then the password signs in.
 * @param {string} path @param {object} body @param {{name: string, password: string}} credentials
 * @returns {Promise<Session>}
 */
export async function spendLink(path, body, credentials) {
  try {
    return await post(path, body, { anonymous: true });
  } catch (error) {
    if (!(error instanceof Problem && error.code === "forbidden")) throw error;
    return signIn(credentials).catch(() => Promise.reject(error));
  }
}

/** @param {string} code Of a setup or reset link. @returns {Promise<{user: string} | null>} Null if it is spent. */
export function previewLink(code) {
  return post("/links/preview", { code }, { anonymous: true }).catch((error) => {
    if (error.code !== "forbidden") throw error;
    return null;
  });
}

/** @param {string} title @param {string} advice */
export function spentLink(title, advice) {
  return gate(
    title,
    `It is mistyped, expired or already used. ${advice}`,
    session()
      ? linkButton("See the campaigns", "#/", "primary")
      : linkButton("Sign in", "#/sign-in", "primary"),
  );
}

/** @param {string} label */
export function newPasswordField(label) {
  return textField(label, {
    type: "password",
    autocomplete: "new-password",
    required: true,
    least: 8,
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
  return form(fields, label, async (credentials) =>
    enter(await spendLink("/users", { ...credentials, invite }, credentials), path),
  );
}
