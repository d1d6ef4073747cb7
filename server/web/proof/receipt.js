// Checking a roll's receipt. It takes all that it needs as arguments, and asks the server nothing.
/** @import { Attack, Entry, Line, Result } from '../lib/types.js' */
import { same } from "../lib/merge.js";
import { count } from "../lib/words.js";
import { drawFaces, hashOf, isSignedBy, sha256, unhex } from "./crypto.js";

/**
 * @typedef {object} Claim
 * @property {string} campaign
 * @property {Attack} attack As it is on the screen.
 * @property {Line[]} lines The receipt.
 * @property {{from: number, key: string}[]} keys Each key that has signed the log, oldest first, with its first entry.
 */
/** @typedef {{promise: Entry, filed: Entry, approved: Entry, rolled: Entry, seals: Entry[], reveals: Entry[]}} Story */
/** @typedef {{name: string, passed: boolean, detail: string}} Finding */

const KNOWN_VERSIONS = [1, 2];

/** @param {unknown} condition @param {string} otherwise @returns {asserts condition} */
function insist(condition, otherwise) {
  if (!condition) throw new Error(otherwise);
}

/** @param {Claim} claim @returns {Story} */
function storyOf({ lines }) {
  const [promise, ...own] = lines.map((line) => line.entry);
  /** @param {string} verb */
  const all = (verb) => own.filter((entry) => entry.type === `attack.${verb}`);
  const [filed, approved, rolled] = ["filed", "approved", "rolled"].map((verb) => {
    insist(
      all(verb).length === 1,
      `The receipt should say once that the attack was ${verb}, and does not.`,
    );
    return all(verb)[0];
  });
  return { promise, filed, approved, rolled, seals: all("sealed"), reveals: all("revealed") };
}

/** @param {Claim} claim */
async function checkSignatures({ lines, keys }) {
  for (const [index, line] of lines.entries()) {
    const { seq, prev, v, text } = line.entry;
    const before = lines[index - 1];
    const key = keys.filter(({ from }) => from <= seq).at(-1)?.key;
    insist(
      KNOWN_VERSIONS.includes(v),
      `Entry ${seq} is in a format that this console does not know.`,
    );
    insist(
      key && (await isSignedBy(line, key)),
      `Entry ${seq} does not bear the campaign’s signature.`,
    );
    insist(
      !line.text || (await sha256(line.text.salt + line.text.body)) === text,
      `The text of entry ${seq} is not the one that was signed.`,
    );
    insist(!before || before.entry.seq < seq, `Entry ${seq} is out of order.`);
    insist(
      before?.entry.seq !== seq - 1 || (await hashOf(before)) === prev,
      `Entry ${seq} does not follow from the one before it.`,
    );
  }
  return `All ${lines.length} lines bear the campaign’s signature.`;
}

/** @param {Claim} claim */
async function checkSubject(claim) {
  const { attack, campaign, lines } = claim;
  const { filed, approved, rolled } = storyOf(claim);
  insist(
    lines.every(({ entry }) => entry.campaign === campaign),
    "The receipt is from another campaign.",
  );
  insist(
    lines
      .slice(1)
      .filter(({ entry }) => entry.type !== "key.rotated")
      .every(({ entry }) => entry.data.battle === attack.battle && entry.data.attack === attack.id),
    "The receipt is of another attack.",
  );
  insist(
    filed.seq < approved.seq && approved.seq < rolled.seq,
    "The attack was not filed, approved and rolled in that order.",
  );
  insist(
    rolled.seq === attack.entry && same(rolled.data.result, attack.result),
    "The result on this page is not the one that was signed.",
  );
  const { input } = approved.data;
  const terms = [
    input,
    input.action,
    input.situation ?? {},
    input.repeat ?? 1,
    filed.data.attackers ?? [],
    filed.data.defenders ?? [],
  ];
  insist(
    same(terms, [
      attack.input,
      attack.action,
      attack.situation,
      attack.repeat,
      attack.attackers,
      attack.defenders,
    ]),
    "The terms on this page are not the ones that were signed.",
  );
  insist(
    filed.actor === attack.filed_by && rolled.actor === attack.ended_by,
    "This page names other people than the receipt does.",
  );
  return `The receipt is of this attack, and entry ${rolled.seq} holds the result shown here.`;
}

