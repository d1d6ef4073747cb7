// What was said and done about an attack, apart from its dice.
/** @import { Child } from '../lib/types.js' */
/** @import { Subject } from './attack-verbs.js' */
import { fold, h } from "../lib/dom.js";
import { words } from "../lib/words.js";
import { secretFor } from "../proof/secrets.js";
import { disputeRemarks } from "./dispute.js";
import { quotation } from "./parts.js";
import { situationTags } from "./stats.js";

/** @param {string} who @param {Child[]} content */
function remark(who, ...content) {
  return h("div", "remark", h("p", "eyebrow", who), content);
}

/** @param {Subject} subject */
function answers({ attack, action, units }) {
  return attack.answers.map(({ by, situation, note, note_entry: hasNote }) =>
    remark(
      `${by} answers`,
      hasNote && quotation(note),
      situation &&
        (situationTags(action.situation, situation, units) ??
          h("p", "muted small", "With no circumstances.")),
      !hasNote && !situation && h("p", "muted small", "No objection."),
    ),
  );
}

/** @param {Subject} subject */
function seals({ attack }) {
  return attack.seals.map(({ side, by, hash, secret }) => {
    const kept = !secret && secretFor(hash);
    return h(
      "div",
      "small",
      h(
        "p",
        "muted",
        `${words(side)}: ${by} has sealed${secret ? " and revealed" : ", and not revealed"}.`,
      ),
      kept && fold("Your secret, to reveal from another device", () => h("code", "", kept)),
    );
  });
}

/** @param {Subject} subject */
function approval({ attack, action, units }) {
  if (!attack.approval) return null;
  const { by, reason, reason_entry: hasReason, amended_from: amended } = attack.approval;
  if (!amended) return hasReason && remark(`Approved as filed by ${by}`, quotation(reason));
  return remark(
    `Amended by ${by}`,
    quotation(reason),
    situationTags(action.situation, attack.situation, units, attack.repeat) ??
      h("p", "muted small", "Once, with no circumstances."),
  );
}

/**
 * It blames nobody: a player who has been removed is not allowed to reveal.
 * @param {string[]} sides
 */
export function unrevealed(sides) {
  const owners = sides.map((side) => `${side}’s`).join(" and the ");
  return `The ${owners} ${sides.length > 1 ? "secrets were" : "secret was"} not revealed.`;
}

/** @param {Subject} subject @returns {Child} */
export function asFiled({ attack, action, units }) {
  const filed = attack.approval?.amended_from ?? attack;
  return [
    attack.note_entry && quotation(attack.note),
    situationTags(action.situation, filed.situation, units, filed.repeat),
  ];
}

/** @param {Subject} subject @returns {Child} */
export function sinceFiling(subject) {
  return [answers(subject), approval(subject), seals(subject)];
}

/** @param {Subject} subject @returns {Child} */
export function afterTheRoll({ attack }) {
  return [
    ["rejected", "withdrawn"].includes(attack.status) &&
      remark(
        `${words(attack.status)} by ${attack.ended_by}`,
        "reason" in attack && quotation(attack.reason),
        attack.withheld && h("p", "small", unrevealed(attack.withheld)),
      ),
    attack.status === "lapsed" &&
      h("p", "muted", "It lapsed when the campaign was restored or moved. File it again."),
    attack.rulings.map(({ by, text }) => remark(`${by} rules`, quotation(text))),
    attack.dispute && disputeRemarks(attack.dispute, attack.verdict),
  ];
}
