// Who is who in a campaign; for its owners, also invites, webhooks and settings.
/** @import { Member, Page, War } from '../lib/types.js' */
import { discordChannels } from "../components/discord.js";
import { addDirector, invite } from "../components/founding.js";
import { pagedList } from "../components/paged-list.js";
import { badge, columns, empty, heading, listRow, panel, section } from "../components/parts.js";
import { webhooks } from "../components/webhooks.js";
import { settingFields } from "../forms/campaign.js";
import { ask } from "../forms/dialog.js";
import { editing } from "../forms/edit.js";
import { press } from "../forms/form.js";
import { flagField, proseField, textField, userField } from "../forms/inputs.js";
import { write } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { pick } from "../lib/merge.js";
import { nationNames } from "../lib/nations.js";
import { count, some, when } from "../lib/words.js";

/** @param {Page} page @param {War} war */
async function directors(page, war) {
  const { me } = war.campaign;
  /** @param {string} user */
  const revoke = (user) =>
    ask({
      title: `Revoke ${user}`,
      intro: "At once, their battles wait for another director. Their rolls stand.",
      grave: true,
      done: page.refresh,
      fields: {
        reason: proseField("Reason", { required: true }),
        dishonesty: flagField("For dishonesty", {
          hint: "They can then never be designated again.",
        }),
      },
      send: (body) => write("POST", `${war.path}/directors/${user}/revoke`, body),
    });
  /** @param {string} user */
  const ban = (user) =>
    ask({
      title: `Ban ${user}`,
      intro: "For dishonesty: they can never be designated again. Their rolls stand.",
      grave: true,
      done: page.refresh,
      fields: { reason: proseField("Reason", { required: true }) },
      send: (body) =>
        write("POST", `${war.path}/directors/${user}/revoke`, { ...body, dishonesty: true }),
    });
  /** @param {{user: string, status: string, reason: string | null}} director */
  const row = ({ user, status, reason }) =>
    listRow(
      [user, " ", badge(status)],
      reason,
      status === "active"
        ? (me?.owner || me?.user === user) &&
            press("Revoke", () => revoke(user), "quiet", `Revoke ${user}`)
        : status === "revoked" &&
            me?.owner &&
            press("Ban", () => ban(user), "quiet", `Ban ${user}`),
    );
  return section(
    "Battle Directors",
    me?.owner && press("Designate a director", () => addDirector(war, page.refresh)),
    await pagedList(
      `${war.path}/directors`,
      { status: "all" },
      row,
      empty("No directors yet", "No battle can open until an owner designates one."),
    ),
  );
}

/** @param {Page} page @param {War} war @param {(id: string) => string} nameOf */
async function members(page, war, nameOf) {
  const { me } = war.campaign;
  const path = `${war.path}/members`;
  const add = () =>
    ask({
      title: "Add a member",
      intro:
        "For someone who has an account. It also makes a member an owner, or an owner a plain member.",
      done: page.refresh,
      fields: { user: userField("User name"), owner: flagField("Owner", { value: false }) },
      send: (body) => write("POST", path, body),
    });
  /** @param {string} user */
  const remove = (user) =>
    ask({
      title: user === me?.user ? "Leave the campaign" : `Remove ${user}`,
      intro: "Their roles end. What they did stays in the log.",
      grave: true,
      send: () => write("DELETE", `${path}/${user}`),
      done: user === me?.user ? () => location.assign("#/") : page.refresh,
    });
  /** @param {Member} member */
  const row = ({ user, owner, director, nations }) =>
    listRow(
      [user, " ", owner && badge("owner"), " ", director && badge("director")],
      nations.length > 0 && `Plays ${some(nations.map(nameOf), 5)}`,
      user === me?.user
        ? press("Leave", () => remove(user), "quiet")
        : me?.owner && press("Remove", () => remove(user), "quiet", `Remove ${user}`),
    );
  return section(
    "Members",
    me?.owner && press("Add a member", add),
    await pagedList(path, {}, row, null),
  );
}

/** @param {Page} page @param {War} war @param {(id: string) => string} nameOf */
async function invites(page, war, nameOf) {
  const path = `${war.path}/invites`;
  /** @param {{id: string, nation: string | null, uses_left: number, expires_at: string}} link */
  const row = ({ id, nation, uses_left: uses, expires_at: expires }) =>
    listRow(
      nation ? `To play ${nameOf(nation)}` : "To be a member",
      `${count(uses, "use")} left, until ${when(expires)}`,
      press(
        "Cancel",
        () => write("DELETE", `${path}/${id}`).then(page.refresh),
        "quiet",
        `Cancel the invite to ${nation ? `play ${nameOf(nation)}` : "be a member"}`,
      ),
    );
  return panel(
    "Invite links",
    await pagedList(path, {}, row, h("p", "muted", "None is open.")),
    h(
      "div",
      "actions",
      press("Make an invite link", () => invite(war, page.refresh), "primary"),
    ),
  );
}

/** @param {Page} page @param {War} war */
export async function render(page, war) {
  const { campaign } = war;
  const settings = () =>
    ask({
      title: "Settings",
      label: "Save",
      fields: {
        name: textField("Name", { value: campaign.name, required: true }),
        ...settingFields(campaign),
        player_rolls: flagField("Players may roll dice of their own", {
          value: campaign.player_rolls,
          hint: "Each such roll is signed, and marked as the player’s own.",
        }),
      },
      ...editing({
        path: war.path,
        resource: campaign,
        valuesOf: (now) => pick(now, "name", "visibility", "upkeep", "player_rolls"),
      }),
      done: page.refresh,
    });
  const nameOf = await nationNames(war);
  const [people, tools] = await Promise.all([
    Promise.all([directors(page, war), members(page, war, nameOf)]),
    campaign.me?.owner &&
      Promise.all([invites(page, war, nameOf), discordChannels(page, war), webhooks(page, war)]),
  ]);
  return [
    heading("The council", { actions: campaign.me?.owner && press("Settings", settings) }),
    tools ? columns(people, tools) : h("div", "stack", people),
  ];
}
