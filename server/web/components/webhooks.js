// An owner's list of the webhooks that post results to Discord.
/** @import { Page, War } from '../lib/types.js' */
import { ask } from "../forms/dialog.js";
import { press } from "../forms/form.js";
import { textField } from "../forms/inputs.js";
import { write } from "../lib/api.js";
import { h, joined } from "../lib/dom.js";
import { pagedList } from "./paged-list.js";
import { badge, listRow, panel } from "./parts.js";

/** @param {Page} page @param {War} war */
export async function webhooks(page, war) {
  const path = `${war.path}/webhooks`;
  const add = () =>
    ask({
      title: "Add a webhook",
      intro: "Each result is then posted to that channel.",
      send: (body) => write("POST", path, body),
      done: page.refresh,
      fields: {
        url: textField("Webhook URL", {
          type: "url",
          hint: "In Discord: the channel’s settings, Integrations, Webhooks.",
        }),
      },
    });
  /** @param {{id: string, host: string, status: string, waiting: number, last_error: string | null}} webhook */
  const row = ({ id, host, status, waiting, last_error: error }) => {
    const remove = () =>
      ask({
        title: "Remove this webhook",
        grave: true,
        send: () => write("DELETE", `${path}/${id}`),
        done: page.refresh,
      });
    return listRow(
      [host, " ", badge(status)],
      joined([waiting > 0 && `${waiting} waiting`, status !== "active" && error]),
      press("Remove", remove, "quiet", `Remove the webhook to ${host}`),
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
