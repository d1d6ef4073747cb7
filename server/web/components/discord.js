// A user's link to Discord, and a campaign's tied channels. Neither shows on a server that takes no commands.
/** @import { Page, War } from '../lib/types.js' */
import { ask } from "../forms/dialog.js";
import { press } from "../forms/form.js";
import { get, write } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { day } from "../lib/words.js";
import { pagedList } from "./paged-list.js";
import { empty, listRow, panel, section } from "./parts.js";

const MY_LINK = "/me/discord";

/** @param {Page} page @param {{name: string, mentions: boolean, linked_at: string}} link */
function linkRow(page, { name, mentions, linked_at: since }) {
  const toggle = () => write("PATCH", MY_LINK, { mentions: !mentions }).then(page.refresh);
  const unlink = () =>
    ask({
      title: "Unlink Discord",
      intro: `Commands from ${name} will no longer act as you.`,
      send: () => write("DELETE", MY_LINK),
      done: page.refresh,
    });
  const wish = mentions
    ? "You are mentioned when the game waits for you."
    : "You are never mentioned.";
  return listRow(name, `Linked on ${day(since)}. ${wish}`, [
    press(mentions ? "Stop mentions" : "Mention me", toggle, "small"),
    press("Unlink", unlink, "quiet"),
  ]);
}

/** @param {Page} page */
export async function discordLink(page) {
  const { enabled, link } = await get(MY_LINK);
  if (!enabled && !link) return null;
  return section(
    "Discord",
    null,
    link
      ? h("ul", "list", linkRow(page, link))
      : empty("Not linked", "Type /link in Discord to give orders and roll from there."),
  );
}

/** @param {Page} page @param {War} war */
export async function discordChannels(page, war) {
  if (!(await get(MY_LINK)).enabled) return null;
  const path = `${war.path}/discord-channels`;
  /** @param {{id: string, name: string, tied_by: string, tied_at: string}} channel */
  const row = ({ id, name, tied_by: owner, tied_at: since }) => {
    const label = `#${name || id}`;
    const untie = () =>
      ask({
        title: `Untie ${label}`,
        intro: "Commands there will no longer be about this campaign.",
        send: () => write("DELETE", `${path}/${id}`),
        done: page.refresh,
      });
    return listRow(
      label,
      `Tied by ${owner} on ${day(since)}`,
      press("Untie", untie, "quiet", `Untie ${label}`),
    );
  };
  return panel(
    "Discord channels",
    await pagedList(path, {}, row, null),
    h(
      "p",
      "muted",
      "To play this campaign from a channel, type ",
      h("code", "", "/link"),
      " there, and then ",
      h("code", "", `/tie campaign:${war.campaign.id}`),
      ". Everyone in that channel can read Herald’s answers.",
    ),
  );
}
