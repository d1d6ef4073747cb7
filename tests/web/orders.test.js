// A round of orders in the console: pasting, mending, secrecy, the director's review, and the checks.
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
  valueOf,
} from "./support/hands.js";
import { useStage } from "./support/stage.js";
import { stageWar } from "./support/war.js";

const REFUSED = { expected: /422/ };
const PHONE = { viewport: { width: 375, height: 720 } };

const fitsItsScreen = async (page) =>
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

describe("a round of orders", () => {
  const stage = useStage();

  async function stageRound(round = {}) {
    const war = await stageWar(stage);
    await war.post("dirk", "/battles/1/rounds", round);
    const order = (user, text, more) =>
      war.post(user, "/battles/1/orders", { text, nonce: "c0ffee", ...more });
    return { ...war, battle: `${war.path}/battles/1`, order };
  }

  it("is pasted on a phone, mended in place, sent in secret, and checked once opened", async () => {
    const war = await stageRound();
    const page = await stage.visit("ann", war.battle, { ...PHONE, ...REFUSED });
    await follow(page, "Give orders");
    await fillIn(page, {
      "Your post":
        "We [b]ride[/b].\n[*]Iron Horse -> Long Guns: x3, +1 smoke\n[*]Iron Hose -> Long Guns",
    });
    await sees(page, "1 attack read, and 1 to mend");
    await sees(page, "Did you mean");
    await sees(page, "smoke +1 (helps the defenders)");
    await sees(page, "Odds of the first exchange");
    await fitsItsScreen(page);
    await press(page, "Send the orders");
    await sees(page, "Nothing was sent");

    await fillIn(page, { "Line 3": "[*]Iron Horse -> Long Guns" });
    await sees(page, "2 attacks read");
    assert.match(await valueOf(page, "Your post"), /smoke\n\[\*\]Iron Horse -> Long Guns$/);
    await page.getByLabel("In secret").check();
    await press(page, "Send the orders");
    await seesHeading(page, "Your secret orders");
    await sees(page, "Shot by Iron Horse against Long Guns");
    await fitsItsScreen(page);

    const rival = await stage.visit("bea", `${war.battle}/review`);
    await sees(rival, "Secret orders wait");
    assert.doesNotMatch(await rival.locator("main").innerText(), /Iron Horse|smoke/);

    await war.post("dirk", "/battles/1/orders/open");
    await sees(page, "Unchanged: it matches the hash that this browser kept");
    await sees(rival, "Unchanged: it matches the hash that this browser kept");
    assert.equal(await page.locator("#alarms").innerText(), "");
  });

  it("is built from pickers, and sent openly", async () => {
    const war = await stageRound();
    const page = await stage.visit("ann", `${war.battle}/orders`);
    for (const times of [2, 5]) {
      await press(page, "Add an order from pickers");
      await page.getByRole("radio", { name: "Iron Horse" }).check();
      await page.getByRole("radio", { name: "Long Guns" }).check();
      await send(page, { Times: times });
      await sees(page, `${times} times`);
    }
    await press(page, "Remove Picked order 1");
    await sees(page, "1 attack read");
    await page.reload();
    await sees(page, "1 attack read");
    await press(page, "Send the orders");
    await sees(page, "Orders given");
    const { items } = await war.get("/battles/1/attacks");
    assert.deepEqual(
      items.map(({ repeat }) => repeat),
      [5],
    );
    await page.reload();
    await sees(page, "Orders given");
    assert.equal(await page.locator("#alarms").innerText(), "");
  });

  it("is opened, rolled and copied in three presses, and its rolls check out", async () => {
    const war = await stageRound();
    await war.order("ann", "Iron Horse -> Long Guns: x2\nIron Horse -> Long Guns", {
      secret: true,
    });
    await war.order("bea", "Long Guns -> Iron Horse", { secret: true });
    const page = await stage.visit("dirk", war.battle);
    await press(page, "Open the orders");
    await sees(page, "Iron Horse has already fired this round, in attack 1.");
    await press(page, "Roll all (3)");
    await press(page, "Copy round 1");
    await sees(page, "The post is on the clipboard.");
    assert.match(await clipboard(page), /Round 1/);

    await war.post("dirk", `/battles/1/attacks/${(await war.file()).id}/roll`);
    for (const id of [1, 2, 3, 4]) {
      await stage.open(page, `${war.battle}/attacks/${id}`);
      await press(page, "Check this roll");
      assert.equal(
        await page.locator(".verdict").innerText(),
        "This roll checks out",
        `attack ${id}`,
      );
    }
  });

  it("checks a roll only so far while its set is unfinished, and fails a seed from elsewhere", async () => {
    const war = await stageRound();
    await war.order("ann", "Iron Horse -> Long Guns\nIron Horse -> Long Guns");
    await war.post("dirk", "/battles/1/attacks/1/roll");
    const page = await stage.visit(null, `${war.battle}/attacks/1`);
    await press(page, "Check this roll");
    await sees(page, "This roll checks out so far");

    await war.post("dirk", "/battles/1/attacks/2/reject", { reason: "Once is enough." });
    await press(page, "Check this roll");
    await sees(page, "The seed comes from the one committed to");
    await page.route("**/receipt", async (route) => {
      const receipt = await (await route.fetch()).text();
      await route.fulfill({
        body: receipt.replace(/"orders_seed":"\w+"/, `"orders_seed":"${"0".repeat(64)}"`),
      });
    });
    await press(page, "Check this roll");
    await sees(page, "The seed of its orders is not the one that the server committed to.");
  });

  it("lets a rejected attack be filed again with changes", async () => {
    const war = await stageRound();
    await war.order("ann", "Iron Horse -> Long Guns: x9, -1 smoke");
    const director = await stage.visit("dirk", `${war.battle}/review`);
    const player = await stage.visit("ann", war.battle);
    await answerDialog(director, "Reject", { Reason: "Only four can see it." });
    await follow(player, "File again");
    await sees(player, "Only four can see it.");
    await fillIn(player, { Times: 4 });
    await press(player, "File the attack");
    await sees(director, "4 times");
    const { attackers, defenders, situation } = await war.get("/battles/1/attacks/2");
    assert.deepEqual(
      [attackers, defenders, situation],
      [["tanks"], ["guns"], { modifiers: [{ label: "smoke", value: -1 }] }],
    );
  });

  it("has its deadline in each reader's time, and shows who has passed", async () => {
    const war = await stageRound();
    const director = await stage.visit("dirk", war.battle, { timezoneId: "America/New_York" });
    const player = await stage.visit("bea", war.battle, { timezoneId: "Asia/Tokyo" });
    assert.doesNotMatch(await player.locator("main").innerText(), /Not yet|Pass/);
    await answerDialog(director, "Set a deadline", { Deadline: "2099-07-01T20:00" });
    assert.equal((await war.get("/battles/1")).deadline, "2099-07-02T00:00:00Z");
    await sees(player, /due by .*2 Jul 2099.*09:00/);
    await answerDialog(player, "Pass for Brenn");
    await sees(director, "Passed");

    await war.order("ann", "Iron Horse -> Long Guns");
    await sees(director, "Orders given");
    await press(director, "Move the deadline");
    assert.equal(await valueOf(director, "Deadline"), "2099-07-01T20:00");
    await send(director, { Deadline: "2001-01-01T00:00" });
    await sees(player, "It is late");
  });

  it("is not sent unawares into a round that began while it was written", async () => {
    const war = await stageRound();
    const page = await stage.visit("ann", `${war.battle}/orders`);
    await fillIn(page, { "Your post": "Iron Horse -> Long Guns" });
    await sees(page, "1 attack read");
    await war.post("dirk", "/battles/1/rounds");
    await press(page, "Send the orders");
    await sees(page, "Round 2 began while you were writing.");
    assert.equal((await war.get("/battles/1")).attack_count, 0);
    await press(page, "Send the orders");
    await sees(page, "Filed 1 attack.");
    assert.equal((await war.get("/battles/1/attacks/1")).round, 2);
  });

  it("asks before opening orders that a nation has yet to give", async () => {
    const war = await stageRound();
    await war.order("ann", "Iron Horse -> Long Guns", { secret: true });
    const page = await stage.visit("dirk", `${war.battle}/review`);
    await press(page, "Open the orders");
    await sees(page, "No orders have come from Brenn");
    await send(page);
    await sees(page, "1 attack waits.");
  });
});

