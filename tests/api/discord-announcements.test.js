// What a webhook announces besides results, and whom it mentions.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { SHOT, useGuild } from "../support/discord/guild.js";
import { textOf } from "../support/discord/stand-in.js";

const inHours = (hours) => new Date(Date.now() + hours * 3600e3).toISOString().replace(/\.\d+/, "");

describe("a webhook", () => {
  const guild = useGuild();

  async function warWithWebhook(settings) {
    const war = await guild.war();
    const { id } = await war.post("olga", "/webhooks", {
      url: guild.discord.webhook(war.id),
      ...settings,
    });
    const change = (patch) =>
      guild.ok("olga", "PATCH", `/campaigns/${war.id}/webhooks/${id}`, patch);
    const next = async () => {
      const message = await guild.discord.next(war.id);
      return { message, text: textOf(message), pinged: message.allowed_mentions.users ?? [] };
    };
    return { ...war, change, next };
  }

  it("posts plain results alone, until its owner asks for more", async () => {
    const war = await warWithWebhook({});
    await war.post("dora", "/battles/1/rounds", { deadline: inHours(2) });
    await war.post("dora", "/rolls", { formula: "d6" });
    await war.post("nora", "/battles/1/attacks", SHOT);
    await war.post("dora", "/battles/1/attacks/1/roll");
    const plain = await war.next();
    assert.deepEqual(Object.keys(plain.message), ["content", "allowed_mentions"]);
    assert.match(plain.text, /rolled by dora/);

    await war.change({ announce: ["results", "filings"], embeds: true });
    await war.post("nora", "/battles/1/attacks", { ...SHOT, repeat: 30 });
    const waiting = await war.next();
    assert.match(waiting.text, /Attack 2[^]*Odds:.*%/);
    assert.deepEqual(waiting.pinged, [guild.ids.dora]);
    await war.post("dora", "/battles/1/attacks/2/roll");
    assert.match((await war.next()).message.embeds[0].description, /^- \W*South Tanks/);
  });

  it("mentions only those who are waited for and wish it, and reminds them once", async () => {
    const war = await warWithWebhook({ announce: ["deadlines", "rolls"] });
    await war.post("dora", "/battles/1/rounds", { deadline: inHours(48) });
    const begun = await war.next();
    assert.match(begun.text, /Round 1: The Ford[^]*North and South/);
    assert.deepEqual(begun.pinged, [guild.ids.nora]);

    await war.post("dora", "/battles/1/rounds", { deadline: inHours(23) });
    assert.deepEqual((await war.next()).pinged, []);
    const reminder = await war.next();
    assert.match(reminder.text, /Reminder, round 2/);
    assert.deepEqual(reminder.pinged, [guild.ids.nora]);
    await war.post("dora", "/rolls", { formula: "d6" });
    assert.match((await war.next()).text, /Official roll by dora/);
  });

  it("leaves those who have moved out of a reminder", async () => {
    const war = await warWithWebhook({});
    await war.post("dora", "/battles/1/rounds", { deadline: inHours(5) });
    await war.post("nora", "/battles/1/pass", { nation: "north" });
    await war.change({ announce: ["deadlines"] });
    const { text, pinged } = await war.next();
    assert.match(text, /Reminder[^]*Waiting for:\*\* South\./);
    assert.deepEqual(pinged, []);
  });

  it("announces a turn, and reminds those who are not ready", async () => {
    const war = await warWithWebhook({ announce: ["turns"] });
    await war.post("dora", "/turns", { deadline: inHours(20) });
    const begun = await war.next();
    assert.match(begun.text, /Turn 2 has begun[^]*North and South/);
    assert.deepEqual(begun.pinged, [guild.ids.nora]);
    await war.post("sam", "/turns/current/ready", { nation: "south" });
    await war.change({ announce: ["deadlines"] });
    assert.match((await war.next()).text, /Reminder, turn 2[^]*Waiting for:\*\* North\./);
  });

  it("tells nothing of a secret until it is opened", async () => {
    const war = await warWithWebhook({ announce: ["rolls", "filings", "openings"] });
    const roll = await war.post("dora", "/rolls", {
      formula: "1d1+76",
      purpose: "Spies",
      secret: true,
    });
    await war.post("nora", "/battles/1/orders", { attacks: [SHOT], secret: true });
    const hidden = await war.next();
    assert.match(hidden.text, /nora has given secret orders for North/);
    assert.doesNotMatch(hidden.text, /Tanks|shot/i);
    await war.post("dora", `/rolls/${roll.id}/open`);
    assert.match((await war.next()).text, /opened by dora\n\*\*77/);
    await war.post("dora", "/battles/1/orders/open");
    assert.match((await war.next()).text, /secret orders of nora, which made 1 attack/);
  });
});
