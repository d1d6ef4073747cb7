// A player's path through the console.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { answerDialog, fillIn, follow, press, sees, seesHeading } from "./support/hands.js";
import { useStage } from "./support/stage.js";
import { stageWar } from "./support/war.js";

describe("a player", () => {
  const stage = useStage();

  async function chooseUnits(war, options) {
    const page = await stage.visit("ann", `${war.path}/battles/1/new-attack`, options);
    await page.getByLabel("Iron Horse").check();
    await page.getByLabel("Long Guns").check();
    return page;
  }

  it("researches a technology, sees it in the rating, and sells it", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const page = await stage.visit("ann", `${war.path}/technologies`);
    await answerDialog(page, "Add a technology", { Name: "Radar" });
    await stage.open(page, `${war.path}/nations/avar`);
    await answerDialog(page, "Research", { Technology: "Radar" });
    await page.getByRole("row", { name: "Radar +7" }).waitFor();
    await page.getByRole("row", { name: "Rating 7" }).waitFor();
    await answerDialog(page, "Sell", { Buyer: "Brenn" });
    await stage.open(page, `${war.path}/nations/brenn`);
    await sees(page, "Bought from Avar · fights at 7");
  });

  it("raises a unit by form, and edits it", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const page = await stage.visit("ann", `${war.path}/nations/avar`);
    await follow(page, "Raise a unit");
    await fillIn(page, { Name: "Kestrels", Class: "Fighter", Ready: 6 });
    await press(page, "Raise the unit");
    await follow(page, "Kestrels");
    await answerDialog(page, "Edit", { Ready: 9 });
    await sees(page.locator(".log-line", { hasText: "ann edited" }), "Ready: 6 → 9");
    const [{ entry }] = (await war.get("/log?type=unit.edited")).items;
    assert.deepEqual(entry.data, { unit: "avar-kestrels", stats: { ready: 9 } });
  });

  it("pastes cells, is told which is wrong, and records only after a preview", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const page = await stage.visit("ann", `${war.path}/nations/avar/sheet`, { expected: /422/ });
    await fillIn(page, { Cells: "name\tclass\tready\nGulls\tfigter\t4\n" });
    await press(page, "Preview");
    await sees(page, "“figter”, under Class");
    await sees(page, "Perhaps Fighter.");
    await fillIn(page, { Cells: "name\tclass\tready\nGulls\tfighter\t4\nOwls\tbomber\t2\n" });
    await press(page, "Preview");
    await seesHeading(page, "2 new units, 0 changed, 0 unchanged");
    assert.equal((await war.get("/units?nation=avar")).items.length, 1);
    await press(page, "Record these units");
    await page.getByRole("link", { name: "Owls" }).waitFor();
  });

  it("requests a battle", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const page = await stage.visit("ann", war.path);
    await follow(page, "Request a battle");
    await fillIn(page, { Title: "The salt flats", Sealed: true });
    await page.getByLabel("Nation", { exact: true }).last().selectOption("brenn");
    await press(page, "Request the battle");
    await sees(page, "Waiting for a Battle Director");
    const { sides, sealed } = await war.get("/battles/1");
    assert.deepEqual({ sides, sealed }, { sides: [["avar"], ["brenn"]], sealed: true });
  });

  it("sees the odds follow each choice, and files with a nonce and the commitment", async () => {
    const war = await stageWar(stage);
    const { next_commitment: commitment } = await war.get("/battles/1");
    const page = await chooseUnits(war);
    // Two dice less 2 come to 5 or under 21 times in 36; less 1, 15 times.
    await sees(page.locator(".bars li", { hasText: "Destroyed" }), "58.3%");
    await press(page, "Add to modifiers");
    await fillIn(page, { Label: "Smoke", Value: 1 });
    await sees(page.locator(".bars li", { hasText: "Destroyed" }), "41.7%");
    const filing = page.waitForRequest(/attacks$/);
    await press(page, "File the attack");
    await sees(page, "Smoke +1");
    const sent = (await filing).postDataJSON();
    assert.match(sent.nonce, /^[0-9a-f]{64}$/);
    assert.equal(sent.commitment, commitment);
  });

  it("asks for plain dice in a scene, and sees the odds of each total", async () => {
    const war = await stageWar(stage, { battle: "none" });
    await war.post("ann", "/battles", { title: "The parley" });
    await war.post("dirk", "/battles/1/accept");
    const page = await stage.visit("ann", `${war.path}/battles/1/new-attack`);
    await fillIn(page, { Dice: 2, Sides: 2 });
    await page.getByRole("img", { name: "2: 25%, 3: 50%, 4: 25%" }).waitFor();
    await press(page, "File the attack");
    await seesHeading(page, "Plain dice");
  });

  it("files nothing by pressing Enter in a search for a unit", async () => {
    const war = await stageWar(stage);
    await war.post(
      "dirk",
      "/units?nation=brenn",
      `name,class\n${[..."abcdefghi"].map((letter) => `Wing ${letter},fighter`).join("\n")}`,
    );
    const page = await chooseUnits(war);
    await page.getByRole("searchbox").fill("wing a");
    await page.keyboard.press("Enter");
    await page.getByLabel("Wing a").check();
    await press(page, "File the attack");
    await sees(page, "Filed by ann");
    assert.deepEqual(
      (await war.get("/battles/1/attacks")).items.map(({ defenders }) => defenders),
      [["brenn-wing-a"]],
    );
  });

  it("is told that an edit cannot change what a technology grants", async () => {
    const war = await stageWar(stage, { battle: "none" });
    await war.post("ann", "/technologies", { name: "Wings", grants: { class: "bomber" } });
    await war.post("ann", "/nations/avar/technologies", { technology: "wings" });
    await stage.api("ann", "PATCH", `${war.path}/units/tanks`, { technology: "wings" });
    const page = await stage.visit("ann", `${war.path}/units/tanks`);
    await press(page, "Edit");
    await fillIn(page, { Class: "Fighter" });
    await press(page, "Save");
    await sees(page.locator(".fault"), "Wings grants this.");
  });

  it("files once on a double press", async () => {
    const war = await stageWar(stage);
    const page = await chooseUnits(war);
    await page.getByRole("button", { name: "File the attack" }).dblclick();
    await sees(page, "Filed by ann");
    assert.equal((await war.get("/battles/1")).attack_count, 1);
  });

  it("files once when the reply is lost and they press again", async () => {
    const war = await stageWar(stage);
    const page = await chooseUnits(war, { expected: /ERR_FAILED/ });
    await page.route(/attacks$/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await press(page, "File the attack");
    await sees(page, "Herald did not answer.");
    assert.equal((await war.get("/battles/1")).attack_count, 1);
    await press(page, "File the attack");
    await sees(page, "Filed by ann");
    assert.equal((await war.get("/battles/1")).attack_count, 1);
  });

  it("answers an attack from the inbox, with no button that is the director's", async () => {
    const war = await stageWar(stage);
    await war.file();
    const page = await stage.visit("bea", "/inbox");
    const card = page.locator(".summons", { has: page.locator(`a[href^="#${war.path}/"]`) });
    assert.deepEqual(await card.getByRole("button").allTextContents(), ["Answer"]);
    await page.getByRole("link", { name: /^Inbox \d$/ }).waitFor();
    await press(card, "Answer");
    await fillIn(page, { "Your account": "We had moved by then." });
    await press(page, "Send the answer");
    await sees(card, "We had moved by then.");
  });

  it("seals and reveals with one press each, across a reload, for a roll that checks out as sealed", async () => {
    const war = await stageWar(stage, { sealed: true });
    await war.file();
    const pages = await Promise.all(
      ["ann", "bea"].map((user) => stage.visit(user, `${war.path}/battles/1/attacks/1`)),
    );
    for (const page of pages) await press(page, "Seal");
    await sees(pages[0], "bea has sealed");
    await sees(pages[0], "ann has sealed");
    await war.post("dirk", "/battles/1/attacks/1/approve");
    await pages[0].reload();
    for (const page of pages) await press(page, "Reveal");
    for (const user of ["ann", "bea"]) await sees(pages[0], `${user} has sealed and revealed`);
    assert.equal((await war.post("dirk", "/battles/1/attacks/1/roll")).assurance, "sealed");
    await press(pages[0], "Check this roll");
    await sees(pages[0], "Nobody, the host included, could foresee");
  });

  it("reveals from another device, with the secret that the first one shows", async () => {
    const war = await stageWar(stage, { sealed: true });
    await war.file();
    const first = await stage.visit("ann", `${war.path}/battles/1/attacks/1`);
    await press(first, "Seal");
    await first.getByText("Your secret").click();
    const secret = await first.locator("article code").innerText();
    await war.post("dirk", "/battles/1/attacks/1/approve");
    await answerDialog(await stage.visit("ann", `${war.path}/battles/1/attacks/1`), "Reveal", {
      Secret: secret,
    });
    await sees(first, "ann has sealed and revealed");
  });

  it("seals nothing if the browser will not keep the secret", async () => {
    const war = await stageWar(stage, { sealed: true });
    await war.file();
    const page = await stage.visit("ann", `${war.path}/battles/1/attacks/1`);
    await page.evaluate(
      () =>
        void (Storage.prototype.setItem = () => {
          throw new DOMException("Full", "QuotaExceededError");
        }),
    );
    await press(page, "Seal");
    await sees(page, "nothing was sealed");
    assert.deepEqual((await war.get("/battles/1/attacks/1")).seals, []);
  });
});
