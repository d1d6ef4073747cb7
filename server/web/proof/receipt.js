// Checking a roll's receipt. It takes all that it needs as arguments, and asks the server nothing.
/** @import { Attack, Entry, Line } from '../lib/types.js' */
import { same } from "../lib/merge.js";
import { checkSignatures, checkThrows, findingsOf } from "./checks.js";
import { sha256, unhex } from "./crypto.js";
import { insist } from "./insist.js";
import { checkSetSeed, setBehind } from "./ordered-attack.js";

/**
 * @typedef {object} Claim
 * @property {string} campaign
 * @property {Attack} attack As it is on the screen.
 * @property {Line[]} lines The receipt.
 * @property {{from: number, key: string}[]} keys Each key that has signed the log, oldest first, with its first entry.
 */
/** @typedef {{promise: Entry, filed: Entry, approved: Entry, rolled: Entry, seals: Entry[], reveals: Entry[]}} Story */

/** Those that a receipt has beside the attack's own. @param {Entry} entry @param {Attack} attack */
function isContext({ type, data }, attack) {
  const endsItsOrders = data.orders_seed && data.attack !== attack.id;
  return type === "key.rotated" || (attack.orders && (type.startsWith("orders.") || endsItsOrders));
}

/** @param {Claim} claim @returns {Story} */
function storyOf({ lines, attack }) {
  const [promise, ...rest] = lines.map((line) => line.entry);
  const own = rest.filter((entry) => !isContext(entry, attack));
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
      .filter(({ entry }) => !isContext(entry, attack))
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

/** @param {Entry} entry @param {Attack} attack @param {Entry} filed @returns {string | undefined} */
function commitmentIn({ type, data }, attack, filed) {
  if (type === "campaign.restored" || type === "campaign.moved") {
    return data.commitments.find(
      (/** @type {{battle: number}} */ { battle }) => battle === attack.battle,
    )?.next_commitment;
  }
  // From version 2, attacks that came from orders may stand between the two.
  const isLastFiling = filed.v === 1 ? data.attack === attack.id - 1 : data.attack < attack.id;
  const leadsHere =
    ["battle.accepted", "orders.given", "orders.hidden"].includes(type) ||
    (type === "attack.filed" && isLastFiling);
  return leadsHere && data.battle === attack.battle ? data.next_commitment : undefined;
}

/** @param {Claim} claim */
async function checkCommitment(claim) {
  const { promise, filed, rolled } = storyOf(claim);
  const taker = filed.data.orders ? await setBehind(claim.lines, filed) : filed;
  insist(
    commitmentIn(promise, claim.attack, filed) === taker.data.commitment && promise.seq < taker.seq,
    "No commitment to this seed stands before the filing.",
  );
  insist(
    (await sha256(unhex(rolled.data.seed))) === filed.data.commitment,
    "The seed is not the one that the server committed to.",
  );
  if (taker === filed)
    return `The seed matches the commitment in entry ${promise.seq}, from before the attack was filed.`;
  if (await checkSetSeed(claim.lines, taker, filed.data.order, rolled.data.seed))
    return `The seed comes from the one committed to in entry ${promise.seq}, before the orders were given.`;
  const detail =
    "The seed matches the commitment in its filing. That it was fixed before the orders were given " +
    "can be checked only once their last attack has ended.";
  return { detail, partial: true };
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
  const draw = {
    seed,
    campaign: claim.campaign,
    battle,
    attack: story.filed.data.order ?? attack,
    nonce: story.filed.data.nonce,
    secrets: secrets.some(Boolean) ? secrets : [],
  };
  return checkThrows(draw, story.rolled.data.result.exchanges);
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

/** @param {Claim} claim */
export function checkReceipt(claim) {
  return findingsOf(CHECKS, claim);
}
