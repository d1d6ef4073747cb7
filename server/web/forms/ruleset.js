// The field for a ruleset: its text or its tables, checked by the server as it is typed.
/** @import { TonedNote } from '../components/code-area.js' */
/** @import { Json, Note, System } from '../lib/types.js' */
import { CodeArea } from "../components/code-area.js";
import { tableGrids } from "../components/table-grids.js";
import { Problem, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { count } from "../lib/words.js";
import { asProblem } from "./faults.js";
import { announceChange, keptWhole } from "./inputs.js";

const SETTLE_MS = 350;

/**
 * @typedef {object} Verdict
 * @property {string} text
 * @property {System} [system] What the text describes, if it has no faults.
 * @property {TonedNote[]} notes
 * @property {string} [trouble] Why it could not be checked.
 */

/** @param {string} text @param {Json | undefined} rules @returns {Promise<Verdict>} */
async function judge(text, rules) {
  /** @param {any[]} notes @param {TonedNote["tone"]} tone @returns {TonedNote[]} */
  const toned = (notes, tone) => notes.map((note) => ({ ...note, tone }));
  try {
    const system = await post("/rulesets/check", { ruleset: text, rules });
    return { text, system, notes: toned(system.warnings, "doubtful") };
  } catch (error) {
    const faults = error instanceof Problem ? error.errors.filter((fault) => "line" in fault) : [];
    if (faults.length) return { text, notes: toned(faults, "faulty") };
    return { text, notes: [], trouble: asProblem(error).message };
  }
}

/** @param {Verdict} verdict @param {(note: Note) => void} goTo */
function verdictView({ system, notes, trouble }, goTo) {
  if (trouble) return h("p", "fault", trouble);
  const tally = system
    ? ["No faults.", notes.length > 0 && ` ${count(notes.length, "warning")}:`]
    : `${count(notes.length, "fault")} to mend:`;
  /** @param {TonedNote} note */
  const item = (note) => {
    const place = `Line ${note.line}, column ${note.column}`;
    const link = h("button", { type: "button", class: "quiet", onclick: () => goTo(note) }, place);
    return h("li", note.tone, link, " ", note.detail);
  };
  return [h("p", system ? "sound" : "unsound", tally), h("ul", "", notes.map(item))];
}

export class RulesetField {
  #area;
  #rules;
  #onVerdict;
  #grids = h("div", { class: "stack", hidden: true });
  #verdictSlot = h("div", { class: "ruleset-verdict", role: "status" });
  #modes = [
    h(
      "button",
      { type: "button", "aria-pressed": "true", onclick: () => this.#showText() },
      "Text",
    ),
    h(
      "button",
      { type: "button", "aria-pressed": "false", onclick: () => this.showTables() },
      "Tables",
    ),
  ];
  /** @type {{text: string, verdict: Promise<Verdict>} | undefined} */
  #asked;
  #timer = 0;

  /**
   * @param {string} text @param {(verdict: Verdict) => void} onVerdict
   * @param {{rules?: Json, tools?: HTMLElement[]}} settings
   *   `rules` are the house rules of the system that it is based on.
   */
  constructor(text, onVerdict, { rules, tools = [] } = {}) {
    this.#area = new CodeArea("Ruleset", text);
    this.#rules = rules;
    this.#onVerdict = onVerdict;
    const modes = h("div", { class: "modes", role: "group", "aria-label": "Edit" }, this.#modes);
    const bar = h("div", "actions", modes, tools);
    this.node = h("div", "ruleset-field", bar, this.#area.node, this.#grids, this.#verdictSlot);

    const kept = keptWhole(
      this.node,
      () => this.read(),
      (state) => this.replace(state),
    );
    this.changes = kept.changes;
    this.restore = kept.restore;
    this.#area.input.addEventListener("input", () => {
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.verdict(), SETTLE_MS);
    });
  }

  read() {
    return this.#area.input.value;
  }

  locate() {
    return this.node;
  }

  /** @param {string} text */
  replace(text) {
    this.#showText();
    this.#setText(text);
  }

  /** Checks the text as it stands, and shows what is found. @returns {Promise<Verdict>} */
  async verdict() {
    const text = this.read();
    if (this.#asked?.text !== text) this.#asked = { text, verdict: judge(text, this.#rules) };
    const verdict = await this.#asked.verdict;
    if (verdict.trouble) this.#asked = undefined;
    if (text !== this.read()) return verdict;
    this.#area.mark(verdict.notes);
    fill(
      this.#verdictSlot,
      verdictView(verdict, (note) => this.goTo(note)),
    );
    this.#onVerdict(verdict);
    return verdict;
  }

  /** @param {Note} note */
  goTo(note) {
    this.#showText();
    this.#area.goTo(note);
  }

  async showTables() {
    if (!this.#grids.hidden) return;
    const { text, system } = await this.verdict();
    if (text !== this.read()) return;
    const tables = system?.ruleset_tables ?? [];
    const whyNone = system
      ? "This ruleset has no tables. One begins with a line such as “table prices”."
      : "The tables can be shown once the faults in the text are mended.";
    const grids = tableGrids(text, tables, (rewritten) => this.#setText(rewritten));
    fill(this.#grids, tables.length ? grids : h("p", "notice", whyNone));
    this.#showOnly(this.#grids);
  }

  #showText() {
    this.#showOnly(this.#area.node);
  }

  /** @param {HTMLElement} shown */
  #showOnly(shown) {
    [this.#area.node, this.#grids].forEach((part, place) => {
      part.hidden = part !== shown;
      this.#modes[place].ariaPressed = String(part === shown);
    });
  }

  /** @param {string} text */
  #setText(text) {
    this.#area.input.value = text;
    announceChange(this.#area.input);
  }
}
