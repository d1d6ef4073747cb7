// Writing and trying a ruleset in the sandbox. The text is kept in this browser, with or without an account.
/** @import { RulesetField } from '../forms/ruleset.js' */
/** @import { Page, Template } from '../lib/types.js' */
import { badge, heading, linkButton } from "../components/parts.js";
import { rulesetBench } from "../components/ruleset-bench.js";
import { getAll } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { openWar } from "../lib/war.js";

/** @param {RulesetField} field @param {string} key @param {string} original */
function keeping(field, key, original) {
  const note = h("p", "hint");
  const discard = h(
    "button",
    { type: "button", class: "small", onclick: () => field.replace(original) },
    "Discard the draft",
  );
  const keep = () => {
    const edited = field.read() !== original;
    const lasts = remember(key, edited ? field.read() : null);
    discard.hidden = !edited;
    note.textContent = lasts
      ? "What you type is kept in this browser."
      : "This browser will not keep what you type. Download it before you leave.";
  };
  field.node.addEventListener("input", keep);
  keep();
  return [field.node, h("div", "actions", note, discard)];
}

/** @param {Page} page */
export async function render({ query }) {
  const campaign = query.get("campaign");
  /** @type {Template[]} */
  const templates = await getAll("/rulesets");
  const war = campaign ? await openWar(encodeURIComponent(campaign)) : null;
  const original = war?.rules.ruleset ?? templates[0].ruleset;
  const key = war ? `ruleset:${war.campaign.id}` : "ruleset";
  return [
    heading("Your own rules", {
      above: h("a", { href: "#/sandbox" }, "The sandbox"),
      below: [badge("unofficial"), " Write your group’s rules, and try them as you type."],
      actions: !war && linkButton("Found a campaign on them", "#/new-campaign?own-rules"),
    }),
    war &&
      h(
        "p",
        "notice",
        "This is a copy of the rules of ",
        h("a", { href: `${war.href}/rules` }, war.campaign.name),
        ". Changing it changes nothing there.",
      ),
    rulesetBench({
      text: recall(key) ?? original,
      templates,
      rules: war?.rules.rules,
      frame: (field) => keeping(field, key, original),
    }),
  ];
}
