// The buttons for what the user may do to an attack, as its `verbs` say.
/** @import { Action, Attack, Child, Named, War } from "../lib/types.js" */
import { press } from "../forms/form.js";
import { write } from "../lib/api.js";
import { ownSecret, seal } from "../proof/secrets.js";

/**
 * @typedef {object} Subject
 * @property {War} war
 * @property {Attack} attack
 * @property {Action} action
 * @property {Named[]} units
 * @property {string} path
 * @property {() => Promise<void>} reload
 */

/** Most readers never open one, so they are loaded on the first press. */
const dialogs = () => import("./attack-dialogs.js");

/** @param {Subject} subject @returns {Child} */
export function attackVerbs(subject) {
  const { war, attack, path, reload } = subject;
  const may = (/** @type {string} */ verb) => attack.verbs.includes(verb);
  const send = (/** @type {string} */ verb, body = {}) =>
    write("POST", `${path}/${verb}`, body).then(reload);
  const reveal = async () => {
    const secret = ownSecret(attack);
    return secret ? send("reveal", { secret }) : (await dialogs()).askForSecret(subject);
  };
  return [
    may("roll") && press("Roll", () => send("roll"), "primary"),
    may("seal") && press("Seal", () => seal(war, attack).then(reload), "primary"),
    may("reveal") && press("Reveal", reveal, "primary"),
    may("approve") && press("Approve", () => send("approve"), may("roll") ? "" : "primary"),
    may("approve") && press("Amend", async () => (await dialogs()).amend(subject)),
    may("answer") && press("Answer", async () => (await dialogs()).answer(subject)),
    may("rulings") && press("Add a ruling", async () => (await dialogs()).rule(subject)),
    may("reject") &&
      press(
        "Reject",
        async () => (await dialogs()).setAside(subject, "reject", "Reject this attack"),
        "quiet",
      ),
    may("withdraw") &&
      press(
        "Withdraw",
        async () => (await dialogs()).setAside(subject, "withdraw", "Withdraw this attack"),
        "quiet",
      ),
  ];
}
