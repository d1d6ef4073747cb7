// A campaign's battles.
/** @import { Page, War } from '../lib/types.js' */
import { pagedList } from "../components/paged-list.js";
import { empty, filters, heading, linkButton } from "../components/parts.js";
import { battleRow } from "../components/roster.js";
import { get, withQuery } from "../lib/api.js";
import { words } from "../lib/words.js";

/** @param {Page} page @param {War} war */
export async function render({ query }, war) {
  const [status, nation] = [query.get("status") ?? "", query.get("nation")];
  const address = (/** @type {string} */ wanted) =>
    withQuery(`${war.href}/battles`, { status: wanted, nation });
  return [
    heading("Battles", {
      above:
        nation && `Of ${(await get(`${war.path}/nations/${encodeURIComponent(nation)}`)).name}`,
      actions:
        war.campaign.me && linkButton("Request a battle", `${war.href}/new-battle`, "primary"),
    }),
    filters(
      "Status",
      ["", "open", "requested", "closed", "declined"].map((word) => [
        words(word || "all"),
        address(word),
      ]),
      address(status),
    ),
    await pagedList(
      `${war.path}/battles`,
      { status, nation, order: "desc", limit: 25 },
      (battle) => battleRow(war, battle),
      empty(
        `No ${status} battles`,
        "A player requests a battle, and a Battle Director with no stake in it accepts.",
      ),
    ),
  ];
}
