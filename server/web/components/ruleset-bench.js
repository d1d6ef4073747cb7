// A ruleset's editor, beside a sample fight that follows it.
/** @import { Verdict } from '../forms/ruleset.js' */
/** @import { Child, Json, System, Template } from '../lib/types.js' */
import { ask } from "../forms/dialog.js";
import { form, press } from "../forms/form.js";
import { announceChange, cardsField } from "../forms/inputs.js";
import { RulesetField } from "../forms/ruleset.js";
import { bySides, sampleFightField } from "../forms/sample-fight.js";
import { post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { canonical, pick } from "../lib/merge.js";
import { saveRuleset } from "./ruleset-view.js";
import { liveOdds } from "./live-odds.js";
import { panel } from "./parts.js";
import { resultView } from "./result.js";

/** The fight is drawn again only when its fields would differ, so typing a formula disturbs nothing. */
class SampleFight {
  #paused = h(
    "p",
    { class: "notice", hidden: true },
    "The fight waits until the faults are mended.",
  );
  #formSlot = h("div", "sample-fight");
  #oddsSlot = h("div");
  #outcome = h("div", { "aria-live": "polite" });
  node = h("div", "stack", this.#paused, this.#oddsSlot, this.#formSlot, this.#outcome);
  /** @type {ReturnType<typeof sampleFightField> | undefined} */
  #field;
  #shape = "";
  #text = "";
  #sample;
  #rules;

  /** @param {Json} sample @param {Json} [rules] House rules. */
  constructor(sample, rules) {
    this.#sample = bySides(sample);
    this.#rules = rules;
  }

  /** It is set out with the next text that has no faults. @param {Json} sample */
  startOver(sample) {
    this.#sample = bySides(sample);
    this.#field = undefined;
  }

  /** @param {Verdict} verdict */
  follow({ text, system }) {
    this.#paused.hidden = Boolean(system);
    for (const slot of [this.#formSlot, this.#oddsSlot]) slot.hidden = !system;
    if (text !== this.#text || !system) fill(this.#outcome);
    if (!system) return;
    this.#text = text;
    const shape = canonical(pick(system, "stats", "nation_stats", "actions"));
    if (this.#field && shape === this.#shape) announceChange(this.#field.node);
    else this.#draw(system);
    this.#shape = shape;
  }

  /** @param {System} system */
  #draw(system) {
    const field = sampleFightField(system, this.#field?.entered() ?? this.#sample);
    const request = () => ({ ...field.read(), ruleset: this.#text, rules: this.#rules });
    const nationStats = system.nation_stats;
    const roll = async () => {
      const input = request();
      const result = await post("/rulesets/resolve", input);
      const view = resultView(result, input, system.stats, true, { ...result, nationStats });
      fill(this.#outcome, h("div", "unofficial fresh", panel("Unofficial result", view)));
      this.#outcome.scrollIntoView({ block: "nearest" });
    };
    this.#field = field;
    fill(this.#formSlot, panel("A sample fight", form(field, "Roll unofficially", roll)));
    fill(
      this.#oddsSlot,
      liveOdds({ ...field, nationStats }, system.stats, "/rulesets/odds", request),
    );
  }
}

/** @param {Template[]} templates @param {(template: Template) => void} take */
function chooseTemplate(templates, take) {
  const cards = templates.map(({ id, title, description }) => ({
    value: id,
    label: title,
    about: description,
  }));
  ask({
    title: "Start from a template",
    intro: "It takes the place of the text in the editor. Download that first, to keep it.",
    label: "Use this template",
    fields: { chosen: cardsField("Templates", cards, templates[0].id) },
    send: async ({ chosen }) => templates.find(({ id }) => id === chosen),
    done: take,
  });
}

/** @param {(text: string) => void} take */
function fileOpener(take) {
  const chooser = h("input", { type: "file", accept: ".rules,.txt,text/plain", hidden: true });
  chooser.onchange = async () => {
    const [file] = chooser.files ?? [];
    if (file) take(await file.text());
    chooser.value = "";
  };
  return [press("Open a file", () => chooser.click(), "quiet"), chooser];
}

/**
 * @typedef {object} Bench
 * @property {string} text
 * @property {Template[]} templates
 * @property {Json} [rules] The house rules of the system that the text is based on.
 * @property {(field: RulesetField) => Child} frame Gives the field with whatever keeps or saves it.
 */

/** @param {Bench} bench */
export function rulesetBench({ text, templates, rules, frame }) {
  const firstLine = (/** @type {string} */ ruleset) => ruleset.trim().split("\n", 1)[0];
  const origin = templates.find(({ ruleset }) => firstLine(ruleset) === firstLine(text));
  const fight = new SampleFight(origin?.sample ?? {}, rules);
  /** @param {Template} template */
  const takeTemplate = ({ ruleset, sample }) => {
    fight.startOver(sample ?? {});
    field.replace(ruleset);
  };
  const tools = [
    ...(templates.length
      ? [press("Templates", () => chooseTemplate(templates, takeTemplate), "quiet")]
      : []),
    ...fileOpener((opened) => field.replace(opened)),
    press("Download", () => saveRuleset(field.read()), "quiet"),
  ];
  /** @type {RulesetField} */
  const field = new RulesetField(text, (verdict) => fight.follow(verdict), { rules, tools });
  const node = h("div", "ruleset-bench", h("div", "panel", frame(field)), fight.node);
  field.verdict();
  return node;
}
