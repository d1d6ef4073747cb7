// The front page: the user's campaigns, and every public one.
/** @import { Campaign } from '../lib/types.js' */
import { diceThrown } from "../components/dice.js";
import { pagedList } from "../components/paged-list.js";
import { badge, empty, heading, linkButton, section } from "../components/parts.js";
import { shield } from "../components/shield.js";
import { getAll } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { session } from "../lib/session.js";
import { count, day, words } from "../lib/words.js";

/** @param {Campaign} campaign @param {Map<string, string>} titles Of the rule systems. */
function campaignTile({ id, name, system, visibility, entries, updated_at: updated, me }, titles) {
  return h(
    "li",
    "tile",
    shield(id, "large"),
    h(
      "div",
      "",
      h("p", "eyebrow", titles.get(system) ?? words(system)),
      h("h3", "", h("a", { href: `#/campaigns/${id}` }, name)),
      h("p", "muted small", `${count(entries, "entry", "entries")} · ${day(updated)}`),
      h(
        "p",
        "badges",
        visibility === "private" && badge("private"),
        me?.owner && badge("owner"),
        me?.director && badge("director"),
        Boolean(me?.nations.length) && badge("player"),
      ),
    ),
  );
}

function welcome() {
  return h(
    "div",
    "hero",
    h(
      "div",
      "hero-arms",
      shield("north", "large"),
      diceThrown({ label: "A fair throw", sides: 6, faces: [5, 2] }),
      shield("south-march", "large"),
    ),
    h("h1", "", "A true record of your wars"),
    h(
      "p",
      "lede",
      "Players file their attacks. A neutral Battle Director rolls. ",
      "Every die goes into a signed log that anyone can check.",
    ),
    h(
      "p",
      "actions",
      linkButton("Sign in", "#/sign-in", "primary"),
      linkButton("Try the sandbox", "#/sandbox"),
    ),
  );
}

export async function render() {
  const systems = await getAll("/systems", { brief: true });
  const titles = new Map(systems.map(({ id, title }) => [id, title]));
  const tile = (/** @type {Campaign} */ campaign) => campaignTile(campaign, titles);
  const found = linkButton("Found a campaign", "#/new-campaign", "primary");
  const [mine, all] = await Promise.all([
    session() &&
      pagedList(
        "/campaigns",
        { mine: true, limit: 24 },
        tile,
        empty(
          "You are in no campaign yet",
          "Open an invite link from your group, or found a campaign of your own.",
        ),
        "tiles",
      ),
    pagedList(
      "/campaigns",
      { limit: 24 },
      tile,
      empty("No wars are on record", "Public campaigns will be listed here."),
      "tiles",
    ),
  ]);
  if (!mine) return [welcome(), section("Public campaigns", null, all)];
  return [
    heading("Campaigns", { actions: found }),
    section("Yours", null, mine),
    section("All that you can see", null, all),
  ];
}
