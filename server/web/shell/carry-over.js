// Putting a new drawing of a view in place of the old, with all as the reader left it: what is
// unfolded, searched for, scrolled to and focused.
//
// Each old element is paired with its counterpart, by its place and by what it is. A view may help
// with two attributes. `data-key` says what an element is. `data-lasting`, beside it, marks a slot
// that was filled at the reader's request, whose content is carried over whole.
import { fill } from "../lib/dom.js";

/** @typedef {Map<Element, HTMLElement>} Counterparts */

/** @param {HTMLElement} element */
function nameOf(element) {
  if (element.matches("li")) {
    const keyed = element.querySelector("[data-key]")?.getAttribute("data-key");
    return keyed ?? element.querySelector("a")?.hash ?? element.firstChild?.textContent;
  }
  if (element.matches("button")) return element.ariaLabel ?? element.textContent;
  if (element.matches("details")) return element.firstChild?.firstChild?.textContent;
  return element.getAttribute("href") ?? element.classList[0];
}

/**
 * Children that are alike are told apart by their order.
 * @param {Element} parent
 */
function childrenByIdentity(parent) {
  /** @type {Map<string, HTMLElement>} */
  const children = new Map();
  const alike = new Map();
  for (const child of parent.children) {
    if (!(child instanceof HTMLElement)) continue;
    const kind = child.dataset.key ?? `${child.localName} ${nameOf(child)}`;
    alike.set(kind, (alike.get(kind) ?? 0) + 1);
    children.set(`${kind} ${alike.get(kind)}`, child);
  }
  return children;
}

/** @param {HTMLElement} old @param {HTMLElement} fresh */
function copyState(old, fresh) {
  if (old instanceof HTMLDetailsElement && fresh instanceof HTMLDetailsElement) {
    fresh.open = old.open;
    // A fold makes its content on this event, which the browser would send too late.
    if (fresh.open) fresh.dispatchEvent(new Event("toggle"));
  }
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement && !old.form) {
    fresh.value = old.value;
    fresh.setSelectionRange(old.selectionStart, old.selectionEnd);
    fresh.dispatchEvent(new Event("input"));
  }
  if (old.dataset.shown)
    fresh.dispatchEvent(new CustomEvent("herald:extend", { detail: Number(old.dataset.shown) }));
}

/** @param {HTMLElement} old @param {HTMLElement} fresh @param {Counterparts} counterparts */
function pairChildren(old, fresh, counterparts) {
  const candidates = childrenByIdentity(fresh);
  for (const [identity, child] of childrenByIdentity(old)) {
    const counterpart = candidates.get(identity);
    if (!counterpart) continue;
    counterparts.set(child, counterpart);
    copyState(child, counterpart);
    if (!("lasting" in child.dataset)) pairChildren(child, counterpart, counterparts);
  }
}

/**
 * Gives what scrolls the window so that the first thing in sight stays where it is.
 * @param {Counterparts} counterparts
 */
function holdPlace(counterparts) {
  const topOf = (/** @type {Element} */ element) => element.getBoundingClientRect().top;
  const landmarks = [...counterparts.keys()].filter((old) =>
    old.matches("li, h2, h3, p, .actions"),
  );
  const anchor = scrollY > 0 && landmarks.find((old) => old.clientHeight && topOf(old) >= 0);
  const [top, scrolled] = [anchor ? topOf(anchor) : 0, scrollY];
  return () => {
    const counterpart = anchor && counterparts.get(anchor);
    scrollTo(scrollX, counterpart ? scrollY + topOf(counterpart) - top : scrolled);
  };
}

/**
 * The control in the view that last had the keyboard, which may since have gone to a dialog.
 * @type {HTMLElement | null}
 */
let lastFocused = null;

/**
 * What stands for a control in the new drawing, or else for the part that held it.
 * @param {HTMLElement} control @param {Counterparts} counterparts
 */
function successorOf(control, counterparts) {
  if (control.closest("[data-lasting]") || counterparts.has(control))
    return counterparts.get(control) ?? control;
  const part = control.parentElement?.closest("[tabindex]");
  const successor = part && counterparts.get(part);
  return successor?.querySelector("[data-next-step] button") ?? successor;
}

/** @param {HTMLElement} main @param {HTMLElement} holder Of the new drawing. */
export function replaceView(main, holder) {
  /** @type {Counterparts} */
  const counterparts = new Map();
  pairChildren(main, holder, counterparts);
  const hadFocus = main.contains(document.activeElement);
  const successor = lastFocused && successorOf(lastFocused, counterparts);
  const restorePlace = holdPlace(counterparts);
  const scrolled = [...counterparts]
    .filter(([old]) => old.scrollLeft || old.scrollTop)
    .map(([old, fresh]) => ({ fresh, left: old.scrollLeft, top: old.scrollTop }));

  for (const [old, fresh] of counterparts)
    if ("lasting" in fresh.dataset) fill(fresh, [...old.childNodes]);
  fill(main, [...holder.childNodes]);

  for (const { fresh, left, top } of scrolled) fresh.scrollTo(left, top);
  restorePlace();
  lastFocused = successor instanceof HTMLElement ? successor : main;
  if (hadFocus) lastFocused.focus({ preventScroll: true });
}

/** @param {HTMLElement} main */
export function trackFocus(main) {
  main.addEventListener("focusin", ({ target }) => {
    lastFocused = /** @type {HTMLElement} */ (target);
  });
  // A dialog gives the keyboard back to the button that opened it, unless that has been replaced.
  const giveBack = () => {
    if (!main.contains(document.activeElement)) lastFocused?.focus({ preventScroll: true });
  };
  document.addEventListener("close", giveBack, { capture: true });
}
