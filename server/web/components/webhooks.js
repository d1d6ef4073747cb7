// An owner's list of the webhooks that post results to Discord.
/** @import { Page, War } from '../lib/types.js' */
import { ask } from "../forms/dialog.js";
import { press } from "../forms/form.js";
import { flagField, manyField, textField } from "../forms/inputs.js";
import { write } from "../lib/api.js";
import { h, joined } from "../lib/dom.js";
import { count, day } from "../lib/words.js";
import { pagedList } from "./paged-list.js";
import { badge, listRow, panel } from "./parts.js";

/**
 * @typedef {{id: string, name: string, host: string, thread_id: string | null, thread_name: string | null,
 *   status: string, created_by: string, created_at: string, waiting: number, refused: number,
 *   last_error: string | null, announce: string[], embeds: boolean}} Webhook
 */

const ANNOUNCEMENTS = [
  { value: "results", label: "Results of attacks" },
  { value: "rolls", label: "Other rolls" },
  { value: "filings", label: "Attacks as they are filed" },
  { value: "openings", label: "Battles and secrets as they are opened" },
  { value: "deadlines", label: "Rounds, and reminders of deadlines" },
  { value: "turns", label: "New turns" },
];

/** @param {{announce: string[], embeds: boolean}} webhook */
function postingFields({ announce, embeds }) {
  return {
    announce: manyField("What it posts", ANNOUNCEMENTS, { value: announce }),
    embeds: flagField("Show results as cards, with the losses first", { value: embeds }),
  };
}

/** @param {Webhook} webhook */
function destination({ host, thread_id: id, thread_name: name }) {
  if (name) return `${host}, in the thread “${name}”`;
  return id ? `${host}, in thread ${id}` : host;
}

/** @param {Page} page @param {War} war */
export async function webhooks(page, war) {
  const path = `${war.path}/webhooks`;
  const add = () =>
    ask({
      title: "Add a webhook",
      intro: "Everyone in that channel reads what it posts.",
      send: (body) => write("POST", path, body),
      done: page.refresh,
      fields: {
        name: textField("Name", { hint: "To tell it from the others, such as its channel." }),
        url: textField("Webhook URL", {
          type: "url",
          hint: "In Discord: the channel’s settings, Integrations, Webhooks.",
        }),
        thread_id: textField("Thread id", {
          exact: true,
          hint: "Only to post in a thread that exists. In a forum channel, Herald otherwise starts one.",
        }),
        ...postingFields({ announce: ["results", "rolls"], embeds: true }),
      },
    });
  /** @param {Webhook} webhook */
  const row = (webhook) => {
    const { id, name, status, waiting, refused, last_error: error } = webhook;
    const change = () =>
      ask({
        title: `Change ${name}`,
        label: "Save",
        fields: postingFields(webhook),
        send: (body) => write("PATCH", `${path}/${id}`, body),
        done: page.refresh,
      });
    const remove = () =>
      ask({
        title: `Remove ${name}`,
        label: "Remove this webhook",
        grave: true,
        send: () => write("DELETE", `${path}/${id}`),
        done: page.refresh,
      });
    return listRow(
      [name, " ", badge(status)],
      joined([
        `Added by ${webhook.created_by} on ${day(webhook.created_at)}`,
        destination(webhook),
        `posts ${webhook.announce.join(", ") || "nothing"}`,
        waiting > 0 && `${waiting} waiting`,
        refused > 0 && `${count(refused, "post")} refused`,
        (status !== "active" || refused > 0) && error,
      ]),
      [
        press("Change", change, "small", `Change ${name}`),
        press("Remove", remove, "quiet", `Remove ${name}`),
      ],
    );
  };
  return panel(
    "Webhooks",
    await pagedList(
      path,
      {},
      row,
      h("p", "muted", "None. A webhook posts each result to Discord."),
    ),
    h("div", "actions", press("Add a webhook", add)),
  );
}
