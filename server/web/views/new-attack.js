// Filing an attack, or one that was set aside again, while a chart of its odds follows each choice.
/** @import { Attack, Battle, Page, War } from '../lib/types.js' */
import { liveOdds } from "../components/live-odds.js";
import { columns, empty, heading, linkButton } from "../components/parts.js";
import { filer } from "../forms/filer.js";
import { form } from "../forms/form.js";
import { proseField, textField } from "../forms/inputs.js";
import { battleOrderField } from "../forms/order.js";
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";

/** @param {Attack} earlier */
function whyAgain({ id, status, ended_by: by, reason }) {
  const fate = status === "lapsed" ? "lapsed" : `was ${status} by ${by}`;
  return h(
    "p",
    "notice",
    `Attack ${id} ${fate}${reason ? `: “${reason}”` : "."} `,
    "Change what you need. It will be a new attack, with new dice.",
  );
}

/** @param {Page} page @param {War} war */
export async function render({ params, query }, war) {
  const path = `${war.path}/battles/${params.battle}`;
  const again = Number(query.get("again"));
  /** @type {[Battle, Attack | undefined]} */
  const [battle, earlier] = await Promise.all([
    get(path),
    again ? get(`${path}/attacks/${again}`) : undefined,
  ]);
  const top = heading(earlier ? `File attack ${again} again` : "File an attack", {
    above: h("a", { href: `#${path}` }, battle.title),
  });
  if (!battle.verbs.includes("attacks")) {
    return [
      top,
      empty(
        "You cannot file here",
        "Attacks are filed in an open battle, by its players or its director.",
        linkButton("See the battle", `#${path}`),
      ),
    ];
  }
  const more = {
    post_url: textField("Your forum post", {
      type: "url",
      hint: "Optional.",
      value: earlier?.post_url,
    }),
    note: proseField("Note", {
      hint: "Optional: what happens, in your own words.",
      value: earlier?.note,
    }),
  };
  const order = await battleOrderField(war, battle, { more, first: earlier });
  const done = (/** @type {{reply: Attack}} */ { reply }) =>
    location.assign(`#${path}/attacks/${reply.id}`);
  const draft = earlier ? `${path}/attacks/${again}/again` : `${path}/attacks`;
  const question = () => ({ ...order.read(), note: undefined, post_url: undefined });
  return [
    top,
    earlier && whyAgain(earlier),
    columns(
      h("div", "panel", form(order, "File the attack", filer(path, "attacks"), { draft, done })),
      liveOdds(order, war.rules.stats, `${path}/odds`, question),
    ),
  ];
}
