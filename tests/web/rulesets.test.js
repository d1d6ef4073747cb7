// Writing a ruleset in the console, playing by it, and rolling plain dice.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import {
  answerDialog,
  faultAt,
  fillIn,
  follow,
  press,
  sees,
  seesHeading,
  send,
  valueOf,
} from "./support/hands.js";
import { useStage } from "./support/stage.js";
import { stageWar } from "./support/war.js";

const DUEL = `ruleset "Duel"
unit
  health "Health": 0 to 20, changing
  luck: 0 to 9, default 1
nation
  gold "Gold": 0 to 99, default 50, changing
table blows
  die       | result  | harm
  3 or less | Parried | 0
  4+        | <b>Cut  | 5
action strike "Strike": 1 attacker, 1 defender
  blow = d6
  outcome blows(blow).result
  defender.health -= blows(blow).harm
  attacker.nation.gold -= 1
`;

/** Runs in the page: reads back the form of a sample fight, for each action. */
async function fightsOf({ system, sample }) {
  const module = new URL("console/forms/sample-fight.js", location.href);
  const { bySides, sampleFightField } = await import(module.href);
  return system.actions.map(({ id }) =>
    sampleFightField(system, bySides({ ...sample, action: id })).read(),
  );
}

describe("a ruleset", () => {
  const stage = useStage();
  const refused = { expected: /422/ };

  async function foundDuel(id) {
    await stage.addUser("olga");
    const post = (path, body) => stage.api("olga", "POST", path, body);
    await post("/campaigns", { id, name: id, ruleset: DUEL });
    await post(`/campaigns/${id}/nations`, { id: "avar", name: "Avar" });
    await post(`/campaigns/${id}/units`, {
      nation: "avar",
      name: "Champion",
      stats: { health: 9 },
    });
    return `/campaigns/${id}`;
  }

  async function openDuel(id) {
    const path = await foundDuel(id);
    const post = (user, rest, body = {}) => stage.api(user, "POST", path + rest, body);
    await post("olga", "/directors", { user: "olga" });
    await post("olga", "/nations", { id: "brenn", name: "Brenn" });
    await post("olga", "/units", { nation: "brenn", name: "Rival", stats: { health: 9 } });
    await post("olga", "/battles", { title: "Dawn", sides: [["avar"], ["brenn"]] });
    const { status } = await stage.api(null, "GET", `${path}/battles/1`);
    if (status !== "open") await post("olga", "/battles/1/accept");
    return { path, post };
  }

  it("is marked where it is wrong, tried, and kept, on a phone and without an account", async () => {
    const phone = { ...refused, viewport: { width: 360, height: 740 } };
    const page = await stage.visit(null, "/sandbox/custom", phone);
    await fillIn(page, { Ruleset: DUEL.replace("defender.health", "defender.helth") });
    await sees(page, 'Did you mean "health"?');
    assert.deepEqual(await page.locator(".code-area mark").allTextContents(), ["14", "helth"]);
    await press(page, "Line 14, column 12");
    await page.keyboard.press("Delete");
    await page.keyboard.press("Delete");
    await page.keyboard.type("hea");
    await page.locator(".bars li", { hasText: "<b>Cut" }).getByText("50%").first().waitFor();
    await press(page, "Roll unofficially");
    await sees(page.locator(".explanation"), "blow = d6");
    await sees(page.locator(".costs"), "Gold 50 → 49");
    await page.reload();
    assert.equal(await valueOf(page, "Ruleset"), DUEL);
  });

  it("is opened from a file, and downloaded with a heading changed", async () => {
    const page = await stage.visit(null, "/sandbox/custom");
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      press(page, "Open a file"),
    ]);
    await chooser.setFiles({
      name: "duel.rules",
      mimeType: "text/plain",
      buffer: Buffer.from(DUEL),
    });
    await page.locator(".bars li", { hasText: "Parried" }).first().waitFor();
    await press(page, "Tables");
    await fillIn(page, { "Blows: heading 1": "face" });
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    assert.equal(readFileSync(await download.path(), "utf8"), DUEL.replace("die ", "face"));
  });

  it("of each template has a sample fight, which its form gives back", async () => {
    const page = await stage.visit(null, "/sign-in");
    for (const { ruleset, sample } of (await stage.api(null, "GET", "/rulesets")).items) {
      const system = await stage.api(null, "POST", "/rulesets/check", { ruleset });
      const fights = await page.evaluate(fightsOf, { system, sample });
      const fight = fights.find(({ action }) => action === sample.action);
      const { after } = await stage.api(null, "POST", "/rulesets/resolve", { ...fight, ruleset });
      const ids = [...sample.attackers, ...(sample.defenders ?? [])].map(({ id }) => id);
      assert.deepEqual(Object.keys(after).sort(), ids.sort());
      await stage.api(null, "POST", "/rulesets/resolve", { ...fights.at(-1), ruleset });
    }
  });

  it("from the sandbox founds a campaign, whose forms follow it", async () => {
    await stage.addUser("olga");
    const page = await stage.visit("olga", "/sandbox/custom", refused);
    await fillIn(page, { Ruleset: DUEL });
    await follow(page, "Found a campaign on them");
    await seesHeading(page, "Found a campaign");
    await fillIn(page, { Name: "Duels" });
    await press(page, "Found the campaign");
    await follow(page, "Nations");
    await seesHeading(page, "Nations");
    await answerDialog(page, "Add a nation", { Name: "Avar", Gold: 70 });
    await follow(page, "Avar");
    await follow(page, "Raise a unit");
    await fillIn(page, { Name: "Champion", Health: 12 });
    await press(page, "Raise the unit");
    await sees(page, "Health: 12");
    assert.deepEqual((await stage.api("olga", "GET", "/campaigns/duels/nations/avar")).stats, {
      gold: 70,
    });
    await follow(page, "Rules");
    await page.getByRole("cell", { name: "<b>Cut" }).waitFor();
  });

  it("is changed in a grid, and saved once its changes are seen", async () => {
    const path = await foundDuel("grid");
    const page = await stage.visit("olga", `${path}/rules`);
    await follow(page, "Edit its tables");
    await fillIn(page, { "Blows: harm of 4+": 7 });
    await page.reload();
    await sees(page, "This is your unsent draft.");
    await press(page, "Review and save");
    await sees(page, "1 line added, 1 removed.");
    await sees(page, "It changes no unit and no nation.");
    await send(page, { Reason: "Sharper swords." });
    await sees(page, "The ruleset is in force.");
    assert.equal(
      (await stage.api(null, "GET", `${path}/rules`)).ruleset,
      DUEL.replace("| 5", "| 7"),
    );
  });

  it("says whose stats it drops, and that another owner has changed it", async () => {
    const path = await foundDuel("drop");
    const page = await stage.visit("olga", `${path}/ruleset`, refused);
    await fillIn(page, { Ruleset: DUEL.replace("luck", "guile") });
    await stage.api("olga", "PUT", `${path}/rules`, {
      ruleset: `${DUEL}# Theirs`,
      reason: "Notes.",
    });
    await press(page, "Review and save");
    await sees(page, "changed after you began");
    await sees(page.locator(".diff del"), "# Theirs");
    await sees(page.locator(".costs li", { hasText: "Champion" }), "Luck 1 → None");
    await send(page, { Reason: "Renamed." });
    const [unit] = (await stage.api(null, "GET", `${path}/units`)).items;
    assert.deepEqual(unit.stats, { health: 9, guile: 1 });
  });

  it("gives a campaign under way a treasury", async () => {
    const war = await stageWar(stage);
    const page = await stage.visit("olga", `${war.path}/rules`);
    await follow(page, "Add a ruleset");
    await press(page, "Templates");
    await page.locator(".option", { hasText: "with a treasury" }).click();
    await send(page);
    await press(page, "Review and save");
    await sees(page, "It changes 0 units and 2 nations.");
    await send(page, { Reason: "Money." });
    await seesHeading(page, "Table: Prices");
    assert.equal((await war.get("/nations/avar")).stats.treasury, 1000);
  });

  it("has its attacks filed, rolled and checked, with their cost to a nation", async () => {
    const { path } = await openDuel("fight");
    const page = await stage.visit("olga", `${path}/battles/1/new-attack`);
    for (const name of ["Champion", "Rival"])
      await page.locator(".option", { hasText: name }).click();
    await press(page, "File the attack");
    await press(page, "Roll");
    await sees(page.locator(".costs"), "Gold 50 → 49");
    await press(page, "Check this roll");
    await sees(page, "This roll checks out");
    await stage.open(page, `${path}/battles/1/new-attack`);
    await fillIn(page, { Action: "Roll", Formula: "3d1 + 4" });
    await press(page, "File the attack");
    await press(page, "Roll");
    await sees(page, "3d1 + 4 comes to 7.");
  });

  it("has a mistaken roll's cost given back to the nation, once", async () => {
    const { path, post } = await openDuel("mistake");
    await stage.addUser("dirk");
    await post("olga", "/directors", { user: "dirk" });
    const strike = { action: "strike", attackers: ["avar-champion"], defenders: ["brenn-rival"] };
    for (const id of [1, 2]) {
      await post("olga", "/battles/1/attacks", strike);
      await post("olga", `/battles/1/attacks/${id}/roll`);
    }
    await stage.addUser("bea");
    await stage.api("olga", "PATCH", `${path}/nations/brenn`, { players: ["bea"] });
    await post("bea", "/battles/1/attacks/1/dispute", { reason: "Out of reach." });
    await post("dirk", "/battles/1/attacks/1/verdict", { verdict: "mistaken", reason: "It was." });
    const page = await stage.visit("dirk", `${path}/battles/1/attacks/1`);
    await press(page, "Take back its changes");
    await sees(page, "The roll took it from 50 to 49. It is now 48.");
    await send(page);
    assert.equal((await stage.api(null, "GET", `${path}/nations/avar`)).stats.gold, 49);
    await press(page, "Take back its changes");
    await sees(page, /Corrected already:.*Avar/);
  });

  it("is not needed for a plain roll and its odds", async () => {
    const page = await stage.visit(null, "/", refused);
    await follow(page, "Dice");
    await fillIn(page, { Formula: "5d10>=7" });
    await press(page, "Roll unofficially");
    assert.match(await faultAt(page, "Formula"), /At character \d.*5d10cs>=7/);
    await press(page, "4d6kh3");
    await sees(page, "12.2 on average");
    await press(page, "Roll unofficially");
    await page.locator(".dice-total").waitFor();
    assert.equal(await page.locator(".die").count(), 4);
    assert.equal(await page.locator(".die.uncounted").count(), 1);
  });
});
