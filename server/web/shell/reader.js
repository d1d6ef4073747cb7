// Whether the reader is in the middle of something that a new drawing of the view would spoil.
import { byId } from "../lib/dom.js";

/** @type {WeakSet<Element>} */
const typedIn = new WeakSet();
let pointerDown = false;

export function watchReader() {
  const early = { capture: true };
  /** @param {Event} event */
  const noteTyping = ({ target }) => {
    const form = target instanceof Element && target.closest("form");
    if (form) typedIn.add(form);
  };
  byId("main").addEventListener("input", noteTyping, early);
  addEventListener("pointerdown", ({ button }) => (pointerDown = button === 0), early);
  for (const end of ["pointerup", "pointercancel", "blur"])
    addEventListener(end, () => (pointerDown = false), { capture: end !== "blur" });
  // The list of a <select> takes the end of the press that opened it.
  addEventListener("pointermove", ({ buttons }) => (pointerDown &&= buttons > 0), early);
  addEventListener("change", () => (pointerDown = false), early);
}

/** A press, from the button going down until its answer is shown. */
export function isPressing() {
  const working = 'main[aria-busy="true"], button[aria-disabled]:not([data-settling])';
  return pointerDown || Boolean(document.querySelector(working));
}

/** @returns {string} What the view must wait for, in words; or empty, if nothing. */
export function longTask() {
  const main = byId("main");
  const focused = document.activeElement;
  const inForm = main.contains(focused) && focused?.matches("form :is(input, select, textarea)");
  const edited = [...main.querySelectorAll("form")].some(
    (form) => typedIn.has(form) || "edited" in form.dataset,
  );
  if (inForm || edited) return "Paused while you edit";
  if (CSS.supports("selector(:open)") && main.querySelector("select:open"))
    return "Paused while you choose";
  const selection = getSelection();
  const selecting = selection?.type === "Range" && main.contains(selection.anchorNode);
  return selecting ? "Paused while text is selected" : "";
}
