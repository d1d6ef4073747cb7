// A reset link: choosing a new password.
/** @import { Page } from '../lib/types.js' */
import {
  enter,
  gate,
  newPasswordField,
  previewLink,
  spendLink,
  spentLink,
} from "../components/gate.js";
import { form } from "../forms/form.js";
import { group } from "../forms/groups.js";

/** @param {Page} page */
export async function render({ params: { code } }) {
  const link = await previewLink(code);
  if (!link)
    return spentLink("This link could not be used", "Ask this server’s admin for another.");
  /** @param {{password: string}} value */
  const send = async ({ password }) =>
    enter(
      await spendLink("/password-resets", { code, password }, { name: link.user, password }),
      "/",
    );
  return gate(
    "Choose a new password",
    `This link is for ${link.user}, and works once.`,
    form(group({ password: newPasswordField("New password") }), "Set it and sign in", send),
  );
}
