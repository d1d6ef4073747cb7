// "Check this roll": what this browser found for itself, and what that does and does not prove.
/** @import { Attack, Child, Line, War } from '../lib/types.js' */
/** @import { Thrown } from '../proof/campaign-dice.js' */
/** @import { Finding } from '../proof/checks.js' */
/** @import { Tenure } from '../proof/keys.js' */
import { getText } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { count } from "../lib/words.js";
import { assuranceOf, checkCampaignDice, entriesOf } from "../proof/campaign-dice.js";
import { campaignReceipt } from "../proof/campaign-receipt.js";
import { hasCrypto, hasEd25519 } from "../proof/crypto.js";
import { keysOf } from "../proof/keys.js";
import { keptLines } from "../proof/line-store.js";
import { checkReceipt } from "../proof/receipt.js";
import { keepCheckedRoll, stands, testimony, witness } from "../proof/witness.js";
import { saveFile } from "./copy.js";

/** @type {Record<string, string>} */
const MEANINGS = {
  sealed:
    "Nobody, the host included, could foresee these dice before approval, " +
    "if either player kept a random secret until then.",
  committed:
    "Nobody without the server’s data could foresee or steer these dice. " +
    "The host could foresee them, and could steer by refusing or rewriting a filing, or with the filer’s help.",
  signed: "These dice cannot be changed or denied afterwards, but the host could have chosen them.",
};

/** @type {Record<string, string>} */
const KEY_LABELS = {
  "campaign.created": "Key",
  "campaign.moved": "Key since the campaign moved host",
  "key.rotated": "Key to which the one before handed over",
};

/** @param {string} receipt @returns {Line[]} */
function linesOf(receipt) {
  return receipt
    .split("\n")
    .filter(Boolean)
    .map((line) => {
      try {
        return JSON.parse(line);
      } catch {
        return {};
      }
    });
}

/** @param {War} war @param {Line[]} lines @returns {Promise<Finding[]>} */
async function checkKept(war, lines) {
  const all = await keptLines(war.campaign.id).catch(() => []);
  const kept = all.filter(({ cause }) => cause !== "seen");
  const verdicts = await Promise.all(
    lines.flatMap((line) =>
      kept.filter(({ seq }) => seq === line.entry?.seq).map((one) => stands(one, line)),
    ),
  );
  if (!verdicts.length) return [];
  const passed = verdicts.every(Boolean);
  const detail = passed
    ? `It agrees with ${count(verdicts.length, "line")} that this browser kept.`
    : "It differs from what this browser sent or kept.";
  return [{ name: "Your own lines", passed, detail }];
}

/** @param {War} war @param {Tenure[]} keys @returns {Finding[]} */
function checkPinnedKey(war, keys) {
  const pinned = testimony(war.campaign.id).key;
  const sinceLastMove = keys.slice(
    keys.map(({ cause }) => cause !== "key.rotated").lastIndexOf(true),
  );
  if (!pinned || sinceLastMove.some(({ key }) => key === pinned)) return [];
  const detail = "It is not the key that this browser knew, and that key did not hand over to it.";
  return [{ name: "The key", passed: false, detail }];
}

/** @param {string | undefined} assurance @param {Tenure[]} keys */
function limits(assurance, keys) {
  return [
    h("p", "", h("strong", "", "What this proves. "), MEANINGS[assurance ?? "signed"]),
    h(
      "p",
      "",
      h("strong", "", "What it does not. "),
      "It covers the faces, not the units and modifiers that went in, the rules’ arithmetic or the rest of the log: ",
      h("code", "", "herald verify"),
      " checks those. The host writes every entry, and names who made it. ",
      "This page and the key also came from the host, ",
      "so compare the key with the one that your group knows.",
    ),
    keys.map(({ from, key, cause }) =>
      h(
        "p",
        "small",
        KEY_LABELS[cause],
        from > 1 && `, from entry ${from}`,
        ": ",
        h("code", "", key),
      ),
    ),
  ];
}

/**
 * @typedef {object} Evidence
 * @property {string} receipt
 * @property {string} name Of its file, within the campaign.
 * @property {Attack["entry"]} entry That rolled.
 * @property {(basis: {campaign: string, lines: Line[], keys: Tenure[]}) =>
 *   Promise<{found: Finding[], assurance?: string}>} examine
 */

/** @param {War} war @param {Evidence} evidence @returns {Promise<Child>} */
async function verdictOn(war, { receipt, examine, ...evidence }) {
  const [keys] = await Promise.all([keysOf(war.campaign), witness(war.campaign)]);
  const name = `${war.campaign.id}-${evidence.name}.jsonl`;
  const save = h(
    "button",
    { type: "button", class: "small", onclick: () => saveFile(name, new Blob([receipt])) },
    "Save the receipt",
  );
  if (!hasCrypto() || !(await hasEd25519())) {
    const cause = hasCrypto()
      ? "This browser cannot check Ed25519 signatures."
      : "This page came without HTTPS, so the browser withholds its cryptography.";
    return h(
      "div",
      "check",
      h("p", "verdict", "This roll cannot be checked here"),
      h(
        "p",
        "",
        `${cause} Nothing has been checked. Download the log, and run `,
        h("code", "", "herald verify"),
        " on it.",
      ),
      save,
    );
  }
  const lines = linesOf(receipt);
  const { found, assurance } = await examine({ campaign: war.campaign.id, lines, keys });
  const findings = [...found, ...(await checkKept(war, lines)), ...checkPinnedKey(war, keys)];
  const sound = findings.every((finding) => finding.passed);
  const partial = findings.some((finding) => finding.partial);
  const passed = partial ? "This roll checks out so far" : "This roll checks out";
  const roll = lines.find(({ entry }) => entry?.seq === evidence.entry);
  if (sound && roll) await keepCheckedRoll(roll).catch(console.warn);
  return h(
    "div",
    `check ${sound ? "good" : "bad"}`,
    h("p", "verdict", sound ? passed : "This roll fails the check"),
    h(
      "ul",
      "findings",
      findings.map((finding) =>
        h(
          "li",
          finding.passed ? "good" : "bad",
          h(
            "span",
            { role: "img", "aria-label": finding.passed ? "Passed" : "Failed" },
            finding.passed ? "✓" : "✗",
          ),
          h("span", "", h("strong", "", `${finding.name}. `), finding.detail),
        ),
      ),
    ),
    sound
      ? limits(partial ? "signed" : assurance, keys)
      : h("p", "", "Do not rely on this result. Save the receipt, and show it to your group."),
    save,
  );
}

/** @param {War} war @param {Attack} attack */
export async function attackCheck(war, attack) {
  return verdictOn(war, {
    receipt: await getText(`${war.path}/battles/${attack.battle}/attacks/${attack.id}/receipt`),
    name: `${attack.battle}-${attack.id}`,
    entry: attack.entry,
    examine: async (basis) => ({
      found: await checkReceipt({ ...basis, attack }),
      assurance: attack.assurance,
    }),
  });
}

/** @param {War} war @param {Thrown} thrown Outside a battle. */
export async function campaignDiceCheck(war, thrown) {
  const entries = entriesOf(thrown);
  const lines = await campaignReceipt(war.campaign.id, entries);
  return verdictOn(war, {
    receipt: lines.map((line) => `${JSON.stringify(line)}\n`).join(""),
    name: `entry-${entries.rolled}`,
    entry: entries.rolled,
    examine: async (basis) => {
      const claim = { ...basis, ...thrown };
      const found = await checkCampaignDice(claim);
      return {
        found,
        assurance: found.every(({ passed }) => passed) ? assuranceOf(claim) : undefined,
      };
    },
  });
}
