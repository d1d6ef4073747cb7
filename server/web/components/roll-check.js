// "Check this roll": what this browser found for itself, and what that does and does not prove.
/** @import { Attack, Child, Line, War } from '../lib/types.js' */
/** @import { Finding } from '../proof/receipt.js' */
import { get, getAll, getText } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { count } from "../lib/words.js";
import { hasCrypto, hasEd25519 } from "../proof/crypto.js";
import { keptLines } from "../proof/line-store.js";
import { checkReceipt } from "../proof/receipt.js";
import { stands } from "../proof/witness.js";
import { saveFile } from "./copy.js";

/** @type {Record<string, string>} */
const MEANINGS = {
  sealed:
    "Nobody, the host included, could foresee these dice before approval, if either player kept a random secret until then.",
  committed:
    "Nobody without the server’s data could foresee or steer these dice. The host could foresee them, and could steer by refusing " +
    "or rewriting a filing, or with the filer’s help.",
  signed: "These dice cannot be changed or denied afterwards, but the host could have chosen them.",
};

/** @param {War} war */
async function keysOf(war) {
  /** @type {[Line, Line[]]} */
  const [first, moves] = await Promise.all([
    get(`${war.path}/log/1`),
    getAll(`${war.path}/log`, { type: "campaign.moved" }),
  ]);
  return [first, ...moves].map(({ entry }) => ({ from: entry.seq, key: entry.data.public_key }));
}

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
  const kept = await keptLines(war.campaign.id).catch(() => []);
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

/** @param {Attack} attack @param {{from: number, key: string}[]} keys */
function limits(attack, keys) {
  return [
    h("p", "", h("strong", "", "What this proves. "), MEANINGS[attack.assurance ?? "signed"]),
    h(
      "p",
      "",
      h("strong", "", "What it does not. "),
      "It covers the faces, not the units and modifiers that went in, the rules’ arithmetic or the rest of the log: ",
      h("code", "", "herald verify"),
      " checks those. The host writes every entry, and names who made it. This page and the key also came from the host, ",
      "so compare the key with the one that your group knows.",
    ),
    keys.map(({ from, key }) =>
      h(
        "p",
        "small",
        from > 1 ? `Key since the campaign moved host, at entry ${from}: ` : "Key: ",
        h("code", "", key),
      ),
    ),
  ];
}

/** @param {War} war @param {Attack} attack @returns {Promise<Child>} */
export async function rollCheck(war, attack) {
  const [receipt, keys] = await Promise.all([
    getText(`${war.path}/battles/${attack.battle}/attacks/${attack.id}/receipt`),
    keysOf(war),
  ]);
  const name = `${war.campaign.id}-${attack.battle}-${attack.id}.jsonl`;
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
  const findings = [
    ...(await checkReceipt({ campaign: war.campaign.id, attack, lines, keys })),
    ...(await checkKept(war, lines)),
  ];
  const sound = findings.every(({ passed }) => passed);
  return h(
    "div",
    `check ${sound ? "good" : "bad"}`,
    h("p", "verdict", sound ? "This roll checks out" : "This roll fails the check"),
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
      ? limits(attack, keys)
      : h("p", "", "Do not rely on this result. Save the receipt, and show it to your group."),
    save,
  );
}
