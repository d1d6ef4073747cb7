// The link that /link gives in Discord: confirming that its commands may act as this user.
/** @import { Page } from '../lib/types.js' */
import { gate, spentLink } from "../components/gate.js";
import { form, toast } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { flagField } from "../forms/inputs.js";
import { post, write } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { session, signInAddress } from "../lib/session.js";

/** @param {Page} page */
export async function render({ params: { code } }) {
  const asker = await post("/discord/links/preview", { code }).catch((error) => {
    if (error.code !== "forbidden") throw error;
  });
  if (!asker) return spentLink("This link could not be used", "Type /link in Discord for another.");

  const user = session()?.name;
  /** @param {{mentions?: boolean}} choice */
  const confirm = async (choice) => {
    await write("POST", "/me/discord", { code, ...choice });
    location.replace("#/account");
    toast("Your Discord account is linked.");
  };
  const mentions = flagField("Mention me in Discord when the game waits for me");
  return gate(
    "Link your Discord account",
    [
      "The Discord user ",
      h("strong", "", asker.name),
      ` will be able to give orders and roll as ${user}. Go on only if that is you, and you have just typed /link.`,
    ],
    form(group({ mentions }), `Link to ${user}`, confirm),
    h("p", "small", h("a", { href: signInAddress() }, "Sign in as someone else")),
  );
}