describe("secrets and plain rolls", () => {
  const stage = useStage();

  it("keeps a note's hash, and notices if another text is opened", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const author = await stage.visit("ann", `${war.path}/secrets`, PHONE);
    const rival = await stage.visit("bea", `${war.path}/secrets`);
    await answerDialog(author, "Put a secret on record", {
      "The secret": "A fleet waits <b>behind</b> the cape.",
    });
    await sees(rival, "You are not one of its readers.");
    await fitsItsScreen(author);
    const [{ id }] = (await war.get("/secrets")).items;
    await answerDialog(author, `Open secret ${id}`);
    await sees(rival, "A fleet waits <b>behind</b> the cape.");
    await sees(author, "Unchanged: it matches the hash that this browser kept");

    const stranger = await stage.visit(null, `${war.path}/secrets`);
    await press(stranger, "Check this secret");
    await sees(stranger, `it matches the hash in entry ${id}`);

    await author.route(/\/v1\/.*\/(secrets|log\/)/, async (route) => {
      const response = await route.fetch();
      await route.fulfill({
        response,
        body: (await response.text()).replaceAll("A fleet", "Nothing"),
      });
    });
    await author.reload();
    await sees(author, "The text on this page is not the one that was hashed.");
  });

  it("makes a secret roll for a spy, which its nation reads and all can check later", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const [director, spy, rival] = await Promise.all(
      ["dirk", "ann", "bea"].map((user) => stage.visit(user, `${war.path}/rolls`)),
    );
    await fillIn(director, {
      Formula: "1d6+700",
      Purpose: "A spy",
      "Keep it secret": true,
      "Who else may read it": "Avar",
    });
    await press(director, "Roll officially");
    await sees(spy, "1d6+700");
    await sees(rival, "You are not one of its readers.");
    assert.equal(await rival.getByLabel("Formula").count(), 0);

    const [{ id }] = (await war.get("/rolls")).items;
    await answerDialog(director, `Open roll ${id}`);
    await sees(rival, "dirk still keeps 0 rolls closed.");
    await sees(director, "Unchanged: it matches the hash that this browser kept");
    assert.equal(await director.locator("#alarms").innerText(), "");
    await stage.open(rival, `${war.path}/log`);
    await sees(rival, /opened the secret roll of entry \d+, which gave 70\d/);
  });

  it("marks a player's own roll", async () => {
    const war = await stageWar(stage, { battle: "none" });
    await stage.api("olga", "PATCH", war.path, { player_rolls: true });
    const page = await stage.visit("ann", `${war.path}/rolls`, REFUSED);
    await fillIn(page, { Formula: "2d6 +" });
    await press(page, "Roll on the record");
    await page.locator(".fault").waitFor();
    await fillIn(page, { Formula: "2d6" });
    await press(page, "Roll on the record");
    await sees(page, "Player’s own");
  });
});
