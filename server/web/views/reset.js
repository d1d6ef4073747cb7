// A reset link: choosing a new password.
/** @import { Page } from '../lib/types.js' */
import { enter, gate, newPasswordField } from "../components/gate.js";
import { form } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { post } from "../lib/api.js";

/** @param {Page} page */
export async function render({ params }) {
  return gate(
    "Choose a new password",
    "This link works once.",
    form(
      group({ password: newPasswordField("New password") }),
      "Set it and sign in",
      async ({ password }) =>
        enter(await post("/password-resets", { code: params.code, password }), "/"),
    ),
  );
}
