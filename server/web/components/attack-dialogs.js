// The dialogs for what is said about an attack: an answer, an amendment, a reason, a ruling.
/** @import { Field } from "../lib/types.js" */
/** @import { Subject } from "./attack-verbs.js" */
import { ask } from "../forms/dialog.js";
import { choiceField, converted, proseField, textField } from "../forms/inputs.js";
import { repeatField, situationField } from "../forms/order.js";
import { write } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { same } from "../lib/merge.js";

/** @param {Subject} subject @param {string} verb */
const sender =
  ({ path }, verb) =>
  (/** @type {unknown} */ body) =>
    write("POST", `${path}/${verb}`, body);

/** @param {Subject} subject */
export function answer(subject) {
  const { action, units, attack } = subject;
  const situation = converted(situationField(action, units, attack.situation), (value = {}) =>
    same(attack.situation, value) ? undefined : value,
  );
  ask({
    title: "Answer this attack",
    label: "Send the answer",
    send: sender(subject, "answer"),
    done: subject.reload,
    intro:
      "Give your side’s account, and set the situation as you see it. The director may take it or leave it.",
    fields: { note: proseField("Your account"), situation },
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
  let field = situationField(action, units, attack.situation);
  const slot = h("div", "", field.node);
  const source = choiceField(
    "Start from",
    accounts.map(({ label }, index) => ({ value: String(index), label })),
  );
  source.node.addEventListener("input", () =>
    fill(slot, (field = situationField(action, units, accounts[source.read()].situation)).node),
  );
  const node = h("div", "stack wide", accounts.length > 1 && source.node, slot);
  return { node, read: () => field.read() ?? {}, locate: (path) => field.locate(path) ?? slot };
}

/** @param {Subject} subject */
export function amend(subject) {
  ask({
    title: "Amend and approve",
    send: sender(subject, "approve"),
    done: subject.reload,
    intro: "Both versions stay in the log, and the report names your amendment.",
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
    send: sender(subject, verb),
    done: subject.reload,
  });
}

/** @param {Subject} subject */
export function rule(subject) {
  const intro = "Your word on this result. It changes no number.";
  ask({
    title: "Add a ruling",
    intro,
    fields: { text: proseField("Ruling") },
    send: sender(subject, "rulings"),
    done: subject.reload,
  });
}

/** @param {Subject} subject */
export function askForSecret(subject) {
  ask({
    title: "Reveal your secret",
    send: sender(subject, "reveal"),
    done: subject.reload,
    intro:
      "This browser does not have the secret. Open this attack in the browser that sealed it, or paste the secret from there.",
    fields: { secret: textField("Secret", { exact: true }) },
  });
}
