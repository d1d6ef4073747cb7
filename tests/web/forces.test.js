// Committing forces, ending a battle, disputing a roll, and moving a war in.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  answerDialog,
  fillIn,
  follow,
  holdBack,
  press,
  sees,
  seesHeading,
  send,
  valueOf,
} from "./support/hands.js";
import { useStage } from "./support/stage.js";
import { stageWar } from "./support/war.js";

const ON_A_PHONE = { viewport: { width: 375, height: 740 } };
const AMBUSH = { repeat: 4, situation: { modifiers: [{ label: "Ambush", value: -20 }] } };
const RESERVES =
  "name,nation,class,ready,location\nCape Guard,avar,infantry,9,Cape\nCape Guns,avar,artillery,4,Cape\n";

describe("Forces and mistakes", () => {
  const stage = useStage();

  it("commits a location, and leaves the rest to its player", async () => {
    const war = await stageWar(stage, { battle: "requested" });
    await war.post("ann", "/units", RESERVES);
    await war.post("dirk", "/battles/1/accept");
    const director = await stage.visit("dirk", `${war.path}/battles/1`);
    const page = await stage.visit("ann", `${war.path}/battles/1`, ON_A_PHONE);
    await press(page, "Commit forces");
    await fillIn(page, { "Cape (2)": true });
    await sees(page, "2 units, of strength 13.");
    await send(page);
    await sees(director, "2 units committed");

    await follow(page, "File an attack");
    await sees(page, "Cape Guard");
    assert.equal(await page.getByText("Iron Horse").count(), 0);

    await stage.open(page, `${war.path}/units/tanks`);
    await press(page, "Edit");
    await press(page, "Add to details");
    await send(page, { Location: "Åby", Called: "Chef d’état", Text: "Vik" });
    await sees(page, "Chef d’état: Vik");
    await stage.open(page, `${war.path}/units?group=location`);
    await seesHeading(page, "Åby");

    await stage.open(page, `${war.path}/nations/avar`);
    await sees(page, "Its uncommitted units are still yours to keep.");
    await follow(page, "Raise a unit");
    await fillIn(page, { Name: "Home Guard", Class: "Infantry" });
    await press(page, "Raise the unit");
    await follow(page, "Cape Guard");
    await seesHeading(page, "Cape Guard");
    assert.equal(await page.getByRole("button", { name: "Edit", exact: true }).count(), 0);

    await answerDialog(director, "Commit forces", { Nation: "Avar" });
    await director.getByRole("checkbox", { name: /Cape Guns/ }).uncheck();
    await send(director);
    await follow(director, "1 unit committed");
    await seesHeading(director, "The forces of Avar");
    assert.deepEqual((await war.get("/battles/1/forces/avar")).units, ["avar-cape-guard"]);
  });

  it("lets a nation leave, names the winner, and passes a captured unit", async () => {
    const war = await stageWar(stage);
    const page = await stage.visit("dirk", `${war.path}/battles/1`);
    await answerDialog(page, "Let a nation leave", { Nation: "Brenn" });
    await sees(page, "Left the battle: Brenn.");
    await answerDialog(page, "Close", { Winner: "Avar", "Closing note": "The ford is held." });
    await sees(page.locator(".ending"), "The ford is held.");
    await stage.open(page, `${war.path}/battles`);
    await sees(page, "Won by Avar");

    await stage.open(page, `${war.path}/units/guns`);
    await answerDialog(page, "Pass to another nation", { Nation: "Avar", Reason: "Captured." });
    await sees(page, "Captured.");
    assert.equal((await war.get("/units/guns")).nation, "avar");
  });

  it("shows a battle before its losses are counted, and then those by kind", async () => {
    const war = await stageWar(stage);
    await war.roll(AMBUSH);
    const lost = 30 - (await war.get("/units/guns")).stats.ready;
    const page = await stage.visit("bea", war.path);
    const release = await holdBack(page, /\/losses$/);
    await stage.open(page, `${war.path}/battles/1`);
    await sees(page, "Counting…");
    release();
    const row = page.getByLabel("Losses", { exact: true }).getByRole("row", { name: /Brenn/ });
    assert.match(await row.innerText(), new RegExp(`Brenn\\s+Artillery\\s+${lost}\\b`));
  });

  it("takes back a mistaken roll once, and keeps later losses", async () => {
    const war = await stageWar(stage);
    await war.post("olga", "/directors", { user: "olga" });
    await war.roll(AMBUSH);
    const lost = 30 - (await war.get("/units/guns")).stats.ready;
    assert.ok(lost > 0);
    await war.roll(AMBUSH);
    const { ready } = (await war.get("/units/guns")).stats;

    const judge = await stage.visit("olga", `${war.path}/battles/1/attacks/1`, ON_A_PHONE);
    const page = await stage.visit("bea", `${war.path}/battles/1/attacks/1`);
    await answerDialog(page, "Dispute", { "What was wrong": "There was no ambush." });
    await press(judge, "Give a verdict");
    await judge.getByRole("radio", { name: /Mistaken/ }).check();
    await send(judge, { Reason: "None was posted." });
    assert.equal(await valueOf(judge.locator("dialog[open]"), "Ready"), String(ready + lost));
    await send(judge);
    assert.equal((await war.get("/units/guns")).stats.ready, ready + lost);
    await sees(page, "olga finds it mistaken");

    await press(judge, "Take back its changes");
    await sees(judge, "Corrected already: Long Guns.");
    await stage.open(page, `${war.path}/audit`);
    await sees(page, "Found mistaken");
  });

  it("moves a war in from three sheets", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const page = await stage.visit("olga", `${war.path}/nations`, { expected: /422/ });
    const paste = async (cells) => {
      await follow(page, "Paste from a spreadsheet");
      await fillIn(page, { Cells: cells });
      await press(page, "Preview");
    };
    await paste("Nation\tPlayer\nCorva\tbea\n");
    await press(page, "Record these nations");
    await sees(page, "Recorded: 1 new nation");

    await stage.open(page, `${war.path}/technologies`);
    await paste("Technology\tHeld by\tFrom\nRadar\tCorva\tAvar\nRadar\tAvar\t\n");
    await press(page, "Record these technologies");
    await sees(page, "Recorded: 1 new technology");

    await stage.open(page, `${war.path}/units`);
    await paste("Name\tNation\tClass\tTechnology\tCaptain\nGull\tCorva\tFrigate\tRadar\tVik\n");
    await fillIn(page, { "The column “Captain”": "Keep it as a detail" });
    await press(page, "Preview");
    await press(page, "Record these units");
    await sees(page, "Recorded: 1 new unit");
    assert.deepEqual((await war.get("/units/corva-gull")).details, { Captain: "Vik" });
  });
});
