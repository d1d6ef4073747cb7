// The routes for Discord, for the tour.
import { command } from "../support/discord/payloads.js";
import { CAMPAIGN } from "./tour.js";

/** Its signature stands in for a token, and is checked before its body. */
export const INTERACTIONS = "POST /v1/discord/interactions";

export async function linkAndTie(api, discord) {
  const headers = discord.signature(JSON.stringify({ type: 1 }));
  await api.ok(null, INTERACTIONS, { type: 1 }, { headers });

  const asker = { id: "7", name: "olga", channel: "5" };
  const code = await discord.linkCode(asker);
  await api.ok("olga", "POST /v1/discord/links/preview", { code });
  await api.ok("olga", "POST /v1/me/discord", { code });
  await api.ok("olga", "PATCH /v1/me/discord", { mentions: true });
  await discord.send(command(asker, "tie", { campaign: api.ids.campaigns }));
  api.ids["discord-channels"] = asker.channel;
  await api.ok("olga", `GET ${CAMPAIGN}/discord-channels`);
  await api.ok("olga", `DELETE ${CAMPAIGN}/discord-channels/{id}`);
  await api.ok("olga", "DELETE /v1/me/discord");
  await api.ok("olga", `PATCH ${CAMPAIGN}/webhooks/{id}`, { embeds: true });
}
