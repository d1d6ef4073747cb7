// The buttons for what the user may do to an attack, as its `verbs` say.
/** @import { Action, Attack, Battle, Child, Named, War } from "../lib/types.js" */
import { press } from "../forms/form.js";
import { write } from "../lib/api.js";
import { ownSecret, seal } from "../proof/secrets.js";
import { senderAsSeen, weightyPress } from "./as-seen.js";
import { disputeVerbs } from "./dispute.js";
import { linkButton } from "./parts.js";

/**
 * @typedef {object} Subject
 * @property {War} war
 * @property {Battle} battle
 * @property {Attack} attack
 * @property {Action} action
 * @property {Named[]} units
 * @property {string} path
 * @property {() => Promise<void>} reload Runs after the user has acted on it.
 */

/** Most readers never open one, so they are loaded on the first press. */
const dialogs = () => import("./attack-dialogs.js");

/**
 * What approving now would cost an attack in a sealed battle; or empty, if nothing.
 * @param {Subject} subject
 */
export function sealWarning({ battle, attack }) {
  const sealers = [...new Set(attack.seals.map(({ by }) => by))];
  if (!battle.sealed || sealers.length === 2) return "";
  const who = sealers.length ? `Only ${sealers[0]} has sealed` : "Nobody has sealed";
  return (
    `${who}, and approval ends the sealing. ` +
    "The roll will not be marked “sealed”, which takes the secrets of two players."
  );
}

/** @param {Subject} subject */
function fileAgain({ war, battle, attack }) {
  const setAside = ["rejected", "withdrawn", "lapsed"].includes(attack.status);
  const user = war.campaign.me?.user;
  const theirs = attack.filed_by === user || battle.director === user;
  const href = `${war.href}/battles/${battle.id}/new-attack?again=${attack.id}`;
  return setAside && theirs && battle.verbs.includes("attacks") && linkButton("File again", href);
}

/**
 * @param {Subject} subject
 * @param {boolean} [amongMany] Where the round is rolled as a whole, so that one attack needs no Roll.
 * @returns {Child}
 */
export function attackVerbs(subject, amongMany = false) {
  const { war, battle, attack, path, reload } = subject;
  const may = (/** @type {string} */ verb) => attack.verbs.includes(verb);
  const send = senderAsSeen(path, attack, reload);
  const roll = () => send("roll").then(reload);
  const approve = async () =>
    sealWarning(subject)
      ? (await dialogs()).approveUnsealed(subject)
      : send("approve").then(reload);
  const reveal = async () => {
    const secret = ownSecret(attack);
    if (!secret) return (await dialogs()).askForSecret(subject);
    await write("POST", `${path}/reveal`, { secret }).then(reload);
  };
  /** @param {string} verb @param {string} label */
  const setAside = (verb, label) =>
    may(verb) &&
    press(
      label,
      async () => (await dialogs()).setAside(subject, verb, `${label} this attack`),
      "quiet",
    );
  return [
    may("roll") && !amongMany && weightyPress(attack, "Roll", roll, "primary"),
    may("seal") && press("Seal", () => seal(war, attack).then(reload), "primary"),
    may("reveal") && press("Reveal", reveal, "primary"),
    may("approve") &&
      (battle.sealed || !amongMany) &&
      weightyPress(attack, "Approve", approve, may("roll") ? "" : "primary"),
    may("approve") && press("Amend", async () => (await dialogs()).amend(subject)),
    may("answer") && press("Answer", async () => (await dialogs()).answer(subject)),
    may("rulings") && press("Add a ruling", async () => (await dialogs()).rule(subject)),
    !amongMany && disputeVerbs(subject),
    setAside("reject", "Reject"),
    setAside("withdraw", "Withdraw"),
    fileAgain(subject),
  ];
}
