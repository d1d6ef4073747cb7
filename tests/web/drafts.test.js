// What is typed into a form stays until it is sent or discarded.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { faultAt, fillIn, follow, press, sees, send, valueOf } from "./support/hands.js";
import { useStage } from "./support/stage.js";
import { stageWar } from "./support/war.js";

describe("a draft", () => {
  const stage = useStage();

  it("of an attack survives Back and a reload, and goes once it is filed", async () => {
    const war = await stageWar(stage);
    const page = await stage.visit("ann", `${war.path}/battles/1`);
    await follow(page, "File an attack");
    await page.getByLabel("Iron Horse").check();
    await page.getByLabel("Long Guns").check();
    await press(page, "Add to modifiers");
    await fillIn(page, { Label: "Smoke", Value: 1, Times: 2, Note: "At dawn." });
    await page.goBack();
    await follow(page, "File an attack");
    await sees(page, "This is your unsent draft.");
    await page.reload();
    await press(page, "File the attack");
    await sees(page, "Filed by ann");
    const { defenders, situation, repeat, note } = await war.get("/battles/1/attacks/1");
    assert.deepEqual(
      [defenders, situation.modifiers, repeat, note],
      [["guns"], [{ label: "Smoke", value: 1 }], 2, "At dawn."],
    );
    await stage.open(page, `${war.path}/battles/1/new-attack`);
    assert.equal(await valueOf(page, "Note"), "");
  });

  it("survives Escape, shows what others changed, and does not hide a clash", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const page = await stage.visit("ann", `${war.path}/units/tanks`);
    await press(page, "Edit");
    await fillIn(page, { Name: "Steel Horse" });
    await page.keyboard.press("Escape");
    await stage.api("olga", "PATCH", `${war.path}/units/tanks`, {
      name: "Tin Horse",
      stats: { ready: 22 },
    });
    await page.reload();
    await press(page, "Edit");
    assert.deepEqual(
      [await valueOf(page, "Name"), await valueOf(page, "Ready")],
      ["Steel Horse", "22"],
    );
    await press(page, "Save");
    assert.match(await faultAt(page, "Name"), /“Tin Horse”.*“Steel Horse”/);
    await press(page, "Discard the draft");
    assert.equal(await valueOf(page, "Name"), "Tin Horse");

    await fillIn(page, { Name: "Cancelled" });
    await press(page, "Cancel");
    await press(page, "Edit");
    assert.equal(await valueOf(page, "Name"), "Tin Horse");
  });

  it("of house rules passes between the two editors, even while it is not JSON", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const page = await stage.visit("olga", `${war.path}/house-rules`);
    await fillIn(page, { "Worth of a technology": 9, Reason: "Science matters." });
    await follow(page, "As JSON");
    const rules = JSON.parse(await valueOf(page, "House rules"));
    await fillIn(page, { "House rules": '{"classes": ' });
    await follow(page, "As tables");
    await sees(page, "cannot be shown as tables");
    assert.equal(await valueOf(page, "House rules"), '{"classes": ');
    rules.classes = { artillery: { defending: 2 } };
    await fillIn(page, { "House rules": JSON.stringify(rules) });
    await page.reload();
    assert.deepEqual(
      [await valueOf(page, "Worth of a technology"), await valueOf(page, "Defending")],
      ["9", "2"],
    );
    await press(page, "Put them in force");
    await sees(page, "The house rules are in force.");
    const inForce = await war.get("/rules");
    assert.deepEqual([inForce.rules, inForce.reason], [rules, "Science matters."]);
  });

  it("survives an ended session", async () => {
    await stage.addUser("kim", "kim's password");
    const page = await stage.visit("kim", "/new-campaign", { expected: /401/ });
    await fillIn(page, { Name: "The Salt War" });
    await stage.api("kim", "DELETE", "/sessions/current");
    await press(page, "Found the campaign");
    await page.getByRole("link", { name: "Sign in", exact: true }).waitFor();
    assert.doesNotMatch(await page.locator("body").innerText(), /Bearer/);
    await stage.open(page, "/sign-in?then=/new-campaign");
    await fillIn(page, { "User name": "kim", Password: "kim's password" });
    await press(page, "Sign in");
    await sees(page, "This is your unsent draft.");
    assert.equal(await valueOf(page, "Name"), "The Salt War");
  });

  it("is not shown to another user of the browser", async () => {
    await stage.addUser("max");
    await stage.addUser("noor", "noor's password");
    const page = await stage.visit("max", "/new-campaign");
    await fillIn(page, { Name: "Max's plan" });
    const tab = await page.context().newPage();
    await stage.open(tab, "/sign-in");
    await fillIn(tab, { "User name": "noor", Password: "noor's password" });
    await press(tab, "Sign in");
    await page.bringToFront();
    await page.getByRole("link", { name: "noor", exact: true }).waitFor();
    assert.equal(await valueOf(page, "Name"), "");
  });

  it("never holds a password", async () => {
    await stage.addUser("lee");
    const page = await stage.visit("lee", "/account");
    await press(page, "Set a password");
    await fillIn(page, { "New password": "hush hush hush" });
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /hush/);
    await send(page);
  });
});
