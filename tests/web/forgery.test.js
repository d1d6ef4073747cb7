// The check of a receipt, against a host that holds the key and so can sign whatever it forges.
import assert from "node:assert/strict";
import { createHash, generateKeyPairSync, sign } from "node:crypto";
import { before, describe, it } from "node:test";
import { useStage } from "./support/stage.js";
import { stageWar } from "./support/war.js";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const SECRETS = { ann: "a".repeat(64), bea: "b".repeat(64) };

/** The daemon's entries come with their keys in canonical order, and no forgery here adds one. */
function signAgain(entries) {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const lines = entries.map((entry, index) => {
    if (entries[index - 1]?.seq === entry.seq - 1)
      entry.prev = sha256(JSON.stringify(entries[index - 1]));
    return {
      entry,
      sig: sign(null, Buffer.from(JSON.stringify(entry)), privateKey).toString("hex"),
    };
  });
  return {
    lines,
    keys: [
      {
        from: 1,
        key: Buffer.from(publicKey.export({ format: "jwk" }).x, "base64url").toString("hex"),
      },
    ],
  };
}

/** Runs in the page. */
async function failures(claims) {
  const { checkReceipt } = await import(new URL("console/proof/receipt.js", location.href).href);
  return Promise.all(
    claims.map(async (claim) =>
      (await checkReceipt(claim)).filter(({ passed }) => !passed).map(({ name }) => name),
    ),
  );
}

const find = (entries, verb) => entries.find(({ type }) => type === `attack.${verb}`);

const FORGERIES = [
  ["nothing changed", () => {}, []],
  [
    "another seed",
    (entries) => (find(entries, "rolled").data.seed = "7".repeat(64)),
    ["Commitment", "Faces"],
  ],
  ["another nonce", (entries) => (find(entries, "filed").data.nonce = "00"), ["Faces"]],
  [
    "a chosen face",
    (entries) => find(entries, "rolled").data.result.exchanges[9].throws[0].faces[1]++,
    ["Faces"],
  ],
  [
    "another earlier commitment",
    (entries) => (entries[0].data.next_commitment = "7".repeat(64)),
    ["Commitment"],
  ],
  ["a commitment from another battle", (entries) => entries[0].data.battle++, ["Commitment"]],
  [
    "a secret that was not sealed",
    (entries) => (find(entries, "sealed").data.hash = "7".repeat(64)),
    ["Faces"],
  ],
  [
    "a secret left out",
    (entries) => entries.splice(entries.indexOf(find(entries, "revealed")), 1),
    ["Faces", "Assurance"],
  ],
  [
    "one user behind both secrets",
    (entries) => entries.forEach((entry) => entry.actor === "bea" && (entry.actor = "ann")),
    ["Assurance"],
  ],
  [
    "another campaign",
    (entries) => entries.forEach((entry) => (entry.campaign = "elsewhere")),
    ["This roll"],
  ],
  [
    "no approval",
    (entries) => entries.splice(entries.indexOf(find(entries, "approved")), 1),
    ["This roll", "Commitment", "Faces", "Assurance"],
  ],
];

describe("a receipt that is signed again", () => {
  const stage = useStage();
  const found = new Map();

  before(async () => {
    const war = await stageWar(stage, { sealed: true });
    const path = "/battles/1/attacks/1";
    await war.file({ repeat: 10 });
    for (const [user, secret] of Object.entries(SECRETS))
      await war.post(user, `${path}/seal`, { hash: sha256(secret) });
    await war.post("dirk", `${path}/approve`);
    for (const [user, secret] of Object.entries(SECRETS))
      await war.post(user, `${path}/reveal`, { secret });
    const attack = await war.post("dirk", `${path}/roll`);
    const receipt = (await war.get(`${path}/receipt`)).trim().split("\n");
    const claims = FORGERIES.map(([, forge]) => {
      const entries = receipt.map((line) => JSON.parse(line).entry);
      forge(entries);
      return {
        campaign: war.id,
        attack: { ...attack, result: find(entries, "rolled").data.result },
        ...signAgain(entries),
      };
    });
    const results = await (await stage.visit(null, "/sign-in")).evaluate(failures, claims);
    FORGERIES.forEach(([name], index) => found.set(name, results[index]));
  });

  for (const [name, , failing] of FORGERIES)
    it(`with ${name} fails ${failing.join(", ") || "nothing"}`, () =>
      assert.deepEqual(found.get(name), failing));
});
