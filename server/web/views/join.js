// An invite link: joining a campaign, as a new user or as one already signed in.
/** @import { Page } from '../lib/types.js' */
import { gate, newUserForm, spentLink } from "../components/gate.js";
import { shield } from "../components/shield.js";
import { form } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { session, signInAddress } from "../lib/session.js";

/** @param {Page} page */
export async function render({ params }) {
  const invite = params.code;
  const preview = await post("/invites/preview", { invite }, { anonymous: true }).catch((error) => {
    if (error.code !== "forbidden") throw error;
  });
  if (!preview) {
    return spentLink(
      "This invite could not be used",
      "If you used it yourself, your account is ready. If not, ask the campaign’s owner for another.",
    );
  }

  const { campaign, nation } = preview;
  const next = `/campaigns/${campaign.id}${nation ? `/nations/${nation.id}` : ""}`;
  const user = session()?.name;
  const accept = () => post("/invites/accept", { invite }).then(() => location.replace(`#${next}`));
  const node = gate(
    `Join ${campaign.name}`,
    nation ? `You are invited to play ${nation.name}.` : "You are invited to become a member.",
    user
      ? form(group({}), `Join as ${user}`, accept)
      : newUserForm(invite, "Create an account and join", next),
    h(
      "p",
      "small",
      h(
        "a",
        { href: signInAddress() },
        user ? "Sign in as someone else" : "I already have an account",
      ),
    ),
  );
  node.querySelector("img")?.replaceWith(shield(nation?.id ?? campaign.id, "large"));
  return node;
}
