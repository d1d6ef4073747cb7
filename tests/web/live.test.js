// Pages that are left open: each stays true, and none disturbs its reader.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fillIn, press, sees, seesHeading } from "./support/hands.js";
import { useStage } from "./support/stage.js";
import { stageWar } from "./support/war.js";

const card = (page, id) => page.getByRole("article", { name: `Attack ${id}`, exact: true });
const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const gone = (locator) => locator.waitFor({ state: "detached" });
/** Skips to the inbox's next poll, and past the moment for which a changed button is held back. */
const skipAhead = (page) => page.clock.fastForward(4000);

describe("a page that is left open", () => {
  const stage = useStage({ flags: ["--webhook-hosts", "127.0.0.1"] });

  it("follows the inbox and its count, and keeps what was rolled there", async () => {
    const war = await stageWar(stage);
    const page = await stage.visit("dirk", "/inbox", { clock: true });
    await sees(page, "Nothing waits for you");
    await war.file();
    await war.file();
    await skipAhead(page);
    await sees(page.locator(".tally"), "2");
    await card(page, 1).waitFor();
    await skipAhead(page);
    await press(card(page, 1), "Roll");
    await sees(card(page, 1), "rolled by dirk");
    await war.post("ann", "/battles/1/attacks/2/withdraw", { reason: "A slip." });
    await skipAhead(page);
    await gone(card(page, 2));
    await page.locator(".tally:empty").waitFor({ state: "attached" });
    await button(card(page, 1), "Copy the post").waitFor();
  });

  it("brings a failing webhook to its owner's inbox", async (test) => {
    const channel = createServer((_, response) => response.writeHead(404).end());
    await once(channel.listen(0, "127.0.0.1"), "listening");
    test.after(() => channel.close());
    const war = await stageWar(stage);
    const url = `http://127.0.0.1:${channel.address().port}/api/webhooks/1/token`;
    await war.post("olga", "/webhooks", { url });
    const page = await stage.visit("olga", "/inbox", { clock: true });
    await Promise.all([once(channel, "request"), war.roll()]);
    await skipAhead(page);
    await seesHeading(page, "A webhook has stopped");
    await sees(page.locator(".summons"), "404");
  });

  it("follows the list of battles, a redaction on Rules, and a player's removal", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const { entry } = await stage.api("olga", "PUT", `${war.path}/rules`, {
      rules: {},
      reason: "A rude word.",
    });
    const page = await stage.visit("ann", `${war.path}/battles`);
    await war.post("bea", "/battles", { title: "The pass", sides: [["brenn"], ["avar"]] });
    await sees(page, "The pass");
    await stage.api("olga", "DELETE", `${war.path}/members/ann`);
    await gone(page.getByRole("link", { name: "Request a battle" }));

    await stage.open(page, `${war.path}/rules`);
    await sees(page, "A rude word.");
    await war.post("olga", `/log/${entry}/redact`);
    await sees(page, "The text was redacted.");
  });

  it("lets go of an attack that is rolled in a later round", async () => {
    const war = await stageWar(stage);
    await war.post("dirk", "/battles/1/rounds");
    await war.file();
    const page = await stage.visit(null, `${war.path}/battles/1/rounds/1`);
    await card(page, 1).waitFor();
    await war.post("dirk", "/battles/1/rounds");
    await war.post("dirk", "/battles/1/attacks/1/roll");
    await gone(card(page, 1));
  });

  it("says which attack holds a unit, and offers Roll once the hold ends", async () => {
    const war = await stageWar(stage);
    await war.file();
    await war.file();
    await war.post("dirk", "/battles/1/attacks/1/approve");
    const page = await stage.visit("dirk", `${war.path}/battles/1/attacks/2`);
    await sees(page, "Iron Horse is held by attack 1");
    await war.post("dirk", "/battles/1/attacks/1/roll");
    await button(page, "Roll").waitFor();
    assert.equal(await page.getByText("is held by").count(), 0);
  });

  it("keeps the reader's place: the scroll, the focus, a longer list, a fold and a check", async () => {
    const war = await stageWar(stage);
    await war.roll({ repeat: 7 });
    for (let filed = 0; filed < 10; filed++) await war.file();
    const page = await stage.visit(null, `${war.path}/battles/1`);
    await page.locator(".paged > .more", { hasText: /^Show more$/ }).click();
    const first = card(page, 1);
    await press(first, "Show more (2 left)");
    await first.getByText("How it adds up").last().click();
    await press(first, "Check this roll");
    await sees(first, "This roll checks out");
    await page.locator("button[aria-disabled]").waitFor({ state: "detached" });
    const place = () =>
      first.evaluate((article) => ({
        top: Math.round(article.getBoundingClientRect().top),
        focus: document.activeElement.textContent,
        folds: [...article.querySelectorAll("details")].map((fold) => fold.open),
        text: article.textContent,
      }));
    const before = await place();

    await war.post("bea", "/battles/1/attacks/11/answer", { note: "A long\n\nlong answer." });
    await card(page, 11).getByText("long answer").waitFor();
    const after = await place();
    assert.ok(Math.abs(after.top - before.top) <= 1, `${before.top} became ${after.top}`);
    assert.deepEqual({ ...after, top: 0 }, { ...before, top: 0, focus: "Check this roll" });
  });

  it("gives the keyboard back to a dialog's button, though the page was drawn again", async () => {
    const war = await stageWar(stage);
    await war.file();
    const page = await stage.visit("dirk", `${war.path}/battles/1`);
    await press(page, "Reject");
    await page.getByRole("dialog").waitFor();
    await war.file();
    await card(page, 2).waitFor({ state: "attached" });
    await page.keyboard.press("Escape");
    await card(page, 1).locator("button:focus", { hasText: "Reject" }).waitFor();
  });

  it("waits, and says so, while a form is being filled in", async () => {
    const war = await stageWar(stage);
    const page = await stage.visit("ann", `${war.path}/battles/1/new-attack`);
    await fillIn(page, { Note: "Half a thought" });
    const field = await page.getByLabel("Note").elementHandle();
    await war.roll();
    await sees(page, "Paused while you edit");
    assert.equal(await field.evaluate((note) => note === document.activeElement), true);
    assert.equal(await field.inputValue(), "Half a thought");
  });

  it("closes when its campaign is made private, and still leads to the kept lines", async () => {
    const war = await stageWar(stage);
    await war.roll();
    const page = await stage.visit(null, `${war.path}/battles/1`, { expected: /404/ });
    await press(page, "Check this roll");
    await sees(page, "This roll checks out");
    await stage.api("olga", "PATCH", war.path, { visibility: "private" });
    await seesHeading(page, "Not in the record");
    await page.getByRole("link", { name: "See your kept lines" }).click();
    await sees(page, "so they cannot be checked");
    await sees(page, "rolled attack 1 in battle 1");
    await stage.open(page, "/kept-lines");
    await sees(page.getByRole("listitem"), (await war.get("")).name);
  });
});

