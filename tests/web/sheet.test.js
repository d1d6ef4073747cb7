// Pasting a sheet that was not made for Herald, on a phone.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { fillIn, press, sees, seesHeading } from "./support/hands.js";
import { useStage } from "./support/stage.js";
import { stageWar } from "./support/war.js";

const ON_A_PHONE = { expected: /409|422/, viewport: { width: 375, height: 740 } };

describe("A pasted sheet", () => {
  const stage = useStage();

  async function paste(war, cells) {
    const page = await stage.visit("ann", `${war.path}/nations/avar/sheet`, ON_A_PHONE);
    await fillIn(page, { Cells: cells });
    await press(page, "Preview");
    return page;
  }

  it("is explained a column and a word at a time", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const page = await paste(
      war,
      "Unit\tType\tQty, all\tNotes\nARMY\t\t\t\nHorse\tMBT\t30\tnew\nGulls\tFighters\t\t\n",
    );
    await fillIn(page, {
      "The column “Unit”": "Name",
      "The column “Type”": "Class",
      "The column “Qty, all”": "Ready",
      "The column “Notes”": "Leave it out",
    });
    await press(page, "Preview");
    await sees(page, "Perhaps Main battle tank.");
    await fillIn(page, { "“MBT”, under Class": "Main battle tank" });
    await press(page, "Preview");
    await seesHeading(page, "2 new units, 0 changed, 0 unchanged");
    await sees(page, "By default, Ready: 1");
    await sees(page, "Row 2, a heading: ARMY");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

    await press(page, "Record these units");
    await page.getByRole("link", { name: "Gulls" }).waitFor();
    assert.equal((await war.get("/units/avar-horse")).stats.ready, 30);
  });

  it("shows all of a row's faults at once, and survives a reload", async () => {
    const cells = "name,class,ready\nGulls,,many";
    const page = await paste(await stageWar(stage, { battle: "none" }), cells);
    await sees(page.locator(".fault"), /column ready/);
    await sees(page.locator(".fault"), /column class/);
    await page.reload();
    assert.equal(await page.getByLabel("Cells", { exact: true }).inputValue(), cells);
  });

  it("asks which side of a conflict stands", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const exported = await war.get("/units.csv?nation=avar");
    await stage.api("ann", "PATCH", `${war.path}/units/tanks`, { stats: { ready: 25, out: 5 } });
    const page = await paste(war, exported.replace(",30,", ",40,"));
    await sees(page.locator(".fault"), /changed it to 40.*become 25/);
    await fillIn(page, { "Where both have changed": "Use the sheet’s value" });
    await press(page, "Preview");
    await sees(page, "Ready: 25 → 40");
    await sees(page, /and kept: Out.*: 5/);
    await page.reload();
    assert.match(await page.getByLabel("Cells", { exact: true }).inputValue(), /,40,/);
  });
});
