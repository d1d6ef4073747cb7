// The user's own account; for the admin, also the server's users.
/** @import { Page } from '../lib/types.js' */
import { showOnce } from "../components/copy.js";
import { discordLink } from "../components/discord.js";
import { newPasswordField } from "../components/gate.js";
import { pagedList } from "../components/paged-list.js";
import { badge, empty, heading, listRow, section } from "../components/parts.js";
import { ask } from "../forms/dialog.js";
import { press, toast } from "../forms/form.js";
import { textField, userField } from "../forms/inputs.js";
import { get, post, request } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { session, setSession } from "../lib/session.js";
import { when } from "../lib/words.js";

/** @typedef {{name: string, admin: boolean, created_at: string, has_password: boolean}} User */

async function signOut() {
  if (!session()?.borrowed) {
    await request("/sessions/current", { method: "DELETE" }).catch(
      (error) =>
        error.status !== 401 &&
        toast(
          "This browser is signed out, but Herald could not be told to end the session.",
          "bad",
        ),
    );
  }
  setSession(null);
  location.assign("#/");
}

/** @param {Page} page @param {User} me */
function changePassword(page, me) {
  ask({
    title: me.has_password ? "Change password" : "Set a password",
    fields: {
      current:
        me.has_password &&
        textField("Current password", {
          type: "password",
          autocomplete: "current-password",
          required: true,
        }),
      password: newPasswordField("New password"),
    },
    send: (body) => request("/me/password", { method: "POST", body: JSON.stringify(body) }),
    done: () => page.refresh().then(() => toast("Your password is set.")),
  });
}

/** @param {Page} page */
async function tokens(page) {
  const create = () =>
    ask({
      title: "Make a token",
      fields: {
        name: textField("Name", {
          required: true,
          hint: "What will use it, such as “Discord bot”.",
        }),
      },
      send: (body) => post("/me/tokens", body),
      done: ({ token }) =>
        page
          .refresh()
          .then(() => showOnce("Your token", "It acts as you. It is shown only now.", token)),
    });
  /** @param {{id: string, name: string, created_at: string}} token */
  const row = ({ id, name, created_at: made }) =>
    listRow(
      name,
      `Made ${when(made)}`,
      press(
        "Revoke",
        () =>
          ask({
            title: "Revoke this token",
            intro: `Whatever uses “${name}” stops working at once.`,
            grave: true,
            send: () => request(`/me/tokens/${id}`, { method: "DELETE" }),
            done: page.refresh,
          }),
        "quiet",
        `Revoke ${name}`,
      ),
    );
  return section(
    "Tokens for bots",
    press("Make a token", create),
    await pagedList(
      "/me/tokens",
      {},
      row,
      empty("No tokens", "A token lets a bot or a script use the API as you."),
    ),
  );
}

/** @param {string} name */
async function resetLink(name) {
  const { url, expires_at: expires } = await post(`/users/${name}/reset`, {});
  showOnce(
    `A password link for ${name}`,
    `Send it to them privately. It works once, until ${when(expires)}.`,
    url,
  );
}

/** @param {Page} page */
async function users(page) {
  const create = () =>
    ask({
      title: "Add a user",
      intro: "You get a link with which they choose a password.",
      fields: { name: userField("User name") },
      send: (body) => post("/users", { ...body, token: false }),
      done: ({ name, reset_url: url }) =>
        page
          .refresh()
          .then(() =>
            showOnce(
              `A password link for ${name}`,
              "Send it to them privately. It works once.",
              url,
            ),
          ),
    });
  /** @param {User} user */
  const row = ({ name, admin, created_at: made }) =>
    listRow(name, `Since ${when(made)}`, [
      admin && badge("admin"),
      press("Reset link", () => resetLink(name), "small", `Reset link for ${name}`),
    ]);
  return section(
    "Users of this server",
    press("Add a user", create),
    await pagedList("/users", {}, row, null),
  );
}

/** @param {Page} page */
export async function render(page) {
  /** @type {User} */
  const me = await get("/me");
  const actions = [
    press(me.has_password ? "Change password" : "Set a password", () => changePassword(page, me)),
    press("Sign out", signOut),
  ];
  return h(
    "div",
    "narrow",
    heading(me.name, {
      above: me.admin ? "Admin" : "Account",
      below: `Since ${when(me.created_at)}`,
      actions,
    }),
    await Promise.all([discordLink(page), tokens(page), me.admin && users(page)]),
  );
}
