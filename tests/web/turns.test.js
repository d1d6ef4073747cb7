// The war between battles, in the console: prices, requests, repairs and the end of a turn.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  answerDialog,
  clipboard,
  fillIn,
  follow,
  press,
  sees,
  seesHeading,
  send,
} from "./support/hands.js";
import { useStage } from "./support/stage.js";
import { stageWar } from "./support/war.js";

const RULESET = `ruleset "With money"
based on world-story
nation
  gold "Gold": 0 to 9999, default 100, changing
each turn
  nation.gold += 25
on raise
  require nation.gold >= 2 * unit.ready, "The treasury is too low."
  nation.gold -= 2 * unit.ready
on research
  nation.gold -= 10
action repair "Repair": 1 to 2 attackers
  for u in attackers
    u.nation.gold -= u.damaged
    u.ready += u.damaged
    u.damaged = 0
  end
action forage "Forage": 1 attacker
  attacker.nation.gold += d6
`;

describe("between battles", () => {
  const stage = useStage();
  const refused = { expected: /409|422/ };

  async function stageEconomy(upkeep = "requests") {
    const war = await stageWar(stage, { battle: "none" });
    await stage.api("olga", "PUT", `${war.path}/rules`, { ruleset: RULESET, reason: "Money." });
    await stage.api("olga", "PATCH", war.path, { upkeep });
    const raise = (user, name, stats, more) =>
      war.post(user, "/units", {
        nation: "avar",
        name,
        stats: { class: "infantry", ...stats },
        ...more,
      });
    return { ...war, raise, gold: async () => (await war.get("/nations/avar")).stats.gold };
  }

  it("a player sees a unit's price and asks for it, and a director approves it", async () => {
    const war = await stageEconomy();
    const ann = await stage.visit("ann", `${war.path}/nations/avar/new-unit`, refused);
    await fillIn(ann, { Class: "Infantry", Ready: 60 });
    await sees(ann, "The treasury is too low.");
    await fillIn(ann, { Ready: 20, Name: "Levy" });
    await sees(ann, "Gold 100 → 60");
    assert.equal(await ann.getByLabel("Free").count(), 0);
    await press(ann, "Ask for the unit");
    await sees(ann, "Your request now waits for a director.");
    await seesHeading(ann, "Waiting for a director");

    const dirk = await stage.visit("dirk", "/inbox");
    const item = dirk.locator(".summons", { hasText: "Levy" });
    await sees(item, "Gold 100 → 60");
    await press(item, "Approve");
    await ann.getByRole("link", { name: "Levy" }).waitFor();
    assert.equal(await war.gold(), 60);
  });

  it("a player asks for a sheet of units, withdraws it, and finishes the turn from the inbox", async () => {
    const war = await stageEconomy();
    const ann = await stage.visit("ann", `${war.path}/nations/avar/sheet`);
    await fillIn(ann, { Cells: "name,class,ready\nLevy,infantry,5" });
    await press(ann, "Preview");
    await sees(ann, "This sheet becomes one request.");
    await press(ann, "Ask for these units");
    await answerDialog(ann, "Withdraw", { Reason: "Too dear." });
    assert.equal((await war.get("/requests/1")).status, "withdrawn");

    await stage.open(ann, "/inbox");
    const item = ann.locator(".summons", { has: ann.locator(`a[href="#${war.path}/turns"]`) });
    await press(item, "Say that Avar is ready");
    await item.waitFor({ state: "detached" });
    assert.deepEqual((await war.get("/turns/current")).ready, ["avar"]);
  });

  it("requests approved together cannot spend the same gold", async () => {
    const war = await stageEconomy();
    for (const name of ["First", "Second", "Third"]) await war.raise("ann", name, { ready: 30 });
    const dirk = await stage.visit("dirk", `${war.path}/turns`);
    await press(dirk, "Approve requests together");
    await dirk.locator("dialog").getByRole("checkbox").first().uncheck();
    await send(dirk);
    await sees(dirk, "1 request approved. 1 could not be: The treasury is too low.");
    const { items } = await war.get("/requests");
    assert.deepEqual(
      items.map(({ status }) => status),
      ["pending", "approved", "pending"],
    );
    await answerDialog(dirk, "Reject", { Reason: "Next turn." });
    const ann = await stage.visit("ann", `${war.path}/nations/avar`);
    await ann.getByText("lately settled").click();
    await sees(ann, "dirk: Next turn.");
  });

  it("more units are repaired at once than one action takes", async () => {
    const war = await stageEconomy();
    for (const name of ["A", "B", "C"])
      await war.raise("dirk", name, { ready: 1, damaged: 4 }, { free: true });
    const ann = await stage.visit("ann", `${war.path}/nations/avar`);
    await follow(ann, "Repair");
    await fillIn(ann, { "Find units": "damaged" });
    await press(ann, "Tick all shown");
    await sees(ann, "3 of 4 ticked");
    await sees(ann, "Gold 100 → 88");
    await press(ann, "Ask for it");
    await sees(ann, "Repair, for 3 units, now waits for a director.");
    const dirk = await stage.visit("dirk", "/inbox");
    await press(dirk, "Approve all 2 actions of Avar");
    await sees(dirk, "2 actions approved.");
    assert.equal(await war.gold(), 88);
  });

  it("an action with dice shows its odds, and then its roll", async () => {
    const war = await stageEconomy();
    await war.post("ann", "/nations/avar/actions", { action: "forage", attackers: ["tanks"] });
    const dirk = await stage.visit("dirk", `${war.path}/nations/avar`);
    await dirk.getByText("It throws dice").click();
    await sees(dirk, "Avar: gold afterwards, 103.5 on average");
    await press(dirk, "Roll");
    await dirk.locator("dialog .die").waitFor();
    await sees(dirk.locator("dialog"), `Gold 100 → ${await war.gold()}`);
  });

  it("a director sees who is not ready, ends the turn, and copies its report", async () => {
    const war = await stageEconomy("players");
    const dirk = await stage.visit("dirk", `${war.path}/turns`, { timezoneId: "Asia/Tokyo" });
    const ann = await stage.visit("ann", `${war.path}/nations/avar`);
    await sees(ann, "Gold 100 → 125");
    await press(ann, "Say that Avar is ready");
    await seesHeading(dirk, "1 of 2 ready");
    await press(dirk, "End the turn");
    await sees(dirk, "Not ready: Brenn.");
    await send(dirk, { "Deadline of the next turn": "2099-03-08T18:00", Note: "Winter comes." });
    await press(dirk, "Copy the report");
    await sees(dirk, "on the clipboard");
    assert.match(await clipboard(dirk), /Winter comes\./);
    assert.equal((await war.get("/turns/current")).deadline, "2099-03-08T09:00:00Z");
    await ann.getByRole("img", { name: "Gold by turn. Avar: 125, 125" }).waitFor();
    await stage.open(ann, `${war.path}/log`);
    await sees(ann, "dirk ended turn 1.");
  });

  it("an owner sets stats with a reason, waives a price, and revokes research", async () => {
    const war = await stageEconomy("players");
    await war.post("ann", "/technologies", { id: "radar", name: "Radar" });
    const olga = await stage.visit("olga", `${war.path}/nations/avar`);
    await answerDialog(olga, "Set the stats", { Gold: 70, Reason: "A flood." });
    await sees(olga, "Gold 70 → 95");
    await press(olga, "Research");
    await fillIn(olga.locator("dialog"), { Technology: "Radar" });
    await sees(olga, "Gold 70 → 60");
    await fillIn(olga.locator("dialog"), { Free: true });
    await sees(olga.locator("dialog"), "Nothing.");
    await send(olga);
    await answerDialog(olga, "Revoke Radar", { Reason: "A slip." });
    await sees(olga, "None yet.");
    assert.equal(await war.gold(), 70);
  });

  it("the inbox tells of a near deadline, of secret orders, and of a dispute", async () => {
    const war = await stageWar(stage);
    const deadline = new Date(Date.now() + 60 * 60 * 1000).toISOString().replace(/\.\d+/, "");
    await war.post("olga", "/directors", { user: "olga" });
    await war.post("dirk", "/battles/1/rounds", { deadline });
    await war.roll();
    await war.post("bea", "/battles/1/attacks/1/dispute", { reason: "They were dug in." });
    await sees(await stage.visit("olga", "/inbox"), "Disputed");
    await sees(
      await stage.visit("bea", "/inbox"),
      "Brenn has neither given orders nor passed in round 1.",
    );
    await war.post("bea", "/battles/1/orders", { text: "Long Guns -> Iron Horse", secret: true });
    await war.post("ann", "/battles/1/orders", { text: "Iron Horse -> Long Guns", secret: true });
    await sees(await stage.visit("dirk", "/inbox"), "The secret orders of round 1 wait for you");
  });

  it("a campaign that uses none of it is shown none of it", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const ann = await stage.visit("ann", `${war.path}/nations/avar`);
    assert.doesNotMatch(await ann.locator("main").innerText(), /turn|stats|waiting/i);
  });
});