/** @param {Entry} entry @param {Attack} attack @returns {string | undefined} */
function commitmentIn({ type, data }, attack) {
  if (type === "campaign.restored" || type === "campaign.moved") {
    return data.commitments.find(
      (/** @type {{battle: number}} */ { battle }) => battle === attack.battle,
    )?.next_commitment;
  }
  const leadsHere =
    type === "battle.accepted" || (type === "attack.filed" && data.attack === attack.id - 1);
  return leadsHere && data.battle === attack.battle ? data.next_commitment : undefined;
}

/** @param {Claim} claim */
async function checkCommitment(claim) {
  const { promise, filed, rolled } = storyOf(claim);
  const commitment = commitmentIn(promise, claim.attack);
  insist(
    commitment === filed.data.commitment && promise.seq < filed.seq,
    "No commitment to this seed stands before the filing.",
  );
  insist(
    (await sha256(unhex(rolled.data.seed))) === commitment,
    "The seed is not the one that the server committed to.",
  );
  return `The seed matches the commitment in entry ${promise.seq}, from before the attack was filed.`;
}

/** @param {Story} story @param {string} side @returns {Promise<string>} Empty if that side did not seal. */
async function secretOf({ seals, reveals, approved, rolled }, side) {
  const [sealed, revealed] = [seals, reveals].map((entries) =>
    entries.filter((entry) => entry.data.side === side),
  );
  insist(
    sealed.length <= 1 && sealed.length === revealed.length,
    `The ${side}’s seal and secret do not pair up.`,
  );
  if (!sealed.length) return "";
  const [[seal], [reveal]] = [sealed, revealed];
  insist(
    seal.seq < approved.seq && approved.seq < reveal.seq && reveal.seq < rolled.seq,
    `The ${side} sealed or revealed out of turn.`,
  );
  insist(
    seal.actor === reveal.actor && (await sha256(reveal.data.secret)) === seal.data.hash,
    `The ${side}’s secret is not the one that was sealed.`,
  );
  return reveal.data.secret;
}

/** @param {Claim} claim */
async function checkFaces(claim) {
  const story = storyOf(claim);
  const secrets = [await secretOf(story, "attacker"), await secretOf(story, "defender")];
  const { seed, battle, attack } = story.rolled.data;
  const throws = /** @type {Result} */ (story.rolled.data.result).exchanges.flatMap(
    (exchange) => exchange.throws,
  );
  const dice = throws.flatMap(({ sides, faces }) => faces.map(() => sides));
  insist(
    dice.every((sides) => Number.isInteger(sides) && sides >= 1 && sides < 2 ** 32),
    "The result has a die that cannot exist.",
  );
  const draw = {
    seed,
    campaign: claim.campaign,
    battle,
    attack,
    nonce: story.filed.data.nonce,
    secrets: secrets.some(Boolean) ? secrets : [],
  };
  insist(
    same(
      await drawFaces(draw, dice),
      throws.flatMap(({ faces }) => faces),
    ),
    "The seed gives other faces than the result shows.",
  );
  return dice.length
    ? `Drawn again here, ${count(dice.length, "die falls", "dice fall")} as shown.`
    : "This action threw no dice.";
}

/** @param {Claim} claim */
async function checkAssurance(claim) {
  const { filed, rolled, reveals } = storyOf(claim);
  const unsealed = filed.data.nonce && filed.actor !== rolled.actor ? "committed" : "signed";
  const earned = new Set(reveals.map((entry) => entry.actor)).size === 2 ? "sealed" : unsealed;
  insist(
    rolled.data.assurance === earned && claim.attack.assurance === earned,
    `The roll has earned “${earned}”, and is marked otherwise.`,
  );
  return `It has earned its mark of “${earned}”.`;
}

const CHECKS = {
  Signatures: checkSignatures,
  "This roll": checkSubject,
  Commitment: checkCommitment,
  Faces: checkFaces,
  Assurance: checkAssurance,
};

/**
 * A receipt too broken to be read fails as well.
 * @param {Claim} claim @returns {Promise<Finding[]>}
 */
export function checkReceipt(claim) {
  return Promise.all(
    Object.entries(CHECKS).map(([name, check]) =>
      check(claim).then(
        (detail) => ({ name, passed: true, detail }),
        (error) => ({
          name,
          passed: false,
          detail: error.name === "Error" ? error.message : "The receipt is malformed.",
        }),
      ),
    ),
  );
}
