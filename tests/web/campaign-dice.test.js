// "Check this roll" for dice that are thrown outside a battle.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { press, sees } from "./support/hands.js";
import { useStage } from "./support/stage.js";
import { stageWar } from "./support/war.js";

const NONCE = "c0ffee";
const RULESET = `ruleset "With harvests"
based on world-story
nation
  gold "Gold": 0 to 9999, default 100, changing
action forage "Forage": 1 attacker
  attacker.nation.gold += d6
`;
const HARVEST = `each turn
  nation.gold += 2d6
  outcome "A fair harvest"
`;

/** Presses the button within `scope`, and gives the verdict with the names of what failed. */
async function check(scope) {
  await scope.getByRole("button", { name: "Check this roll" }).click();
  const verdict = await scope.locator(".verdict").innerText();
  const failed = await scope.locator(".findings .bad strong").allInnerTexts();
  return [verdict, ...failed.map((name) => name.trim())];
}

describe("dice outside a battle", () => {
  const stage = useStage();
  const SOUND = ["This roll checks out"];
  const setRules = (war, ruleset) =>
    stage.api("olga", "PUT", `${war.path}/rules`, { ruleset, reason: "Harvests." });

  it("check out for a director's roll, a player's, and a secret one once it is opened", async () => {
    const war = await stageWar(stage, { battle: "none" });
    await stage.api("olga", "PATCH", war.path, { player_rolls: true });
    const roll = (user, purpose, more) =>
      war.post(user, "/rolls", { formula: "4d6ro1kh3", purpose, nonce: NONCE, ...more });
    await roll("dirk", "Weather");
    const spy = await roll("dirk", "A spy", { secret: true });
    await roll("ann", "Luck");
    const page = await stage.visit("dirk", `${war.path}/rolls`);
    const card = (purpose) => page.locator("li.panel", { hasText: purpose });
    assert.deepEqual(await check(card("Weather")), SOUND);
    await sees(card("Weather"), "the host could have chosen them");
    assert.deepEqual(await check(card("Luck")), SOUND);
    await sees(card("Luck"), "The host could foresee them");
    assert.deepEqual(await card("A spy").getByRole("button").allInnerTexts(), ["Open"]);

    await war.post("dirk", `/rolls/${spy.id}/open`);
    assert.deepEqual(await check(card("A spy")), SOUND);
  });

  it("fail if the page shows another roll than was signed, or the seed is another", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const { id } = await war.post("dirk", "/rolls", { formula: "20d6" });
    const page = await stage.visit(null, null);
    const forge = (address, from, to) =>
      page.route(address, async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: (await response.text()).replace(from, to) });
      });
    await forge(/\/v1\/.*\/rolls\?/, /"faces":\[\d/, '"faces":[7');
    await stage.open(page, `${war.path}/rolls`);
    assert.deepEqual((await check(page)).slice(1), ["This roll."]);

    await page.unrouteAll({ behavior: "wait" });
    await forge(`**/log/${id}`, /"seed":"\w+"/, `"seed":"${"7".repeat(64)}"`);
    await page.reload();
    assert.deepEqual((await check(page)).slice(1, 4), ["Signatures.", "Commitment.", "Faces."]);
  });

  it("check out for an action, and for a turn that follows one without dice", async () => {
    const war = await stageWar(stage, { battle: "none" });
    await setRules(war, RULESET);
    const forage = { action: "forage", attackers: ["tanks"], nonce: NONCE };
    await war.post("ann", "/nations/avar/actions", forage);
    await war.post("dirk", "/turns", { turn: 1 });
    await setRules(war, RULESET + HARVEST);
    await war.post("dirk", "/turns", { turn: 2, nonce: NONCE });

    const page = await stage.visit("dirk", `${war.path}/nations/avar`);
    await press(page, "Roll");
    assert.deepEqual(await check(page.getByRole("dialog")), SOUND);
    await stage.open(page, `${war.path}/turns/2`);
    await sees(page, "A fair harvest");
    assert.deepEqual(await check(page), SOUND);
    await stage.open(page, `${war.path}/turns/1`);
    assert.equal(await page.getByRole("button", { name: "Check this roll" }).count(), 0);
  });
});
