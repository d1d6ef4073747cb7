// A form says what is wrong in its own words, and offers nothing that must be refused.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { answerDialog, faultAt, fillIn, press, sees, seesHeading } from "./support/hands.js";
import { useStage } from "./support/stage.js";
import { stageWar } from "./support/war.js";

describe("a form", () => {
  const stage = useStage();

  it("shows all its faults at once, each at its field", async () => {
    const war = await stageWar(stage);
    const page = await stage.visit("ann", `${war.path}/battles/1/new-attack`);
    await page.getByLabel("Iron Horse").check();
    await press(page, "Add to modifiers");
    await fillIn(page, { Value: 1.5, Times: 500, "Your forum post": "my post" });
    await press(page, "File the attack");
    assert.deepEqual(await page.locator(".fault").allTextContents(), [
      "Choose 1 unit.",
      "Label is needed.",
      "Value must be a whole number.",
      "Times must be from 1 to 100.",
      "Give the whole address, beginning with https:// or http://, and with no spaces.",
    ]);
    await stage.open(page, `${war.path}/new-battle`);
    await press(page, "Request the battle");
    assert.equal(await faultAt(page, "Title"), "Title is needed.");
    await sees(page, "A battle needs two sides.");
  });

  it("puts the server's refusals in its own words, with names for ids", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const page = await stage.visit("olga", `${war.path}/nations/brenn/new-unit`, {
      expected: /409|422/,
    });
    await war.post("olga", "/units", { nation: "brenn", name: "Owls", stats: { class: "bomber" } });
    await fillIn(page, { Name: "Owls", Class: "Bomber" });
    await press(page, "Raise the unit");
    assert.equal(await faultAt(page, "Name"), "“Owls” is already in use. Choose another name.");

    await stage.open(page, `${war.path}/house-rules?json`);
    await fillIn(page, { "House rules": '{"classes": {"artillery": null}}', Reason: "No guns." });
    await press(page, "Put them in force");
    await sees(page.locator(".fault"), "Long Guns");
  });

  it("shows the line of a fault in JSON", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const page = await stage.visit("olga", `${war.path}/house-rules?json`, { expected: /422/ });
    const text = (value) => `{\n"classes": {\n"artillery": {\n"defending": ${value}\n}}}`;
    await fillIn(page, { "House rules": text("2,"), Reason: "Guns dig in." });
    await press(page, "Put them in force");
    await sees(page.locator(".spot"), /Line 5.*Remove the comma/);
    await fillIn(page, { "House rules": text(99999) });
    await press(page, "Put them in force");
    await sees(page, "Line 4: classes › artillery › defending");
    const selected = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
    assert.equal(await page.locator(":focus").evaluate(selected), '"defending"');
  });

  it("puts a row in the middle of a chart", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const page = await stage.visit("olga", `${war.path}/house-rules`, { expected: /422/ });
    const { charts } = (await war.get("/rules")).tables;
    const [name, rows] = Object.entries(charts)[0];
    await page.locator("summary", { hasText: "Charts" }).click();
    await page.locator("details details summary").first().click();
    const row = (index) => page.locator("details details .row").nth(index);
    const { to } = rows[0];
    await fillIn(row(0), { To: to - 1 });
    await press(row(1), "Put a row above this");
    await fillIn(row(1), { From: to + 1, To: to + 1 });
    for (const list of await row(1).locator("select").all()) await list.selectOption({ index: 1 });
    await fillIn(page, { Reason: "A finer chart." });
    await press(page, "Put them in force");
    await sees(row(1).locator(".fault"), "There is a gap");
    await fillIn(row(1), { From: to, To: to });
    await press(page, "Put them in force");
    await sees(page, "The house rules are in force.");
    const ends = (await war.get("/rules")).tables.charts[name].map((band) => band.to);
    assert.deepEqual(ends, [to - 1, ...rows.map((band) => band.to)]);
  });

  it("files an attack although another took its commitment", async () => {
    const war = await stageWar(stage);
    const page = await stage.visit("ann", `${war.path}/battles/1/new-attack`, { expected: /409/ });
    await page.getByLabel("Iron Horse").check();
    await page.getByLabel("Long Guns").check();
    const nonces = [];
    await page.route(/attacks$/, async (route) => {
      if (nonces.push(route.request().postDataJSON().nonce) === 1) await war.file();
      await route.continue();
    });
    await press(page, "File the attack");
    await sees(page, "Filed by ann");
    assert.equal((await war.get("/battles/1")).attack_count, 2);
    assert.equal(new Set(nonces).size, 2);
  });

  it("keeps wiped-out units aside, and files the others in the order shown", async () => {
    const war = await stageWar(stage);
    for (const [id, ready] of [
      ["ghosts", 0],
      ["owls", 3],
    ])
      await war.post("dirk", "/units", {
        id,
        nation: "avar",
        name: `The ${id}`,
        stats: { class: "bomber", ready },
      });
    const page = await stage.visit("ann", `${war.path}/battles/1/new-attack`);
    await page.getByLabel("The owls").waitFor();
    assert.equal(await page.getByLabel("The ghosts").count(), 0);
    await press(page, "Show 1 unit with no strength left");
    await page.getByLabel("The ghosts").waitFor();

    await stage.open(page, "/sandbox/skirmish");
    await fillIn(page, { Action: "Melee" });
    const picker = page.locator(".picker").first();
    await picker.getByRole("checkbox", { checked: false }).first().click();
    const names = await picker
      .locator(".line-up li:not(.hint)")
      .evaluateAll((lines) => lines.map((line) => line.firstChild.data));
    await press(picker, `Move ${names[1]} up`);
    const asked = page.waitForRequest(/resolve$/);
    await press(page, "Roll unofficially");
    assert.deepEqual(
      (await asked).postDataJSON().attackers.map(({ name }) => name),
      [names[1], names[0], ...names.slice(2)],
    );
  });

  it("offers only the sales that can be recorded", async () => {
    const war = await stageWar(stage, { battle: "none" });
    await war.post("ann", "/technologies", { name: "Radar" });
    await war.post("ann", "/nations/avar/technologies", { technology: "radar" });
    const bea = await stage.visit("bea", `${war.path}/nations/brenn`);
    await press(bea, "Buy");
    await sees(bea, "A sale needs the seller’s word.");
    assert.equal(await bea.locator("dialog form").count(), 0);
    const olga = await stage.visit("olga", `${war.path}/nations/brenn`);
    await answerDialog(olga, "Buy");
    await sees(olga, "Bought from Avar");
    await press(olga, "Sell");
    await sees(olga, "There is nobody to sell to");
  });

  it("bans a director who has resigned", async () => {
    const war = await stageWar(stage, { battle: "none" });
    await war.post("dirk", "/directors/dirk/revoke", { reason: "I am off." });
    const page = await stage.visit("olga", `${war.path}/council`);
    await answerDialog(page, "Ban dirk", { Reason: "Favoured a friend." });
    await sees(page, "Banned");
  });

  it("rolls in the sandbox under a campaign's house rules", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const rules = { classes: { artillery: { defending: 2 } } };
    await stage.api("olga", "PUT", `${war.path}/rules`, { rules, reason: "Guns dig in." });
    const page = await stage.visit(null, `/sandbox/world-story?campaign=${war.id}`);
    const asked = page.waitForRequest(/resolve$/);
    await press(page, "Roll unofficially");
    await seesHeading(page, "Unofficial result");
    assert.deepEqual((await asked).postDataJSON().rules, rules);
  });
});
