// Choosing the units that a nation commits to a battle, singly or a location at a time.
/** @import { Field, Schema, Unit } from '../lib/types.js' */
import { statsInBrief } from "../components/stats.js";
import { fill, h } from "../lib/dom.js";
import { byLocation, fitsSearch, locationTitle } from "../lib/forces.js";
import { count, figure } from "../lib/words.js";
import { announceChange, keptWhole } from "./inputs.js";

const MOST_SHOWN_IN_GROUP = 40;
const SEARCH_FROM = 9;

/** @implements {Field} */
export class ForcesPicker {
  #list = h("div", "options picks");
  #total = h("p", { class: "hint", "aria-live": "polite" });
  #search = h("input", {
    type: "search",
    placeholder: "Find a unit or a location",
    "aria-label": "Find a unit or a location",
    oninput: () => this.#draw(),
    onkeydown: (event) => event.key === "Enter" && event.preventDefault(), // or a search would commit
  });
  /** @type {Map<HTMLInputElement, Unit[]>} Each box that is shown, and the units that it stands for. */
  #boxes = new Map();
  #units;
  #stats;
  #chosen;
  #whyFixed;

  /**
   * @param {Unit[]} units @param {Schema} stats @param {string[]} listed Those that are committed already.
   * @param {(unit: Unit) => string} whyFixed Why the user cannot change a unit's tick; or empty.
   */
  constructor(units, stats, listed, whyFixed) {
    this.#units = units;
    this.#stats = stats;
    this.#chosen = new Set(listed);
    this.#whyFixed = whyFixed;
    this.#search.hidden = units.length < SEARCH_FROM;
    const legend = h("legend", "", "Units");
    this.node = h("fieldset", "picker wide", legend, this.#search, this.#list, this.#total);
    /** A draft may be older than what is now committed. @param {string[]} ids */
    const show = (ids) => {
      const drafted = new Set(ids);
      for (const unit of units) this.#choose([unit], drafted.has(unit.id));
      this.#tick();
    };
    Object.assign(
      this,
      keptWhole(this.node, () => this.read(), show),
    );
    this.#draw();
  }

  read() {
    return [...this.#chosen];
  }

  locate() {
    return this.node;
  }

  /** @param {Unit[]} units @param {boolean} wanted */
  #choose(units, wanted) {
    for (const { id } of units.filter((unit) => !this.#whyFixed(unit))) {
      if (wanted) this.#chosen.add(id);
      else this.#chosen.delete(id);
    }
  }

  #tick() {
    for (const [box, units] of this.#boxes) {
      const chosen = units.filter(({ id }) => this.#chosen.has(id)).length;
      box.checked = chosen > 0 && chosen === units.length;
      box.indeterminate = chosen > 0 && !box.checked;
    }
    const chosen = this.#units.filter(({ id }) => this.#chosen.has(id));
    const strength = chosen.reduce((sum, unit) => sum + unit.strength, 0);
    this.#total.textContent = `${count(chosen.length, "unit")}, of strength ${figure(strength)}.`;
  }

  /** @param {Unit[]} units */
  #boxFor(units) {
    const free = units.filter((unit) => !this.#whyFixed(unit));
    const box = h("input", { type: "checkbox", disabled: !free.length });
    box.oninput = (event) => {
      event.stopPropagation();
      this.#choose(units, box.checked);
      this.#tick();
      announceChange(this.node);
    };
    this.#boxes.set(box, free.length ? free : units);
    return box;
  }

  /** @param {Unit} unit */
  #option(unit) {
    const hint = this.#whyFixed(unit) || statsInBrief(this.#stats, unit.stats);
    const words = h("span", "", h("strong", "", unit.name), h("span", "hint", hint));
    return h("label", "option", this.#boxFor([unit]), words);
  }

  /** @param {string} title @param {Unit[]} units */
  #group(title, units) {
    const unseen = units.length - MOST_SHOWN_IN_GROUP;
    return [
      h("label", "pick-group eyebrow", this.#boxFor(units), `${title} (${figure(units.length)})`),
      units.slice(0, MOST_SHOWN_IN_GROUP).map((unit) => this.#option(unit)),
      unseen > 0 && h("p", "hint", `${figure(unseen)} more: find them by name.`),
    ];
  }

  #draw() {
    this.#boxes.clear();
    const groups = byLocation(this.#units.filter((unit) => fitsSearch(unit, this.#search.value)));
    const areLocated = groups.some(([location]) => location);
    fill(
      this.#list,
      groups.map(([location, units]) =>
        this.#group(areLocated ? locationTitle(location) : "All of these", units),
      ),
      !groups.length && h("p", "hint", "There is no such unit."),
    );
    this.#tick();
  }
}
