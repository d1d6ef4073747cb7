// A server that changes its key. The lines are signed again here, between the daemon and the browser.
import assert from "node:assert/strict";
import { createHash, generateKeyPairSync, sign } from "node:crypto";
import { describe, it } from "node:test";
import { press, sees } from "./support/hands.js";
import { useStage } from "./support/stage.js";
import { stageWar } from "./support/war.js";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");

/** The daemon's entries come with their keys in canonical order, and nothing here adds one. */
function newKey() {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  return {
    hex: Buffer.from(publicKey.export({ format: "jwk" }).x, "base64url").toString("hex"),
    sign: (entry) => sign(null, Buffer.from(JSON.stringify(entry)), privateKey).toString("hex"),
  };
}

/** Makes the two entries before `filed` an upgrade and a rotation, which `signer` signs. */
function withRotation(entries, filed, { old, next, signer }) {
  const rotated = filed - 1;
  entries[0].data.public_key = old.hex;
  Object.assign(entries[rotated - 2], { type: "law.upgraded", data: { version: 2 } });
  Object.assign(entries[rotated - 1], { type: "key.rotated", data: { public_key: next.hex } });
  return entries.map((entry, index) => {
    if (index) entry.prev = sha256(JSON.stringify(entries[index - 1]));
    if (entry.seq >= rotated) entry.v = 2;
    const key = entry.seq === rotated ? signer : entry.seq < rotated ? old : next;
    return { entry, sig: key.sign(entry) };
  });
}

/** Has the page read these lines as the campaign's log. */
async function serveLines(page, war, lines) {
  const { entry: last } = lines.at(-1);
  const ofType = (type) => lines.filter(({ entry }) => !type || entry.type === type);
  const key = ofType("key.rotated")[0].entry.data.public_key;
  const head = `${last.seq}:${sha256(JSON.stringify(last))}`;
  const campaign = { ...(await war.get("")), public_key: key, head };
  const receipt = lines.filter(({ entry }) => /^(battle.accepted|key|attack)/.test(entry.type));
  const body = receipt.map((line) => JSON.stringify(line)).join("\n");
  await page.route(`**/v1${war.path}`, (route) => route.fulfill({ json: campaign }));
  await page.route(/\/events\?/, () => {});
  await page.route(/\/receipt$/, (route) => route.fulfill({ body }));
  await page.route(/\/log\/\d+$/, (route) =>
    route.fulfill({ json: lines[route.request().url().split("/").at(-1) - 1] }),
  );
  await page.route(/\/log\?/, (route) => {
    const items = ofType(new URL(route.request().url()).searchParams.get("type"));
    return route.fulfill({ json: { items, next: null } });
  });
}

describe("a key that is rotated between a commitment and its roll", () => {
  const stage = useStage();
  const [old, next] = [newKey(), newKey()];

  /** Opens the roll in a browser that knew the old key, and checks it. */
  async function checkRoll(signer) {
    const war = await stageWar(stage);
    for (const name of ["One", "Two"]) await war.post("ann", "/technologies", { name });
    const { filed_entry: filed } = await war.roll();
    const entries = (await war.get("/log")).items.map(({ entry }) => entry);
    const page = await stage.visit(null, "/sandbox");
    await page.evaluate(
      ([id, key]) => localStorage.setItem(`herald:witnessed:${id}`, JSON.stringify({ key })),
      [war.id, old.hex],
    );
    await serveLines(page, war, withRotation(entries, filed, { old, next, signer }));
    await stage.open(page, `${war.path}/battles/1/attacks/1`);
    await press(page, "Check this roll");
    return { page, war };
  }

  it("is followed without alarm, if the old key signed the handover", async () => {
    const { page, war } = await checkRoll(old);
    for (const text of ["This roll checks out", old.hex, next.hex]) await sees(page, text);
    assert.equal(await page.locator("#alarms").innerText(), "");
    await stage.open(page, `${war.path}/log`);
    await sees(page, "moved the log to version 2 of its format");
    await sees(page, "replaced the server’s signing key");
  });

  it("fails the check and raises the alarm, if the new key signed it", async () => {
    const { page } = await checkRoll(next);
    await sees(page.locator(".findings .bad"), "does not bear the campaign’s signature");
    await sees(page, "The key has changed.");
  });
});
