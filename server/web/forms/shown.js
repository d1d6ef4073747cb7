// A part of a form that is only read.
/** @import { Child, Field } from '../lib/types.js' */
import { h } from "../lib/dom.js";

/** @param {Child[]} content @returns {Field} */
export function shownField(...content) {
  return { node: h("div", "shown wide", content), read: () => undefined, locate: () => null };
}
