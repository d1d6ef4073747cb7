// Choosing one side's units for an attack, a nation at a time.
/** @import { Field, Option, Range, Schema, Unit } from '../lib/types.js' */
import { statsInBrief } from "../components/stats.js";
import { fill, h, newId } from "../lib/dom.js";
import { byLocation, fitsSearch, locationTitle } from "../lib/forces.js";
import { same } from "../lib/merge.js";
import { count } from "../lib/words.js";
import { asProblem } from "./faults.js";
import { announceChange, choiceField } from "./inputs.js";

const MOST_SHOWN = 40;
const SEARCH_FROM = 9;

/** @typedef {Pick<Unit, 'id' | 'name' | 'nation' | 'stats'> & Partial<Unit>} Candidate */

/** @implements {Field} */
export class UnitPicker {
  /** @type {Candidate[]} */
  chosen = [];
  /** @type {Candidate[] | string} The open nation's units, or why there are none to show. */
  #offered = [];
  #range = { min: 1, max: 1 };
  #nationSlot = h("div");
  #hint = h("p", "hint");
  #list = h("div", "options picks");
  #lineUp = h("ol", { class: "line-up", "aria-label": "The order of the chosen units" });
  #showsSpent = false;
  /** @type {Option[]} */
  #nations = [];
  #search = h("input", {
    type: "search",
    placeholder: "Find a unit, by name or location",
    "aria-label": "Find a unit",
    hidden: true,
    oninput: () => this.#draw(),
    onkeydown: (event) => event.key === "Enter" && event.preventDefault(), // or a search would file the attack
  });
  #load;
  #stats;
  nation = "";

  /** @param {string} label @param {Schema} stats @param {(nation: string) => Promise<Candidate[]>} load */
  constructor(label, stats, load) {
    this.#load = load;
    this.#stats = stats;
    this.node = h(
      "fieldset",
      "picker",
      h("legend", "", label),
      this.#hint,
      this.#nationSlot,
      this.#search,
      this.#list,
      this.#lineUp,
    );
  }

  read() {
    return this.#range.max && this.chosen.length ? this.chosen.map((unit) => unit.id) : undefined;
  }

  locate() {
    return this.node;
  }

  check() {
    const { min, max } = this.#range;
    const chosen = this.read()?.length ?? 0;
    return chosen < min || chosen > max
      ? [{ place: this.node, detail: this.#hint.textContent }]
      : [];
  }

  changes() {
    return this.chosen.length ? this.chosen : undefined;
  }

  /** @param {Candidate[]} chosen */
  restore(chosen = []) {
    if (same(chosen, this.chosen)) return;
    this.chosen = chosen;
    this.offer(this.#nations, chosen[0]?.nation);
    announceChange(this.node);
  }

  /** @param {Range} range How many units the action takes. */
  limit(range) {
    this.#range = range;
    this.node.hidden = range.max === 0;
    if (range.max) this.chosen = this.chosen.slice(0, range.max);
    this.#hint.textContent =
      range.min === range.max
        ? `Choose ${count(range.max, "unit")}.`
        : `Choose ${range.min} to ${range.max} units.`;
    this.#draw();
  }

  /** @param {string[]} nations */
  keepOnly(nations) {
    this.chosen = this.chosen.filter((unit) => nations.includes(unit.nation));
  }

  /** @param {Option[]} nations Those to choose from; units of any other are let go. @param {string} [first] */
  async offer(nations, first = this.nation) {
    this.#nations = nations;
    this.keepOnly(nations.map(({ value }) => value));
    const field = choiceField("Nation", nations, { value: first });
    field.node.addEventListener("input", () => this.#open(field.read()));
    fill(this.#nationSlot, field.node);
    await this.#open(field.read() ?? "");
  }

  /** The last nation's units go at once, as they may now be of the wrong side. @param {string} nation */
  async #open(nation) {
    this.nation = nation;
    this.#show("Fetching the units…");
    const units = nation ? await this.#load(nation).catch((error) => asProblem(error).message) : [];
    if (this.nation !== nation) return;
    if (typeof units !== "string") this.#renewChosen(units);
    this.#show(units);
  }

  /** Those of a draft may have changed since, or been retired. @param {Candidate[]} units Of the open nation. */
  #renewChosen(units) {
    const before = this.chosen.length;
    this.chosen = this.chosen.flatMap((unit) =>
      unit.nation === this.nation ? units.filter(({ id }) => id === unit.id) : unit,
    );
    if (this.chosen.length < before) announceChange(this.node);
  }

  /** @param {Candidate[] | string} offered */
  #show(offered) {
    this.#offered = offered;
    this.#search.hidden = typeof offered === "string" || offered.length < SEARCH_FROM;
    this.#search.value = "";
    this.#draw();
  }

  #draw() {
    const wanted = this.#search.value.trim();
    const [units, whyNone] =
      typeof this.#offered === "string"
        ? [[], this.#offered]
        : [
            this.#offered,
            wanted ? "No unit has that name or location." : "This nation has no units to offer.",
          ];
    const named = byLocation(units.filter((unit) => fitsSearch(unit, wanted))).flatMap(
      ([, group]) => group,
    );
    const matches = named.filter(({ strength }) => strength !== 0 || this.#showsSpent);
    const shown = matches.slice(0, MOST_SHOWN);
    const elsewhere = this.chosen.filter((unit) => !shown.some(({ id }) => id === unit.id));
    const areLocated = units.some(({ location }) => location);
    const name = newId();
    fill(
      this.#list,
      elsewhere.map((unit) => this.#option(unit, name)),
      byLocation(shown).map(([location, group]) => [
        areLocated && h("p", "pick-group eyebrow", locationTitle(location)),
        group.map((unit) => this.#option(unit, name)),
      ]),
      !named.length && h("p", "hint", whyNone),
      named.length > matches.length && this.#spentButton(named.length - matches.length),
      matches.length > shown.length &&
        h("p", "hint", `${matches.length - shown.length} more: find them by name.`),
    );
    this.#drawLineUp();
  }

  /** Some actions, such as a rally, are for just such units. @param {number} amount */
  #spentButton(amount) {
    const onclick = () => {
      this.#showsSpent = true;
      this.#draw();
    };
    const label = `Show ${count(amount, "unit")} with no strength left`;
    return h("button", { type: "button", class: "small add", onclick }, label);
  }

  /** The rules take units in this order, as when figures pair off. */
  #drawLineUp() {
    /** @param {number} index */
    const moveUp = (index) => {
      const [above, unit, ...below] = this.chosen.slice(index - 1);
      this.chosen = [...this.chosen.slice(0, index - 1), unit, above, ...below];
      this.#drawLineUp();
      this.#lineUp.querySelectorAll("button")[Math.max(index - 2, 0)].focus();
      announceChange(this.node);
    };
    const lines = this.chosen.map(({ name }, index) => {
      const up = { type: "button", class: "insert", "aria-label": `Move ${name} up` };
      return h(
        "li",
        "",
        name,
        index > 0 && h("button", { ...up, onclick: () => moveUp(index) }, "↑"),
      );
    });
    const hint = h("li", "hint", "They act, and pair off, in this order:");
    fill(this.#lineUp, lines.length > 1 && [hint, lines]);
  }

  /** @param {Candidate} unit @param {string} name Of the group of radio buttons. */
  #option(unit, name) {
    const single = this.#range.max === 1 && this.#range.min === 1;
    const input = h("input", {
      type: single ? "radio" : "checkbox",
      name,
      checked: this.chosen.some(({ id }) => id === unit.id),
    });
    input.oninput = (event) => {
      event.stopPropagation();
      const others = single ? [] : this.chosen.filter(({ id }) => id !== unit.id);
      this.chosen = input.checked ? [...others, unit] : others;
      this.#drawLineUp();
      announceChange(this.node);
    };
    return h(
      "label",
      "option",
      input,
      h(
        "span",
        "",
        h("strong", "", unit.name),
        h("span", "hint", statsInBrief(this.#stats, unit.stats)),
      ),
    );
  }
}
