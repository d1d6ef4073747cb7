// A Battle Director's path through the console.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { answerDialog, clipboard, fillIn, follow, holdBack, press, sees } from "./support/hands.js";
import { useStage } from "./support/stage.js";
import { stageWar } from "./support/war.js";

describe("a Battle Director", () => {
  const stage = useStage();
  const itemOf = (page, war) =>
    page.locator(".summons", { has: page.locator(`a[href^="#${war.path}/"]`) });

  it("accepts one campaign's battle and declines another's, from one inbox", async () => {
    const wars = [
      await stageWar(stage, { battle: "requested" }),
      await stageWar(stage, { battle: "requested" }),
    ];
    const page = await stage.visit("dirk", "/inbox");
    await press(itemOf(page, wars[0]), "Accept and direct");
    await itemOf(page, wars[0]).waitFor({ state: "detached" });
    await answerDialog(page, "Decline");
    await sees(page, "Nothing waits for you");
    assert.deepEqual(
      await Promise.all(wars.map(async (war) => (await war.get("/battles/1")).status)),
      ["open", "declined"],
    );
  });

  it("goes from a waiting attack to its post in two presses, in the dialect last used", async () => {
    const war = await stageWar(stage);
    await war.roll();
    await war.file();
    const page = await stage.visit("dirk", `${war.path}/battles/1/attacks/1`);
    await fillIn(page, { Format: "Markdown" });
    await stage.open(page, "/inbox");
    await page.reload();
    await press(itemOf(page, war), "Roll");
    await page.locator("button:focus", { hasText: "Copy the post" }).waitFor();
    await page.keyboard.press("Enter");
    await sees(page, "on the clipboard");
    assert.equal(
      await clipboard(page),
      await war.get("/battles/1/attacks/2/report?format=markdown"),
    );
  });

  it("sees the roster, the request, the answer and the odds together, and amends to the answer", async () => {
    const war = await stageWar(stage);
    const situation = { modifiers: [{ label: "Fog", value: 2 }] };
    await war.file({ note: "We fire at dawn." });
    await war.post("bea", "/battles/1/attacks/1/answer", { note: "It was foggy.", situation });
    const page = await stage.visit("dirk", "/inbox");
    for (const text of ["Rating 0", "We fire at dawn.", "It was foggy.", "Fog +2", "58.3%"])
      await sees(itemOf(page, war), text);
    await answerDialog(page, "Amend", {
      "Start from": "As bea answered",
      Reason: "The thread says fog.",
    });
    await sees(page, "Amended by dirk");
    assert.deepEqual((await war.get("/battles/1/attacks/1")).input.situation, situation);
  });

  it("begins a round, rejects one attack, approves another, rolls all, and rules", async () => {
    const war = await stageWar(stage);
    const page = await stage.visit("dirk", `${war.path}/battles/1`);
    await page.getByRole("button", { name: "Begin round 1" }).dblclick();
    await page.getByRole("button", { name: "Begin round 2" }).waitFor();
    for (let filed = 0; filed < 3; filed++) await war.file();
    await page.getByRole("article", { name: "Attack 3" }).waitFor();
    await answerDialog(page, "Reject", { Reason: "Out of range." });
    await press(page.getByRole("article", { name: "Attack 2" }), "Approve");
    await sees(page, "Approved");
    await press(page, "Roll all (2)");
    await sees(page, "Rolled 2 attacks.");
    await answerDialog(page, "Add a ruling", { Ruling: "The bridge stands." });
    await sees(page, "The bridge stands.");
    assert.deepEqual(
      (await war.get("/battles/1/attacks")).items.map(({ status, round }) => [status, round]),
      [
        ["rolled", 1],
        ["rolled", 1],
        ["rejected", 1],
      ],
    );
  });

  it("is offered no unit of the wrong side while a nation's units are on their way", async () => {
    const war = await stageWar(stage);
    const page = await stage.visit("dirk", `${war.path}/battles/1/new-attack`);
    const offered = () =>
      page
        .locator(".picks")
        .evaluateAll((lists) =>
          lists.map((list) => list.querySelector("strong")?.textContent ?? null),
        );
    assert.deepEqual(await offered(), ["Iron Horse", "Long Guns"]);
    const release = await holdBack(page, /\/units\?/);
    await fillIn(page, { Nation: "Brenn" });
    assert.deepEqual(await offered(), [null, null]);
    release();
    for (const unit of ["Iron Horse", "Long Guns"]) await sees(page, unit);
    assert.deepEqual(await offered(), ["Long Guns", "Iron Horse"]);
  });

  it("keeps what they are typing while the battle moves on", async () => {
    const war = await stageWar(stage);
    await war.file();
    const page = await stage.visit("dirk", `${war.path}/battles/1`);
    await press(page, "Reject");
    await fillIn(page, { Reason: "Half a thought" });
    await war.post("bea", "/battles/1/attacks/1/answer", { note: "Wait!" });
    await sees(page, "Wait!");
    assert.equal(await page.getByLabel("Reason").inputValue(), "Half a thought");
  });

  it("is warned before approving what is not sealed, and told what Roll all left and why", async () => {
    const war = await stageWar(stage, { sealed: true });
    await war.file();
    await war.post("ann", "/battles/1/attacks/1/seal", { hash: "a".repeat(64) });
    const page = await stage.visit("dirk", `${war.path}/battles/1`);
    await press(page, "Approve");
    await sees(page.getByRole("dialog"), "Only ann has sealed");
    assert.equal((await war.get("/battles/1/attacks/1")).status, "pending");
    await press(page, "Approve anyway");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await press(page, "Roll all (1)");
    await sees(page.getByRole("dialog"), "It waits for ann to reveal their secret.");
    await press(page, "Close");
    await press(page, "Begin round 1");
    await sees(page.getByRole("dialog"), /1 attack still waits.*moves to round 1/);
    assert.equal((await war.get("/battles/1")).round, 0);
  });

  it("has each judgement shown with its filer and reason, and no blame for a removed player", async () => {
    const war = await stageWar(stage, { sealed: true });
    const judge = (id, verb, body) => war.post("dirk", `/battles/1/attacks/${id}/${verb}`, body);
    await war.file();
    await war.post("bea", "/battles/1/attacks/1/seal", { hash: "b".repeat(64) });
    await judge(1, "approve", { reason: "A fair shot." });
    await stage.api("olga", "DELETE", `${war.path}/members/bea`);
    await judge(1, "reject", { reason: "Bea has left." });
    await war.post("dirk", "/units", {
      nation: "brenn",
      name: "Reserve",
      stats: { class: "artillery", ready: 3 },
    });
    await war.file({ repeat: 3 });
    await judge(2, "approve", { repeat: 2, reason: "Time for two." });

    const page = await stage.visit(null, `${war.path}/battles/1`);
    await sees(page.locator(".remark", { hasText: "Approved as filed by dirk" }), "A fair shot.");
    await sees(page, "The defender’s secret was not revealed.");
    await stage.open(page, `${war.path}/audit`);
    await sees(page.locator(".facts div", { hasText: "Units raised" }), "1");
    for (const [title, told] of [
      ["they amended", /filed by ann.*Time for two.*As filed3 times.*As approved2 times/],
      ["they rejected", /filed by ann.*Bea has left.*secret was not revealed/],
    ]) {
      await page.getByText(title).click();
      await sees(page.locator("details", { hasText: title }), told);
    }
  });

  it("is sent no second answer by a player who opens Answer again, and finds their last in it", async () => {
    const war = await stageWar(stage);
    await war.file();
    const situation = { modifiers: [{ label: "Fog", value: 2 }] };
    await war.post("bea", "/battles/1/attacks/1/answer", { note: "It was foggy.", situation });
    const page = await stage.visit("bea", `${war.path}/battles/1`);
    await press(page, "Answer");
    assert.equal(await page.getByLabel("Your account").inputValue(), "It was foggy.");
    assert.equal(await page.getByLabel("Label", { exact: true }).inputValue(), "Fog");
    await press(page, "Send the answer");
    await sees(page, "Your answer stands as it was.");
    assert.equal((await war.get("/battles/1/attacks/1")).answers.length, 1);
  });

  it("lets a nation join, releases the battle, takes it again, and closes it", async () => {
    const war = await stageWar(stage);
    await war.post("olga", "/nations", { id: "cair", name: "Cair" });
    const page = await stage.visit("dirk", `${war.path}/battles/1`);
    await answerDialog(page, "Let a nation join", { Nation: "Cair", Side: "With Brenn" });
    await sees(page, "Run by the directors");
    await answerDialog(page, "Release");
    await press(page, "Accept and direct");
    await sees(page, "Directed by dirk");
    await answerDialog(page, "Close");
    await sees(page, "Closed");
    assert.deepEqual((await war.get("/battles/1")).sides, [["avar"], ["brenn", "cair"]]);
  });

  it("reviews a unit, and does upkeep for a nation at war", async () => {
    const war = await stageWar(stage);
    const page = await stage.visit("dirk", `${war.path}/units`);
    await follow(page, "Iron Horse");
    await answerDialog(page, "Review", {
      Verdict: "Reclassified",
      Class: "Light tank",
      Reason: "Thin armour.",
    });
    await sees(page, "Thin armour.");
    await answerDialog(page, "Edit", { Ready: 31, Reason: "One repaired." });
    await sees(page, "One repaired.");
    const { stats } = await war.get("/units/tanks");
    assert.deepEqual([stats.class, stats.ready], ["light-tank", 31]);
  });

  it("records a purchase between two nations", async () => {
    const war = await stageWar(stage);
    await war.post("ann", "/technologies", { name: "Radar" });
    await war.post("dirk", "/nations/avar/technologies", { technology: "radar" });
    const page = await stage.visit("dirk", `${war.path}/nations/brenn`);
    await answerDialog(page, "Buy", { Technology: "Radar", Seller: "Avar" });
    await sees(page, "Bought from avar");
  });
});
