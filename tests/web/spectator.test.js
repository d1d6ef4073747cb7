// What anyone can do, signed out.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { follow, press, sees, seesHeading } from "./support/hands.js";
import { useStage } from "./support/stage.js";
import { stageWar } from "./support/war.js";

const facesOn = (scope) =>
  scope
    .locator(".die")
    .evaluateAll((dice) => dice.map((die) => die.querySelectorAll(".pip").length));
const facesOf = ({ result }) =>
  result.exchanges.flatMap(({ throws }) => throws.flatMap(({ faces }) => faces));

describe("a spectator", () => {
  const stage = useStage();

  it("browses to a battle, and sees a second browser's roll live, with its dice and the new strength", async () => {
    const war = await stageWar(stage);
    await war.file({ repeat: 2, situation: { modifiers: [{ label: "Point blank", value: -20 }] } });
    const page = await stage.visit(null, "/");
    await follow(page, "War 1");
    await follow(page, "The ford");
    await sees(page, "Live");
    assert.equal(await page.getByRole("button", { name: "Roll" }).count(), 0);
    await press(await stage.visit("dirk", `${war.path}/battles/1`), "Roll");
    await sees(page.locator(".legend"), "28 of 30");
    await sees(page, "rolled by dirk");
    assert.deepEqual(await facesOn(page), facesOf(await war.get("/battles/1/attacks/1")));
    await page.getByText("How it adds up").first().click();
    await page.getByRole("row", { name: "Point blank −20" }).waitFor();
  });

  it("misses nothing while the stream is down", async () => {
    const war = await stageWar(stage);
    const page = await stage.visit(null, null, { expected: /ERR_FAILED/ });
    await page.route(/\/events\?/, (route) => route.abort());
    await stage.open(page, `${war.path}/battles/1`);
    await sees(page, "Reconnecting");
    await war.roll();
    await page.unroute(/\/events\?/);
    await sees(page, "rolled by dirk");
  });

  it("follows a private battle as a member, from the head, with the token in a header alone", async () => {
    const war = await stageWar(stage, { visibility: "private" });
    const { entries, head } = await war.get("");
    const page = await stage.visit("bea");
    const [stream] = await Promise.all([
      page.waitForRequest(/\/events\?/),
      stage.open(page, `${war.path}/battles/1`),
    ]);
    assert.deepEqual(Object.fromEntries(new URL(stream.url()).searchParams), {
      after: String(entries),
      head,
    });
    await war.roll();
    await sees(page, "rolled by dirk");
  });

  it("opens a report's link on that very roll", async () => {
    const war = await stageWar(stage);
    await war.roll();
    const attack = await war.roll({ repeat: 3 });
    await war.roll();
    const page = await stage.visit(
      null,
      (await war.get("/battles/1/attacks/2/report?format=text")).match(/http\S+#(\S+\d)/)[1],
    );
    assert.deepEqual(await facesOn(page), facesOf(attack));
  });

  it("pages through a long battle", async () => {
    const war = await stageWar(stage);
    for (let filed = 0; filed < 11; filed++) await war.file();
    const page = await stage.visit(null, `${war.path}/battles/1`);
    assert.equal(await page.getByRole("article").count(), 10);
    await press(page, "Show more");
    await page.getByRole("article", { name: "Attack 1", exact: true }).waitFor();
  });

  it("sees a director's faces plotted against chance", async () => {
    const war = await stageWar(stage);
    const faces = facesOf(await war.roll({ repeat: 20 }));
    const page = await stage.visit(null, `${war.path}/audit`);
    const told = await page.locator(".faces svg").first().getAttribute("aria-label");
    assert.deepEqual(
      [...told.matchAll(/: (\d+) time/g)].map((match) => Number(match[1])),
      [1, 2, 3, 4, 5, 6].map((face) => faces.filter((one) => one === face).length),
    );
  });

  it("is shown a sandbox unit's bad stat beside that stat, even if it was folded away", async () => {
    const page = await stage.visit(null, "/sandbox", { expected: /422/ });
    await page.getByText("Change the sample units").click();
    await page.locator("summary", { hasText: "Cape Battery" }).click();
    await page.getByLabel("Ready", { exact: true }).fill("-1");
    await page.getByText("Change the sample units").click();
    await press(page, "Roll unofficially");
    await page
      .locator(".field", { has: page.getByLabel("Ready", { exact: true }) })
      .locator(".fault")
      .waitFor();
  });

  it("reads names, and not ids, in the log and over a nation's battles", async () => {
    const war = await stageWar(stage);
    await war.post("ann", "/technologies", { id: "t1", name: "Radar" });
    await war.post("dirk", "/nations/avar/technologies", { technology: "t1" });
    await war.post("dirk", "/units/guns/reviews", { verdict: "upheld", reason: "Sound." });
    const page = await stage.visit(null, `${war.path}/log`);
    await sees(page, "dirk researched Radar for Avar.");
    await sees(page, "dirk reviewed Long Guns: upheld.");
    await stage.open(page, `${war.path}/battles?nation=brenn`);
    await page.getByText("Of Brenn", { exact: true }).waitFor();
  });

  it("downloads the units that the filter shows", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const spare = {
      id: "old",
      nation: "avar",
      name: "Old Guard",
      stats: { class: "artillery", ready: 1 },
    };
    await war.post("ann", "/units", spare);
    await stage.api("ann", "PATCH", `${war.path}/units/old`, { retired: true });
    const page = await stage.visit(null, `${war.path}/units?nation=avar&status=active`);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Download as a spreadsheet"),
    ]);
    const sheet = readFileSync(await download.path(), "utf8");
    assert.deepEqual(sheet.match(/Iron Horse|Long Guns|Old Guard/g), ["Iron Horse"]);
  });

  it("is told when an address leads nowhere", async () => {
    await seesHeading(await stage.visit(null, "/campaigns/../me"), "Not in the record");
  });
});
