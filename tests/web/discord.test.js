// Linking an account to Discord, and managing channels and announcements, in the console.
import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { command } from "../support/discord/payloads.js";
import { StandIn } from "../support/discord/stand-in.js";
import { answerDialog, fillIn, press, sees } from "./support/hands.js";
import { useStage } from "./support/stage.js";
import { stageWar } from "./support/war.js";

const discord = await StandIn.start();
const ASKER = { id: "7", name: "marshal_olga", channel: "5" };

describe("Discord in the console", () => {
  const stage = useStage({ flags: discord.flags });
  after(() => discord.stop());

  it("confirms a link once, ties and unties, and unlinks", async () => {
    discord.herald = stage.daemon.url;
    const war = await stageWar(stage, { battle: "none" });
    const link = `/discord/${await discord.linkCode(ASKER)}`;
    const page = await stage.visit("olga", link, { expected: /403/ });
    await sees(page, "marshal_olga");
    await fillIn(page, { "Mention me in Discord when the game waits for me": true });
    await press(page, "Link to olga");
    await sees(page, "You are mentioned when");
    await stage.open(page, link);
    await sees(page, "This link could not be used");

    await discord.send(command(ASKER, "tie", { campaign: war.path.split("/").pop() }));
    await stage.open(page, `${war.path}/council`);
    await answerDialog(page, "Untie #war-room");
    assert.deepEqual((await war.get("/discord-channels")).items, []);

    await stage.open(page, "/account");
    await press(page, "Stop mentions");
    await sees(page, "You are never mentioned");
    await answerDialog(page, "Unlink");
    await sees(page, "Not linked");
  });

  it("changes what a webhook posts", async () => {
    const war = await stageWar(stage, { battle: "none" });
    await stage.api("olga", "POST", `${war.path}/webhooks`, { url: discord.webhook("a") });
    const page = await stage.visit("olga", `${war.path}/council`);
    await answerDialog(page, "Change Webhook 1", { "New turns": true });
    await sees(page, "posts results, turns");
  });
});