describe("a press that comes just after a change", () => {
  const stage = useStage();
  const answer = (war) => war.post("bea", "/battles/1/attacks/1/answer", { note: "It was foggy." });
  const status = async (war) => (await war.get("/battles/1/attacks/1")).status;

  for (const [label, refusal] of [
    ["Roll", "bea has just answered: “It was foggy.”"],
    ["Roll all (1)", "The battle has changed since you saw it."],
  ]) {
    it(`on ${label} is refused if the page had not heard, and shows the answer`, async () => {
      const war = await stageWar(stage);
      await war.file();
      const page = await stage.visit("dirk", `${war.path}/battles/1`, { expected: /412/ });
      // The answer comes in while the press is on its way.
      await page.route(/roll$/, (route) => answer(war).then(() => route.continue()), { times: 1 });
      await press(page, label);
      await sees(page, refusal);
      await sees(card(page, 1), "It was foggy.");
      assert.equal(await status(war), "pending");
      await press(page, label);
      await sees(page, "rolled by dirk");
    });

    it(`on ${label} is refused if the page had only just shown it`, async () => {
      const war = await stageWar(stage);
      await war.file();
      const page = await stage.visit("dirk", `${war.path}/battles/1`, { clock: true });
      await page.evaluate((name) => {
        const watcher = new MutationObserver(() => {
          if (!document.body.textContent.includes("It was foggy.")) return;
          watcher.disconnect();
          [...document.querySelectorAll("button")].find((one) => one.textContent === name).click();
        });
        watcher.observe(document.querySelector("main"), { childList: true });
      }, label);
      await answer(war);
      await sees(page, "This changed a moment ago");
      assert.equal(await status(war), "pending");
      await skipAhead(page);
      await press(page, label);
      await sees(page, "rolled by dirk");
    });
  }

  it("in a dialog is refused once, with the answer, and keeps the reason", async () => {
    const war = await stageWar(stage);
    await war.file();
    const page = await stage.visit("dirk", `${war.path}/battles/1`, { expected: /412/ });
    await press(page, "Reject");
    await fillIn(page, { Reason: "Out of range." });
    await answer(war);
    await sees(page, "It was foggy.");
    await press(page, "Reject this attack");
    await sees(page.getByRole("dialog"), "bea has just answered");
    assert.equal(await status(war), "pending");
    await press(page, "Reject this attack");
    await sees(card(page, 1), "Out of range.");
  });
});

describe("a page that is open under the default rate limit", () => {
  const stage = useStage({ flags: ["--rate-limit", "1200"] });

  it("keeps to its pace through a burst of rolls, and ends up true", async () => {
    const war = await stageWar(stage);
    // Each waiting attack has a unit of its own to be read, which makes the page a costly one.
    for (let number = 1; number <= 9; number++) {
      const unit = { id: `unit-${number}`, name: `Unit ${number}`, nation: "avar" };
      await war.post("dirk", "/units", { ...unit, stats: { class: "artillery", ready: 1 } });
      await war.file({ attackers: [unit.id] });
    }
    const page = await stage.visit(null, null);
    let requests = 0;
    page.on("request", (request) => (requests += request.url().includes("/v1/")));
    const begun = Date.now();
    await stage.open(page, `${war.path}/battles/1?status=unrolled`);
    const missing = { situation: { modifiers: [{ label: "Night", value: 20 }] } };
    for (let rolled = 0; rolled < 100; rolled++) await Promise.all([war.roll(missing), sleep(30)]);
    await war.file({ note: "The last word." });
    await sees(page, "The last word.");
    // A burst of 100, 400 a minute after that, and the drawing that was under way.
    const allowed = 100 + (400 * (Date.now() - begun)) / 60000 + 30;
    assert.ok(requests <= allowed, `${requests} requests, of ${allowed} allowed`);
  });
});
