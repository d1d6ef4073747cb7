// Checking dice that were thrown outside a battle: a plain roll's, an action's or a turn's. It takes
// all that it needs as arguments, and asks the server nothing.
/** @import { NationAction, Turn } from '../lib/turn-types.js' */
/** @import { Entry, Json, Line, PlainRoll } from '../lib/types.js' */
import { canonical, same } from "../lib/merge.js";
import { checkSignatures, checkThrows, findingsOf } from "./checks.js";
import { sha256, unhex } from "./crypto.js";
import { insist } from "./insist.js";

/**
 * @typedef {{kind: "roll", shown: PlainRoll} | {kind: "action", shown: NationAction} |
 *   {kind: "turn", shown: Turn}} Thrown As it is on the screen.
 */
/**
 * @typedef {Thrown & {campaign: string, lines: Line[], keys: {from: number, key: string}[]}} Claim
 *   Its lines made the commitment, took it, and rolled. The last two may be one.
 */
/** @typedef {{promise: Entry, taker: Entry, rolled: Entry, terms: Json}} Story */

/** Those whose `next_commitment` is the campaign's own, and not a battle's. */
export const COMMITTING_TYPES = [
  "campaign.created",
  "law.upgraded",
  "campaign.restored",
  "campaign.moved",
  "roll.made",
  "roll.hidden",
  "action.filed",
  "turn.ended",
];

/** The entries that took the commitment and that rolled. @param {Thrown} thrown */
export function entriesOf({ kind, shown }) {
  if (kind === "roll") return { taken: shown.id, rolled: shown.opening_entry ?? shown.id };
  const rolled = shown.entry ?? 0;
  return { taken: kind === "action" ? shown.filed_entry : rolled, rolled };
}

/** @param {Claim} claim @returns {Story} */
function storyOf({ lines }) {
  const [promise, taker, rolled = taker] = lines.map((line) => line.entry);
  return { promise, taker, rolled, terms: rolled.data.content ?? taker.data };
}

/** @param {PlainRoll} roll @param {Story} story */
async function tellsOfRoll(roll, { taker, rolled, terms }) {
  const isThatRoll = roll.secret
    ? same([taker.type, rolled.type], ["roll.hidden", "roll.opened"]) &&
      rolled.data.secret === taker.seq &&
      (await sha256(canonical(terms))) === taker.data.hash
    : rolled.type === "roll.made" && rolled.data.official === roll.official;
  return (
    isThatRoll &&
    same([taker.actor, terms.formula, rolled.data.result], [roll.by, roll.formula, roll.result])
  );
}

/** @param {NationAction} filed @param {Story} story */
function tellsOfAction(filed, { taker, rolled }) {
  const signed = [taker, rolled].map(({ type, actor, data }) => [
    type,
    actor,
    data.nation,
    data.number,
  ]);
  return (
    same(signed, [
      ["action.filed", filed.filed_by, filed.nation, filed.id],
      ["action.rolled", filed.ended_by, filed.nation, filed.id],
    ]) && same([rolled.data.input, rolled.data.result], [filed.input, filed.result])
  );
}

/** @param {Turn} turn @param {Story} story */
function tellsOfTurn({ number, ended_by: by, results = [] }, { rolled: { type, actor, data } }) {
  /** @param {Json[]} records */
  const diceOf = (records) => records.map(({ nation, throws = [] }) => [nation, throws]);
  return same(
    [type, actor, data.turn, diceOf(data.result.exchanges)],
    ["turn.ended", by, number, diceOf(results)],
  );
}

/** @param {Thrown} thrown @param {Story} story */
function tellsOf({ kind, shown }, story) {
  if (kind === "roll") return tellsOfRoll(shown, story);
  return kind === "action" ? tellsOfAction(shown, story) : tellsOfTurn(shown, story);
}

/** @param {Claim} claim */
async function checkSubject(claim) {
  const story = storyOf(claim);
  insist(
    claim.lines.every(({ entry }) => entry.campaign === claim.campaign),
    "The receipt is from another campaign.",
  );
  insist(
    same({ taken: story.taker.seq, rolled: story.rolled.seq }, entriesOf(claim)) &&
      (await tellsOf(claim, story)),
    "What this page shows is not what was signed.",
  );
  return `Entry ${story.rolled.seq} holds the dice shown here.`;
}

/** @param {Claim} claim */
async function checkCommitment(claim) {
  const { promise, taker, rolled } = storyOf(claim);
  insist(
    COMMITTING_TYPES.includes(promise.type) && promise.seq < taker.seq,
    "No commitment to this seed stands before it was asked for.",
  );
  insist(
    (await sha256(unhex(rolled.data.seed))) === promise.data.next_commitment,
    "The seed is not the one that the server committed to.",
  );
  return `The seed matches the commitment in entry ${promise.seq}, from before these dice were asked for.`;
}

/** @param {Claim} claim */
async function checkFaces(claim) {
  const { promise, rolled, terms } = storyOf(claim);
  const { seed, result } = rolled.data;
  const { campaign } = claim;
  const draw = {
    seed,
    campaign,
    battle: 0,
    attack: promise.seq,
    nonce: terms.nonce ?? "",
    secrets: [],
  };
  // A very large turn leaves some throws out, and those after them cannot be placed.
  const gap = result.exchanges.findIndex((/** @type {Json} */ { throws }) => !throws);
  const detail = await checkThrows(draw, result.exchanges.slice(0, gap < 0 ? undefined : gap));
  if (gap < 0) return detail;
  return { detail: `${detail} The log had no room for the rest.`, partial: true };
}

/** A nonce proves something only if it is not the rolling director's own. @param {Claim} claim */
export function assuranceOf(claim) {
  const { taker, rolled, terms } = storyOf(claim);
  const isPlayers = rolled.data.official === false;
  const isFilers = claim.kind === "action" && taker.actor !== rolled.actor;
  return terms.nonce && (isPlayers || isFilers) ? "committed" : "signed";
}

const CHECKS = {
  Signatures: checkSignatures,
  "This roll": checkSubject,
  Commitment: checkCommitment,
  Faces: checkFaces,
};

/** @param {Claim} claim */
export function checkCampaignDice(claim) {
  return findingsOf(CHECKS, claim);
}
