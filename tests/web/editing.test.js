// An edit records what its user changed, and no more.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { answerDialog, faultAt, fillIn, press, sees, send } from "./support/hands.js";
import { useStage } from "./support/stage.js";
import { stageWar } from "./support/war.js";

describe("an edit", () => {
  const stage = useStage();
  const patch = (war, rest, body) => stage.api("olga", "PATCH", war.path + rest, body);

  async function editing(user, rest, opener, options) {
    const war = await stageWar(stage, { battle: "none" });
    const page = await stage.visit(user, war.path + rest, options);
    await press(page, opener);
    await page.locator("dialog[open]").waitFor();
    return { war, page };
  }

  it("of a nation's rating keeps a player who joined meanwhile", async () => {
    const { war, page } = await editing("olga", "/nations/avar", "Edit");
    await patch(war, "/nations/avar", { players: ["bea"] });
    await send(page, { "Rating adjustment": 3 });
    const { players, science_adjustment: adjustment } = await war.get("/nations/avar");
    assert.deepEqual([players, adjustment], [["bea"], 3]);
  });

  it("of a campaign's name leaves it private, even if it became so just before the write", async () => {
    const { war, page } = await editing("olga", "/council", "Settings", { expected: /412/ });
    const revisions = [];
    await page.route(`**/v1${war.path}`, async (route) => {
      if (
        route.request().method() === "PATCH" &&
        revisions.push(route.request().headers()["if-match"]) === 1
      )
        await patch(war, "", { visibility: "private" });
      await route.continue();
    });
    await send(page, { Name: "The Long War" });
    const { name, visibility } = await war.get("");
    assert.deepEqual([name, visibility], ["The Long War", "private"]);
    assert.equal(new Set(revisions).size, 2);
  });

  it("shows both values if another changed the same thing, and then takes the user's word", async () => {
    const { war, page } = await editing("ann", "/units/tanks", "Edit");
    await patch(war, "/units/tanks", { stats: { class: "bomber", ready: 22 } });
    await fillIn(page, { Class: "Fighter" });
    await press(page, "Save");
    assert.match(await faultAt(page, "Class"), /to “Bomber”.*You have “Fighter”/);
    assert.equal((await war.get("/units/tanks")).stats.class, "bomber");
    await send(page, { Class: "Main battle tank" });
    const { stats } = await war.get("/units/tanks");
    assert.deepEqual([stats.class, stats.ready], ["main-battle-tank", 22]);
  });

  it("is recorded once if its reply is lost, and not at all if it changes nothing", async () => {
    const { war, page } = await editing("olga", "/council", "Settings", { expected: /ERR_FAILED/ });
    await send(page);
    await press(page, "Settings");
    let lost = 0;
    await page.route(`**/v1${war.path}`, (route) =>
      route.request().method() === "PATCH" && !lost++
        ? route.fetch().then(() => route.abort())
        : route.continue(),
    );
    await fillIn(page, { Name: "Renamed" });
    await press(page, "Save");
    await sees(page, "Herald did not answer.");
    await send(page);
    assert.equal((await war.get("/log?type=campaign.updated")).items.length, 1);
  });

  it("leaves a unit the class shown when it comes off the technology that granted it", async () => {
    const war = await stageWar(stage, { battle: "none" });
    await war.post("ann", "/technologies", { name: "Wings", grants: { class: "bomber" } });
    await war.post("ann", "/nations/avar/technologies", { technology: "wings" });
    await patch(war, "/units/tanks", { technology: "wings" });
    const page = await stage.visit("ann", `${war.path}/nations/avar/new-unit`);
    await fillIn(page, { Name: "Owls", "Built on": "Wings" });
    await press(page, "Raise the unit");
    await sees(page, "Owls is raised.");
    await war.post("ann", "/units", {
      id: "bats",
      nation: "avar",
      name: "Bats",
      technology: "wings",
      stats: {},
    });
    for (const id of ["tanks", "avar-owls", "bats"]) {
      await stage.open(page, `${war.path}/units/${id}`);
      await answerDialog(page, "Edit", { "Built on": "No technology" });
      const { technology, stats } = await war.get(`/units/${id}`);
      assert.deepEqual([technology, stats.class], [null, "bomber"]);
    }
  });

  it("is not recorded under a name that another tab has signed in with", async () => {
    const { war, page } = await editing("ann", "/units/tanks", "Edit");
    await fillIn(page, { Name: "Ann's secret" });
    const tab = await page.context().newPage();
    await stage.open(tab, "/sign-in");
    await tab.getByText("I have a token instead").click();
    await fillIn(tab, { Token: stage.tokens.get("olga") });
    await press(tab, "Use the token");
    await page.locator("dialog").waitFor({ state: "detached" });
    await page.getByRole("link", { name: "olga", exact: true }).waitFor();
    await page.getByRole("link", { name: "ann", exact: true }).waitFor({ state: "detached" });
    await stage.open(tab, `${war.path}/units/tanks`);
    await answerDialog(tab, "Edit", { Ready: 5 });
    const [{ entry }] = (await war.get("/log?type=unit.edited")).items;
    assert.deepEqual([entry.actor, entry.data], ["olga", { unit: "tanks", stats: { ready: 5 } }]);
  });
});
