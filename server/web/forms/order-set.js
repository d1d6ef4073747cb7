// The field for a set of orders: a pasted post, orders from pickers, and how all of them are read.
/** @import { Reading, Row } from '../lib/order-preview.js' */
/** @import { Battle, Field, Filing, War } from '../lib/types.js' */
import { pickedRow, postedRow } from "../components/order-rows.js";
import { Problem, post } from "../lib/api.js";
import { fill, fold, h } from "../lib/dom.js";
import { filingOf, linesOf, readList, readPost } from "../lib/order-preview.js";
import { count } from "../lib/words.js";
import { ask } from "./dialog.js";
import { press } from "./form.js";
import { announceChange, keptWhole, proseField } from "./inputs.js";
import { battleOrderField } from "./order.js";

const SETTLE_MS = 500;
const HINT =
  "Paste it as it is. Each line with an arrow is an order: " +
  "attackers -> defenders: x3, -1 smoke. Other lines are story.";

/** @implements {Field} */
export class OrderSet {
  /** @type {Filing[]} */
  #picked = [];
  #post = proseField("Your post", { rows: 7, hint: HINT });
  #area = /** @type {HTMLTextAreaElement} */ (this.#post.node.querySelector("textarea"));
  #rows = h("ul", { class: "order-rows", "aria-label": "How the orders were read" });
  #summary = h("p", { class: "order-count", role: "status" });
  #story = h("div");
  #timer = 0;
  /** The last question, and its answer. */
  #asked = { question: "", answer: Promise.resolve(/** @type {Row[]} */ ([])) };
  #place;
  #battle;
  #nation;

  /** @param {War} war @param {Battle} battle @param {() => string | undefined} nation */
  constructor(war, battle, nation) {
    this.#place = { war, path: `${war.path}/battles/${battle.id}` };
    this.#battle = battle;
    this.#nation = nation;
    this.#area.spellcheck = false;
    const pick = h(
      "div",
      "actions",
      press("Add an order from pickers", () => this.#pick()),
    );
    const parts = [this.#post.node, pick, this.#summary, this.#rows, this.#story];
    this.node = h("div", { class: "stack wide order-set", "data-verbatim": true }, parts);
    this.node.addEventListener("input", () => this.readSoon());
    const kept = keptWhole(
      this.node,
      () => ({ text: this.#area.value, picked: this.#picked }),
      ({ text, picked }) => {
        this.#area.value = text;
        this.#picked = picked;
      },
    );
    this.changes = kept.changes;
    this.restore = kept.restore;
  }

  /** The filings come from `filings()`, as the server has to read them. */
  read() {
    return undefined;
  }

  locate() {
    return this.node;
  }

  readSoon() {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#readNow(), SETTLE_MS);
  }

  /** Exactly those that the user has been shown. */
  async filings() {
    const shown = this.#asked.question === this.#question() && !this.#rows.ariaBusy;
    const rows = await this.#readNow();
    const faulty = rows.filter(({ faults }) => faults.length);
    const filings = rows.flatMap(({ attacks }) => attacks.map(filingOf));
    if (faulty.length) {
      this.#asked.question = "";
      const detail = `Nothing was sent. First mend ${count(faulty.length, "fault")}, marked above.`;
      throw new Problem(422, { detail });
    }
    if (!filings.length)
      throw new Problem(422, {
        detail: "Paste a post with orders in it, or add one from pickers.",
      });
    if (!shown)
      throw new Problem(422, { detail: "See how your orders were read, above. Then send them." });
    return filings;
  }

  #question() {
    return JSON.stringify([this.#area.value, this.#picked, this.#nation()]);
  }

  #readNow() {
    const question = this.#question();
    if (question !== this.#asked.question) this.#asked = { question, answer: this.#ask(question) };
    return this.#asked.answer;
  }

  /** @param {string} question */
  async #ask(question) {
    this.#rows.ariaBusy = "true";
    const { path } = this.#place;
    const [reading, picked] = await Promise.all([
      readPost(path, this.#area.value, this.#nation()),
      readList(path, this.#picked, this.#nation()),
    ]);
    if (question === this.#question()) this.#show(reading, picked);
    else if (question === this.#asked.question) this.#asked.question = "";
    return [...reading.rows, ...picked];
  }

  /** @param {Reading} reading @param {Row[]} picked */
  #show({ rows, ignored }, picked) {
    const lines = linesOf(this.#area.value);
    const items = [
      ...rows.map((row) =>
        postedRow(this.#place, row, lines[row.line - 1], (text) => this.#mend(row.line, text)),
      ),
      ...picked.map((row) => pickedRow(this.#place, row, () => this.#remove(row.line))),
    ];
    keepingTheCaret(this.#rows, () => fill(this.#rows, items));
    this.#rows.ariaBusy = null;
    this.#summary.textContent = summaryOf([...rows, ...picked]);
    const story = () => ignored.map(({ line, text }) => h("p", "small", `${line}: ${text}`));
    const skipped = `${count(ignored.length, "line")} of story, with no order`;
    fill(this.#story, ignored.length > 0 && fold(skipped, story));
  }

  /** @param {number} line @param {string} text */
  #mend(line, text) {
    const lines = linesOf(this.#area.value);
    lines[line - 1] = text;
    this.#area.value = lines.join("\n");
  }

  /** @param {Filing[]} picked */
  #setPicked(picked) {
    this.#picked = picked;
    // The rows' numbers no longer hold.
    fill(this.#rows);
    announceChange(this.node);
    this.#readNow();
  }

  /** @param {number} line */
  #remove(line) {
    this.#setPicked(this.#picked.filter((_, index) => index !== line - 1));
  }

  async #pick() {
    const { war, path } = this.#place;
    const order = await battleOrderField(war, this.#battle, { nation: this.#nation() });
    ask({
      title: "Add an order",
      fields: { order },
      send: () => post(`${path}/odds`, order.read()).catch(aboutTheOrder),
      done: () => this.#setPicked([...this.#picked, order.read()]),
    });
  }
}

/** @param {unknown} error @returns {never} */
function aboutTheOrder(error) {
  if (error instanceof Problem)
    for (const fault of error.errors) fault.pointer = `/order${fault.pointer}`;
  throw error;
}

/** @param {Row[]} rows */
function summaryOf(rows) {
  const attacks = rows.flatMap((row) => row.attacks).length;
  const faults = rows.filter((row) => row.faults.length).length;
  const parts = [attacks && `${count(attacks, "attack")} read`, faults && `${faults} to mend`];
  return parts.filter(Boolean).join(", and ");
}

/**
 * A line is read again while it is being mended, and typing must go on where it was.
 * @param {HTMLElement} list @param {() => void} redraw
 */
function keepingTheCaret(list, redraw) {
  const before = document.activeElement;
  if (!(before instanceof HTMLTextAreaElement) || !list.contains(before)) return redraw();
  const { selectionStart, selectionEnd } = before;
  const row = /** @type {HTMLElement} */ (before.parentElement);
  redraw();
  const after = list.querySelector(`[data-line="${before.dataset.line}"]`);
  // With its arrow deleted for a moment, the line is story, and has no row.
  if (!after) fill(list.appendChild(row), row.firstChild, before);
  const box = after instanceof HTMLTextAreaElement ? after : before;
  box.focus({ preventScroll: true });
  box.setSelectionRange(selectionStart, selectionEnd);
}
