// A dispute of a roll and its verdict, as an attack's card shows them.
/** @import { Child } from '../lib/types.js' */
/** @import { Subject } from './attack-verbs.js' */
import { press } from "../forms/form.js";
import { h } from "../lib/dom.js";
import { badge, quotation } from "./parts.js";

/** @typedef {{by: string, reason: string | null}} Said */

/** Most readers never open one, so they are loaded on the first press. */
const dialogs = () => import("./dispute-dialogs.js");

/** @param {Said} dispute @param {(Said & {verdict: string}) | null | undefined} verdict @returns {Child} */
export function disputeRemarks(dispute, verdict) {
  const finding = verdict?.verdict === "upheld" ? "upholds the result" : "finds it mistaken";
  return h(
    "div",
    "remark",
    h("p", "eyebrow", `${dispute.by} disputes the result`),
    quotation(dispute.reason),
    verdict
      ? [h("p", "eyebrow", `${verdict.by} ${finding}`), quotation(verdict.reason)]
      : h("p", "", badge("pending", "Waits for a second director")),
  );
}

/** @param {Subject} subject @returns {Child} */
export function disputeVerbs(subject) {
  const { war, attack } = subject;
  const { me } = war.campaign;
  const mends = attack.result && (me?.director || me?.owner);
  const isMistaken = attack.verdict?.verdict === "mistaken";
  return [
    attack.verbs.includes("verdict") &&
      press("Give a verdict", async () => (await dialogs()).giveVerdict(subject), "primary"),
    attack.verbs.includes("dispute") &&
      press("Dispute", async () => (await dialogs()).dispute(subject), "quiet"),
    mends &&
      press(
        "Take back its changes",
        async () => (await dialogs()).takeBack(subject),
        isMistaken ? "" : "quiet",
      ),
  ];
}
