// A box for typing a ruleset, with line numbers, and with notes marked at their line and column.
/** @import { Note } from '../lib/types.js' */
import { fill, h, newId } from "../lib/dom.js";

/** @typedef {Note & {tone: "faulty" | "doubtful"}} TonedNote */

/** @param {string} line @param {number} column Counts characters, from 1. */
function offsetIn(line, column) {
  return [...line].slice(0, column - 1).join("").length;
}

/**
 * The word at each note is marked; past the end of the line, a blank is.
 * @param {string} line @param {TonedNote[]} notes
 */
function markedLine(line, notes) {
  const parts = [];
  let done = 0;
  for (const { column, tone } of [...notes].sort((one, other) => one.column - other.column)) {
    const start = offsetIn(line, column);
    if (start < done) continue;
    const word = line.slice(start).match(/^(?:[\w.]+|"[^"]*"|.)/u)?.[0] ?? " ";
    parts.push(line.slice(done, start), h("mark", tone, word));
    done = start + word.length;
  }
  return [parts, line.slice(done)];
}

/** The marks are on a copy of the text, which lies behind the box and gives it its size. */
export class CodeArea {
  #numbers = h("pre", { class: "line-numbers", "aria-hidden": "true" });
  #copy = h("pre", { class: "marked-copy", "aria-hidden": "true" });
  /** @type {TonedNote[]} */
  #notes = [];
  #lineCount = 0;

  /** @param {string} label @param {string} text */
  constructor(label, text) {
    this.input = h("textarea", {
      id: newId(),
      "aria-label": label,
      wrap: "off",
      spellcheck: "false",
      autocapitalize: "none",
      autocorrect: "off",
      oninput: () => this.#draw(),
    });
    this.input.value = text;
    this.node = h(
      "div",
      "code-area",
      h("div", "code-sheet", this.#numbers, this.#copy, this.input),
    );
    this.#draw();
  }

  /** @param {TonedNote[]} notes */
  mark(notes) {
    this.#notes = notes;
    this.#draw();
  }

  /** Puts the caret there. @param {Note} note */
  goTo({ line, column }) {
    const lines = this.input.value.split("\n");
    const above = lines.slice(0, line - 1).reduce((size, text) => size + text.length + 1, 0);
    const offset = above + offsetIn(lines[line - 1] ?? "", column);
    this.input.setSelectionRange(offset, offset);
    this.input.focus({ preventScroll: true });
    this.#copy
      .querySelector(`[data-line="${line}"] mark`)
      ?.scrollIntoView({ block: "center", inline: "center" });
  }

  #draw() {
    const lines = this.input.value.split("\n");
    // Lines that have moved would carry another's marks until the next check.
    if (lines.length !== this.#lineCount) this.#notes = [];
    this.#lineCount = lines.length;
    const [numbers, copy] = [document.createDocumentFragment(), document.createDocumentFragment()];
    let done = 0;
    /** @param {number} end */
    const addPlainLines = (end) => {
      const plain = lines.slice(done, end);
      numbers.append(plain.map((_, place) => `${done + place + 1}\n`).join(""));
      copy.append(plain.map((line) => `${line}\n`).join(""));
    };
    const noted = [...new Set(this.#notes.map(({ line }) => line))];
    for (const line of noted.sort((one, other) => one - other)) {
      const notes = this.#notes.filter((note) => note.line === line);
      addPlainLines(line - 1);
      numbers.append(h("mark", notes[0].tone, line), "\n");
      copy.append(h("span", { "data-line": line }, markedLine(lines[line - 1] ?? "", notes)), "\n");
      done = line;
    }
    addPlainLines(lines.length);
    fill(this.#numbers, numbers);
    fill(this.#copy, copy);
  }
}
