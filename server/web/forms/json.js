// A field of JSON text, which shows the line that each fault is on.
/** @import { Field } from '../lib/types.js' */
import { h } from "../lib/dom.js";
import { flawIn, spotIn } from "../lib/json-places.js";
import { proseField } from "./inputs.js";

/** @param {string} label @param {{hint?: string, value?: unknown, rows?: number}} settings @returns {Field} */
export function jsonField(label, { value, ...settings }) {
  const text = JSON.stringify(value, null, 2);
  const field = proseField(label, { ...settings, verbatim: true, value: text });
  const area = /** @type {HTMLTextAreaElement} */ (field.node.querySelector("textarea"));

  /**
   * A place for one fault, with a button that selects its text.
   * @param {{start: number, end: number}} span
   * @param {string[]} path
   */
  const placeFor = ({ start, end }, path = []) => {
    const line = area.value.slice(0, start).split("\n").length;
    const select = () => {
      area.setSelectionRange(start, end);
      area.scrollTop = (line - 2) * parseFloat(getComputedStyle(area).lineHeight);
      area.focus();
    };
    const name = path.length ? `Line ${line}: ${path.join(" › ")}` : `Line ${line}`;
    const button = h("button", { type: "button", class: "small", onclick: select }, name);
    select();
    return field.node.appendChild(h("div", { class: "spot", "data-verbatim": true }, button));
  };

  return {
    ...field,
    read: () => (field.read() && !flawIn(area.value) ? JSON.parse(area.value) : undefined),
    check: () => {
      const flaw = field.read() && flawIn(area.value);
      return flaw ? [{ place: placeFor(flaw), detail: flaw.advice }] : [];
    },
    locate: (path) => {
      const spot = spotIn(area.value, path);
      return spot ? placeFor(spot, path) : field.node;
    },
  };
}
