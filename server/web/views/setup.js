// The first-run link, which makes the server's admin.
/** @import { Page } from '../lib/types.js' */
import { gate, newUserForm, previewLink, spentLink } from "../components/gate.js";

/** @param {Page} page */
export async function render({ params }) {
  if (!(await previewLink(params.code)))
    return spentLink(
      "This link could not be used",
      "If you made the first account, sign in with it.",
    );
  return gate(
    "Welcome to Herald",
    "Make the first account. It will be this server’s admin, and you go straight on to found a campaign.",
    newUserForm(params.code, "Create the account", "/new-campaign"),
  );
}
