// The dialogs for what is said about an attack: an answer, an amendment, a reason, a ruling.
/** @import { Field } from "../lib/types.js" */
/** @import { Subject } from "./attack-verbs.js" */
import { ask } from "../forms/dialog.js";
import { toast } from "../forms/form.js";
import { changingField } from "../forms/groups.js";
import { choiceField, converted, proseField, textField } from "../forms/inputs.js";
import { repeatField, situationField } from "../forms/order.js";
import { write } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { same } from "../lib/merge.js";
import { senderAsSeen } from "./as-seen.js";
import { sealWarning } from "./attack-verbs.js";

/**
 * What each dialog here has in common.
 * @param {Subject} subject @param {string} verb
 */
function saying({ path, reload }, verb) {
  const send = (/** @type {unknown} */ body) => write("POST", `${path}/${verb}`, body);
  return { draft: `${verb} ${path}`, send, done: reload };
}

/**
 * The same, for a judgement, which must not pass over what has come in meanwhile.
 * @param {Subject} subject @param {string} verb
 */
function judging(subject, verb) {
  const send = senderAsSeen(subject.path, subject.attack, subject.reload);
  return { ...saying(subject, verb), send: (/** @type {unknown} */ body) => send(verb, body) };
}

/** @param {Subject} subject */
export function answer(subject) {
  const { war, action, units, attack } = subject;
  const last = attack.answers.filter(({ by }) => by === war.campaign.me?.user).at(-1);
  const situation = converted(
    situationField(action, units, last?.situation ?? attack.situation),
    (value = {}) => (same(attack.situation, value) ? undefined : value),
  );
  const common = saying(subject, "answer");
  /** @param {{note?: string, situation?: object}} body */
  const send = async (body) => {
    const repeated =
      last && same([last.note, last.situation], [body.note ?? null, body.situation ?? null]);
    return repeated ? toast("Your answer stands as it was.") : common.send(body);
  };
  ask({
    ...common,
    send,
    title: "Answer this attack",
    label: "Send the answer",
    intro: last
      ? "This is your last answer. Change it, and the director sees both."
      : "Give your side’s account, and set the situation as you see it. The director may take it or leave it.",
    fields: { note: proseField("Your account", { value: last?.note }), situation },
  });
}

/** @param {Subject} subject */
export function approveUnsealed(subject) {
  ask({
    ...judging(subject, "approve"),
    title: "Approve before both sides have sealed?",
    label: "Approve anyway",
    intro: sealWarning(subject),
    grave: true,
  });
}

/**
 * The situation, starting from the filing or from any answer to it.
 * @param {Subject} subject @returns {Field}
 */
function amendedSituation({ action, units, attack }) {
  const accounts = [
    { label: `As ${attack.filed_by} filed it`, situation: attack.situation },
    ...attack.answers.flatMap(({ by, situation }) =>
      situation ? [{ label: `As ${by} answered`, situation }] : [],
    ),
  ];
  const field = changingField((value) => situationField(action, units, value), attack.situation);
  const source = choiceField(
    "Start from",
    accounts.map(({ label }, index) => ({ value: String(index), label })),
  );
  source.node.addEventListener("input", () => field.redraw(accounts[source.read()].situation));
  const node = h("div", "stack wide", accounts.length > 1 && source.node, field.node);
  return { ...field, node, read: () => field.read() ?? {} };
}

/** @param {Subject} subject */
export function amend(subject) {
  ask({
    ...judging(subject, "approve"),
    title: "Amend and approve",
    intro: `Both versions stay in the log, and the report names your amendment. ${sealWarning(subject)}`,
    fields: {
      situation: amendedSituation(subject),
      repeat: converted(repeatField(subject.attack.repeat), (times) => times ?? 1),
      reason: proseField("Reason"),
    },
  });
}

/** @param {Subject} subject @param {string} verb @param {string} title */
export function setAside(subject, verb, title) {
  const intro =
    "It will not be rolled. Its seed is published, so anyone can see how the dice would have fallen.";
  ask({
    title,
    intro,
    grave: true,
    fields: { reason: proseField("Reason") },
    ...judging(subject, verb),
  });
}

/** @param {Subject} subject */
export function rule(subject) {
  const intro = "Your word on this result. It changes no number.";
  ask({
    title: "Add a ruling",
    intro,
    fields: { text: proseField("Ruling") },
    ...saying(subject, "rulings"),
  });
}

/** @param {Subject} subject */
export function askForSecret(subject) {
  ask({
    title: "Reveal your secret",
    ...saying(subject, "reveal"),
    intro:
      "This browser does not have the secret. " +
      "Open this attack in the browser that sealed it, or paste the secret from there.",
    fields: { secret: textField("Secret", { exact: true }) },
  });
}
