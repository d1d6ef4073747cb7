// Signing in: with a password, a one-time link or a token.
/** @import { Page } from '../lib/types.js' */
import { enter, gate, signIn } from "../components/gate.js";
import { asProblem, form } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { textField, userField } from "../forms/inputs.js";
import { Problem, request } from "../lib/api.js";
import { fold, h } from "../lib/dom.js";

/** @param {string} next */
function tokenForm(next) {
  const field = textField("Token", {
    type: "password",
    hint: "As “herald user add” printed it. You can then set a password.",
  });
  return form(field, "Use the token", async (token = "") => {
    if (!/^\w+$/.test(token.trim()))
      throw new Problem(400, {
        detail: "A token is only letters, digits and underscores. Copy it again.",
      });
    const response = await request("/me", {
      anonymous: true,
      headers: { Authorization: `Bearer ${token.trim()}` },
    });
    enter({ name: (await response.json()).name, token: token.trim(), borrowed: true }, next);
  });
}

/** @param {Page} page */
export async function render({ params, query }) {
  const next = query.get("then") || "/";
  const send = async (/** @type {unknown} */ body) => enter(await signIn(body), next);
  const refusal = params.code && (await send({ code: params.code }).then(() => null, asProblem));
  if (params.code && !refusal) return h("p", "muted", "Signing in…");

  const fields = group({
    name: userField("User name", { autocomplete: "username" }),
    password: textField("Password", {
      type: "password",
      autocomplete: "current-password",
      required: true,
    }),
  });
  return gate(
    "Sign in",
    "New here? Ask your campaign’s owner for an invite link.",
    refusal && h("p", "notice bad", refusal.message),
    form(fields, "Sign in", send),
    fold("I have forgotten my password", () =>
      h("p", "", "Ask this server’s admin for a reset link. They make one on their account page."),
    ),
    fold("I have a token instead", () => tokenForm(next)),
  );
}
