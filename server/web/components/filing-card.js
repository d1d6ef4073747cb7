// The card of something that a nation has filed between battles: a request, or an action.
/** @import { Filing } from '../lib/turn-types.js' */
/** @import { Child, War } from '../lib/types.js' */
import { ask } from "../forms/dialog.js";
import { press, toast } from "../forms/form.js";
import { proseField } from "../forms/inputs.js";
import { write } from "../lib/api.js";
import { h, joined } from "../lib/dom.js";
import { count, when, words } from "../lib/words.js";
import { effectsView } from "./effects.js";
import { badge } from "./parts.js";

/**
 * @typedef {object} Card
 * @property {string} path In the API.
 * @property {string} title
 * @property {Child} [body]
 * @property {Child} [approval] The button, for whoever may.
 * @property {() => unknown} reload
 */

/** @param {Card} card @param {string} verb */
function refusalButton({ path, title, reload }, verb) {
  const open = () =>
    ask({
      title: words(verb),
      intro: title,
      draft: `${path}/${verb}`,
      fields: { reason: proseField("Reason", { required: true }) },
      send: (body) => write("POST", `${path}/${verb}`, body),
      done: reload,
    });
  return press(words(verb), open, "quiet");
}

/** @param {War} war @param {Filing} filing @param {Card} card */
export function filingCard(war, filing, card) {
  const { status, effects, blocked, note, reason, verbs, entry } = filing;
  const story = [
    `Filed by ${filing.filed_by}, ${when(filing.filed_at)}`,
    entry && h("a", { href: `${war.href}/log/${entry}` }, `${status} by ${filing.ended_by}`),
  ];
  return h(
    "article",
    { class: "attack", "data-key": card.path, tabindex: -1 },
    h("div", "", h("h3", "", card.title, " ", badge(status)), h("p", "muted small", joined(story))),
    note && h("blockquote", "", note),
    card.body,
    effects && effectsView(war, effects),
    blocked && h("p", "notice bad", "As things stand, it cannot be approved. ", blocked.detail),
    reason && h("blockquote", "", `${filing.ended_by}: ${reason}`),
    h(
      "div",
      "actions",
      card.approval,
      ["reject", "withdraw"]
        .filter((verb) => verbs.includes(verb))
        .map((verb) => refusalButton(card, verb)),
    ),
  );
}

/** Says how approving several went. @param {number[]} done @param {{detail: string}[]} left @param {string} noun */
export function toastSettled(done, left, noun) {
  const approved = `${count(done.length, noun)} approved.`;
  if (left.length) toast(`${approved} ${left.length} could not be: ${left[0].detail}`, "bad");
  else toast(approved);
}
