// Editing a campaign's ruleset. Before it is put in force, the owner sees what changes and whom that touches.
/** @import { RulesetField } from '../forms/ruleset.js' */
/** @import { Json, Page, Rules, Schema, Template, War } from '../lib/types.js' */
import { changedList, textChanges } from "../components/changes.js";
import { empty, heading, linkButton } from "../components/parts.js";
import { rulesetBench } from "../components/ruleset-bench.js";
import { ask } from "../forms/dialog.js";
import { Draft } from "../forms/draft.js";
import { press, toast } from "../forms/form.js";
import { shownField } from "../forms/shown.js";
import { proseField } from "../forms/inputs.js";
import { Problem, get, getAll, post, write } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { linesOf } from "../lib/line-diff.js";
import { same } from "../lib/merge.js";
import { CUSTOM_SYSTEM } from "../lib/rulesets.js";
import { session } from "../lib/session.js";
import { count } from "../lib/words.js";

/**
 * A text that lacks stats which are in use is refused, unless they are to be dropped.
 * @param {War} war @param {string | null} ruleset @returns {Promise<Json>}
 */
async function preview(war, ruleset) {
  const path = `${war.path}/rules/preview`;
  try {
    return await post(path, { ruleset });
  } catch (error) {
    if (!(error instanceof Problem) || error.uncertain) throw error;
    // A refusal may name any unit or nation.
    await Promise.all(["units", "nations"].map((list) => getAll(`${war.path}/${list}`)));
    return { ...(await post(path, { ruleset, drop_stats: true })), drops: true };
  }
}

/** @param {Json} effects @param {{stats: Schema, nation_stats?: Schema}} schemas */
function effectsView({ units, nations, drops }, schemas) {
  const touched = `It changes ${count(units.length, "unit")} and ${count(nations.length, "nation")}.`;
  return [
    h("p", "", units.length + nations.length ? touched : "It changes no unit and no nation."),
    drops &&
      h("p", "notice bad", "Stats that the new text lacks are dropped, and their values lost."),
    changedList(nations, schemas.nation_stats),
    changedList(units, schemas.stats),
  ];
}

/** @param {War} war @param {Draft} draft @param {string | null} ruleset @param {Schema} [nationStats] */
async function review(war, draft, ruleset, nationStats) {
  const path = `${war.path}/rules`;
  /** @type {Rules} */
  const now = await get(path);
  const [before, after] = [now.ruleset ?? "", ruleset ?? ""];
  if (same(linesOf(before), linesOf(after))) return toast("This is the ruleset in force already.");
  const effects = await preview(war, ruleset);
  const overtaken =
    draft.basis !== before &&
    "The ruleset was changed after you began. Yours replaces it whole, so look for what it undoes.";
  const shown = shownField(
    overtaken && h("p", "notice bad", overtaken),
    textChanges(before, after),
    effectsView(effects, { stats: now.stats, nation_stats: nationStats ?? now.nation_stats }),
  );
  /** @param {Json} given */
  const send = ({ reason }) =>
    write("PUT", path, { ruleset, reason, drop_stats: effects.drops }, { revision: now.revision });
  ask({
    title: "What changes",
    label: effects.drops ? "Drop those stats, and put it in force" : "Put it in force",
    grave: effects.drops,
    fields: {
      shown,
      reason: proseField("Reason", { hint: "It goes into the log.", required: true }),
    },
    send: async (given) => draft.whileSending(() => send(given)),
    done: () => {
      toast(ruleset ? "The ruleset is in force." : "The ruleset is removed.");
      location.assign(`${war.href}/rules`);
    },
  });
}

/** @param {War} war @param {RulesetField} field */
function saving(war, field) {
  const draft = new Draft(`${war.path}/ruleset`, field, war.rules.ruleset ?? "");
  const save = async () => {
    const { text, system, notes, trouble } = await field.verdict();
    if (system) return review(war, draft, text, system.nation_stats);
    toast(trouble ?? "Mend the faults first.", "bad");
    if (notes.length) field.goTo(notes[0]);
  };
  const removable = Boolean(war.rules.ruleset) && war.campaign.system !== CUSTOM_SYSTEM;
  const actions = h(
    "div",
    "actions",
    press("Review and save", save, "primary"),
    removable && press("Remove the ruleset", () => review(war, draft, null), "quiet"),
  );
  const node = h(
    "form",
    { "data-user": session()?.name, onsubmit: (event) => event.preventDefault() },
    draft.notice,
    field.node,
    actions,
  );
  draft.watch(node);
  return node;
}

/** @param {Page} page @param {War} war */
export async function render({ query }, war) {
  const { campaign, rules } = war;
  if (!campaign.me?.owner) {
    const link = linkButton("See the rules", `${war.href}/rules`);
    return [heading("The ruleset"), empty("You cannot change it", "Only an owner does.", link)];
  }
  /** @type {Template[]} */
  const all = await getAll("/rulesets");
  const templates = all.filter(({ system }) => system === campaign.system);
  const blank = `ruleset "Our own rules"\nbased on ${campaign.system}\n`;
  return [
    heading(rules.ruleset ? "The ruleset" : "Add a ruleset", {
      above: rules.title,
      below: rules.ruleset
        ? "It applies to what is approved from now on. No earlier result changes."
        : "A ruleset adds to this system: further actions, stats for nations, prices and turns.",
    }),
    rulesetBench({
      text: rules.ruleset ?? templates[0]?.ruleset ?? blank,
      templates,
      rules: rules.rules,
      frame: (field) => {
        const node = saving(war, field);
        if (query.has("tables")) field.showTables();
        return node;
      },
    }),
  ];
}
