// Every rule system through the console, on the demo's wars.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { fillIn, press, sees, seesHeading } from "./support/hands.js";
import { useStage } from "./support/stage.js";

const SYSTEMS = ["world-story", "advantage", "mass-combat", "skirmish", "brigade"];

/** Runs in the page: draws each schema's form with a value in it, and reads it back. */
async function readBack(cases) {
  const { schemaField } = await import(new URL("console/forms/schema.js", location.href).href);
  return cases.map(({ schema, value, units }) => {
    const field = schemaField(schema, value, { label: "", units, required: true });
    for (let folds; (folds = field.node.querySelectorAll("details:not([open])")).length;) {
      for (const fold of folds) {
        fold.open = true;
        fold.dispatchEvent(new Event("toggle"));
      }
    }
    const faults = field.check().map(({ detail }) => detail);
    return faults.length ? faults : (field.read() ?? {});
  });
}

describe("the demo", () => {
  const stage = useStage({ flags: ["--demo"] });

  it("prints a link that signs in each role", async () => {
    const links = [...stage.daemon.stdout.matchAll(/as (\S+) +(http\S+\/#\/sign-in\/\S+)/g)];
    assert.deepEqual(
      links.map((link) => link[1]),
      ["owner", "director", "player-one", "player-two"],
    );
    const page = await stage.visit(null);
    for (const [, user, url] of links) {
      await page.goto(url);
      await page.getByRole("link", { name: user, exact: true }).waitFor();
      await seesHeading(page, "Yours");
    }
  });

  it("keeps an order's situation while another action is looked at", async () => {
    const { campaign } = await stage.api(null, "GET", "/systems/brigade/demo");
    const page = await stage.visit("director", `/campaigns/${campaign.id}/battles/1/new-attack`);
    await fillIn(page, { Action: "Battle", "Defensive rating": 3 });
    for (const Action of ["Rest", "Battle"]) await fillIn(page, { Action });
    assert.equal(await page.getByLabel("Defensive rating").inputValue(), "3");
  });

  for (const id of SYSTEMS) {
    const sample = () =>
      Promise.all(
        [`/systems/${id}`, `/systems/${id}/demo`].map((path) => stage.api(null, "GET", path)),
      );

    it(`in ${id}, an attack is filed, rolled and checked`, async () => {
      const [system, demo] = await sample();
      const path = `/campaigns/${demo.campaign.id}/battles/1`;
      const [{ action, attackers, defenders }] = demo.attacks
        .filter((attack) => attack.defenders?.length)
        .slice(-1);
      const unit = (unitId) => demo.units.find((one) => one.id === unitId);
      const page = await stage.visit("director", `${path}/new-attack`);
      await fillIn(page, { Action: system.actions.find((one) => one.id === action).title });
      await page
        .getByLabel("Nation", { exact: true })
        .first()
        .selectOption(unit(attackers[0]).nation);
      for (const one of [...attackers, ...defenders])
        await page
          .locator(".option", { has: page.getByText(unit(one).name, { exact: true }) })
          .click();
      await press(page, "File the attack");
      await press(page, "Roll");
      await press(page, "Check this roll");
      await sees(page, "This roll checks out");
      const { result } = await stage.api(null, "GET", new URL(page.url()).hash.slice(1));
      await sees(page, result.exchanges[0].summary);
    });

    it(`in ${id}, the sandbox gives odds and an unofficial result`, async () => {
      const page = await stage.visit(null, `/sandbox/${id}`);
      await page.locator(".odds .bars").first().waitFor();
      await press(page, "Roll unofficially");
      await seesHeading(page, "Unofficial result");
      assert.ok(await page.locator(".unofficial .outcome").count());
    });

    it(`in ${id}, forms give back the tables, stats and situations that they are drawn with`, async () => {
      const [system, demo] = await sample();
      const units = (await stage.api(null, "GET", `/campaigns/${demo.campaign.id}/units`)).items;
      const cases = [
        { schema: system.tables_schema, value: system.tables },
        ...units.map(({ stats }) => ({ schema: system.stats, value: stats })),
        ...demo.attacks.map(({ action, situation = {} }) => ({
          schema: system.actions.find((one) => one.id === action).situation,
          value: situation,
          units: units.map((one) => ({ value: one.id, label: one.name })),
        })),
      ];
      const page = await stage.visit(null, "/sign-in");
      assert.deepEqual(
        await page.evaluate(readBack, cases),
        cases.map(({ value }) => value),
      );
    });
  }
});
