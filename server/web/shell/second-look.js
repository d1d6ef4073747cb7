// A button that cannot be taken back waits a moment after the page has changed under it, as the
// press may have been meant for what was there before. Such a button has `data-revision`.
import { toast } from "../forms/form.js";

const SETTLE_MS = 2000;
const NUDGE_PX = 8;

/** @type {WeakMap<HTMLElement, number>} */
const readyAt = new WeakMap();

/** @param {HTMLElement} main @returns {HTMLElement[]} */
function weightyButtons(main) {
  return [...main.querySelectorAll("button")].filter((button) => button.dataset.revision);
}

/** @param {HTMLElement} button @param {number} until */
function settle(button, until) {
  if (until <= performance.now()) return;
  /** @param {Event} event */
  const refuse = (event) => {
    event.stopImmediatePropagation();
    toast("This changed a moment ago, so nothing was done. Read it again, then press.", "bad");
  };
  readyAt.set(button, until);
  button.ariaDisabled = "true";
  button.dataset.settling = "";
  button.addEventListener("click", refuse, { capture: true });
  setTimeout(() => {
    button.ariaDisabled = null;
    delete button.dataset.settling;
    button.removeEventListener("click", refuse, { capture: true });
  }, until - performance.now());
}

/** @param {HTMLElement} button */
const identify = (button) => `${button.textContent} ${button.dataset.revision}`;

/** @param {HTMLElement} button */
const topOf = (button) => button.getBoundingClientRect().top;

/** @param {Element | null} element @returns The key of the card that holds it, if any does. */
const cardOf = (element) => element?.closest("[data-key]")?.getAttribute("data-key");

/**
 * @param {HTMLElement} main @param {() => void} change
 * @param {boolean} asked Whether it follows the reader's own act. They then expect things to move,
 *   and only a change to some other card than theirs is news.
 */
export function withSecondLook(main, change, asked) {
  const ownCard = cardOf(document.activeElement);
  const before = new Map(
    weightyButtons(main).map((button) => [
      identify(button),
      { top: topOf(button), until: readyAt.get(button) ?? 0 },
    ]),
  );
  change();
  for (const button of weightyButtons(main)) {
    const was = before.get(identify(button));
    const card = cardOf(button);
    const isNews = asked
      ? !was && card && card !== ownCard
      : !was || Math.abs(was.top - topOf(button)) >= NUDGE_PX;
    settle(button, isNews ? performance.now() + SETTLE_MS : (was?.until ?? 0));
  }
}
