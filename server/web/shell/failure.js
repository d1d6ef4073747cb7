// What stands in place of a view that could not be drawn.
import { Problem } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { session, signInAddress } from "../lib/session.js";
import { count } from "../lib/words.js";
import { countKept } from "../proof/line-store.js";

/** @param {unknown} error */
export function isMissing(error) {
  return error instanceof Problem && error.status === 404;
}

/** @param {string} campaign */
async function keptLinesLink(campaign) {
  const kept = await countKept(campaign).catch(() => 0);
  return (
    kept > 0 &&
    h(
      "p",
      "notice",
      `This browser has kept ${count(kept, "signed line")} of this campaign. `,
      h("a", { href: `#/campaigns/${campaign}/kept-lines` }, "See your kept lines"),
    )
  );
}

/** @param {unknown} error @param {string | undefined} campaign In the address. */
export async function failure(error, campaign) {
  const missing = isMissing(error);
  if (!(error instanceof Problem)) console.error(error);
  const cause =
    error instanceof Problem
      ? error.message
      : "Part of the console did not load. Check your connection.";
  return h(
    "div",
    "page narrow",
    h("h1", "", missing ? "Not in the record" : "This page could not be opened"),
    h("p", "lede", cause),
    missing && campaign && (await keptLinesLink(campaign)),
    h(
      "p",
      "actions",
      !missing && h("button", { class: "primary", onclick: () => location.reload() }, "Try again"),
      missing &&
        !session() &&
        h("a", { class: "button primary", href: signInAddress() }, "Sign in, if it is private"),
      h("a", { class: "button", href: "#/" }, "See the campaigns"),
    ),
  );
}
