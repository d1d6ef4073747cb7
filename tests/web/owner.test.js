// An owner's path through the console.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { describe, it } from "node:test";
import {
  answerDialog,
  fillIn,
  follow,
  press,
  sees,
  seesHeading,
  takeShown,
} from "./support/hands.js";
import { useStage } from "./support/stage.js";
import { stageWar } from "./support/war.js";

describe("on a new server", () => {
  const stage = useStage({ admin: false });

  it("the first-run link leads to a campaign with nations, a director, and an invite that works", async () => {
    const page = await stage.visit(null, stage.daemon.stdout.match(/#(\/setup\/\S+)/)[1]);
    await fillIn(page, { "User name": "Olga", Password: "a long password" });
    await press(page, "Create the account");
    await seesHeading(page, "Found a campaign");
    await fillIn(page, { Name: "The Salt War" });
    await press(page, "Found the campaign");
    for (const nation of ["Avar", "Brenn"]) {
      await answerDialog(page, "Add a nation", { Name: nation });
      await page.getByRole("link", { name: nation }).first().waitFor();
    }
    await answerDialog(page, "Designate a director", { "User name": "olga" });
    await sees(page, "made olga a Battle Director");
    await answerDialog(page, "Make an invite link", { "To play": "Brenn" });

    const player = await stage.visit(null, new URL(await takeShown(page)).hash.slice(1));
    await sees(player, "You are invited to play Brenn.");
    await fillIn(player, { "User name": "bea", Password: "another password" });
    await press(player, "Create an account and join");
    await sees(player, "Played by bea");
    assert.doesNotMatch(player.url(), /join/);
  });
});

describe("an owner", () => {
  const stage = useStage({ flags: ["--webhook-hosts", "127.0.0.1"] });

  it("edits one number of the tables, and only that becomes a house rule", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const page = await stage.visit("olga", `${war.path}/rules`);
    await follow(page, "Edit house rules");
    await page.getByLabel("Reason").waitFor();
    await page.locator("summary", { hasText: "Classes" }).click();
    await page.locator("summary", { hasText: "Artillery" }).click();
    await fillIn(page, { Defending: 2, Reason: "Guns dig in." });
    await press(page, "Put them in force");
    await sees(page, "classes.artillery.defending");
    assert.deepEqual((await war.get("/rules")).rules, { classes: { artillery: { defending: 2 } } });
  });

  it("is shown a refused house rule beside its field, and loses no typing", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const page = await stage.visit("olga", `${war.path}/house-rules`, { expected: /422/ });
    await fillIn(page, { "Worth of a technology": 5000, Reason: "Science matters." });
    await press(page, "Put them in force");
    await sees(
      page.locator(".field", { hasText: "Worth of a technology" }).locator(".fault"),
      /1,?000/,
    );
    assert.equal(await page.getByLabel("Reason").inputValue(), "Science matters.");
    assert.equal(await page.locator(":focus").inputValue(), "5000");
  });

  it("keeps house rules that changed while the editor was open", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const page = await stage.visit("olga", `${war.path}/house-rules`);
    const rules = { classes: { artillery: { defending: 2 } } };
    await stage.api("olga", "PUT", `${war.path}/rules`, { rules, reason: "From another tab." });
    await fillIn(page, { "Worth of a technology": 9, Reason: "Science matters." });
    await press(page, "Put them in force");
    await sees(page, "The house rules are in force.");
    const { classes, ...mine } = (await war.get("/rules")).rules;
    assert.deepEqual(classes, rules.classes);
    assert.match(JSON.stringify(mine), /:9\b/);
  });

  it("is stopped from adding a row under an id that the table has", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const page = await stage.visit("olga", `${war.path}/house-rules`);
    await page.locator("summary", { hasText: "Classes" }).click();
    await press(page, "Add to classes");
    await fillIn(page, { Id: "artillery", Reason: "Guns again." });
    await press(page, "Put them in force");
    await sees(page, "two rows with the id “artillery”");
  });

  it("adds a webhook, which is then told of a roll, and removes it", async (test) => {
    const channel = createServer((_, response) => response.writeHead(204).end()).listen(
      0,
      "127.0.0.1",
    );
    test.after(() => channel.close());
    await once(channel, "listening");
    const war = await stageWar(stage);
    const page = await stage.visit("olga", `${war.path}/council`);
    await answerDialog(page, "Add a webhook", {
      "Webhook URL": `http://127.0.0.1:${channel.address().port}/api/webhooks/1/token`,
    });
    await sees(page, "127.0.0.1");
    await Promise.all([once(channel, "request"), war.roll()]);
    await answerDialog(page, "Remove Webhook 1");
    await sees(page, "None. A webhook posts");
    assert.deepEqual((await war.get("/webhooks")).items, []);
  });

  it("revokes a director for dishonesty", async () => {
    const war = await stageWar(stage);
    const page = await stage.visit("olga", `${war.path}/council`);
    await answerDialog(page, "Revoke dirk", {
      Reason: "Favoured a friend.",
      "For dishonesty": true,
    });
    await sees(page, "Banned");
    assert.equal((await war.get("/battles/1")).director, null);
  });

  it("redacts a note, which leaves the page and the log", async () => {
    const war = await stageWar(stage);
    const { note_entry: seq } = await war.file({ note: "Something unkind." });
    const page = await stage.visit("olga", `${war.path}/log`);
    await sees(page, "Something unkind.");
    await answerDialog(page, `Redact entry ${seq}`);
    await sees(page, "The text was redacted.");
    assert.doesNotMatch(await war.get("/log.jsonl"), /unkind/);
  });

  it("makes a campaign private, which hides it from anyone signed out", async () => {
    const war = await stageWar(stage, { battle: "none" });
    await answerDialog(await stage.visit("olga", `${war.path}/council`), "Settings", {
      "Who can read it": "Members only",
    });
    await seesHeading(await stage.visit(null, war.path, { expected: /404/ }), "Not in the record");
  });
});
