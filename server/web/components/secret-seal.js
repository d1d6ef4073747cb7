// A secret's hash; and, once it is opened, whether it is still what was hashed.
/** @import { Child, Secret, War } from '../lib/types.js' */
import { asProblem, press } from "../forms/form.js";
import { get } from "../lib/api.js";
import { fill, fold, h } from "../lib/dom.js";
import { duringVisit } from "../lib/visit.js";
import { hasCrypto } from "../proof/crypto.js";
import { faultInOpening, keepSeenHash, keptHashes } from "../proof/kept-hashes.js";

/**
 * @typedef {object} Shown What the page shows of a secret beside its `content`.
 * @property {string | null} [text]
 * @property {boolean} [agrees] Whether the rest is what that content says.
 */

/** @param {string} tone @param {string} text */
const verdict = (tone, text) => h("p", `seal-verdict ${tone}`, text);

/** @param {War} war @param {Secret} secret @param {Shown} shown */
async function check(war, secret, { text, agrees = true }) {
  if (!hasCrypto())
    return verdict("", "Without HTTPS, this browser cannot check it against its hash.");
  const lineAt = (/** @type {unknown} */ seq) => get(`${war.path}/log/${seq}`);
  const kept = keptHashes(war.campaign.id)[secret.id];
  const given = kept ?? { hash: (await lineAt(secret.id)).entry.data.hash };
  const fault =
    (await faultInOpening(secret, text, await lineAt(secret.opening_entry), given)) ||
    (!agrees && "This page does not show what was opened.");
  if (fault) return verdict("bad", `✗ This secret fails the check. ${fault} Show your group.`);
  const source = kept
    ? "the hash that this browser kept while it was closed"
    : `the hash in entry ${secret.id}. This browser did not see that while it was closed`;
  return verdict("good", `✓ Unchanged: it matches ${source}.`);
}

/** @param {War} war @param {Secret} secret */
function hashFold(war, secret) {
  return fold("Its hash", () => [
    h("code", "", secret.hash),
    h(
      "p",
      "hint",
      h("a", { href: `${war.href}/log/${secret.id}` }, `Entry ${secret.id}`),
      " holds it, and this browser keeps a copy, to check the secret when it is opened. ",
      "That proves it unchanged. It does not prove that nobody read it: the host can.",
    ),
  ]);
}

/**
 * One whose hash was kept is checked unasked.
 * @param {War} war @param {Secret} secret @param {Shown} shown @returns {Promise<Child>}
 */
export async function secretSeal(war, secret, shown = {}) {
  if (!secret.hash) return null;
  keepSeenHash(war.campaign.id, secret);
  const kept = keptHashes(war.campaign.id)[secret.id];
  if (!secret.opening_entry) {
    const swapped = kept && kept.hash !== secret.hash;
    return [
      swapped &&
        verdict("bad", "✗ Its hash is not the one that this browser kept. Show your group."),
      hashFold(war, secret),
    ];
  }
  const asked = duringVisit(`secret ${secret.id}`, { wanted: Boolean(kept) });
  const slot = h("div");
  const run = async () => {
    asked.wanted = true;
    const unchecked = (/** @type {unknown} */ error) =>
      verdict("", `It could not be checked just now. ${asProblem(error).message}`);
    fill(slot, await check(war, secret, shown).catch(unchecked));
  };
  if (asked.wanted) await run();
  else slot.append(press("Check this secret", run, "small"));
  return slot;
}
