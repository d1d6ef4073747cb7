// Making elements. A child that is a string becomes a text node, and nothing here reads markup.
/** @import { Child } from './types.js' */

/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Attribute */
/** @typedef {string | Record<string, Attribute>} Attributes A string is the class. */

/** @param {Child[]} children @returns {(Node | string)[]} */
function flatten(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flatten(child);
    if (child instanceof Node) return [child];
    return child === null || child === undefined || child === false ? [] : [String(child)];
  });
}

/** @template {Element} E @param {E} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...flatten(children));
  return element;
}

/** @template {Element} E @param {E} element @param {Attributes} attributes */
function dress(element, attributes) {
  for (const [name, value] of Object.entries(
    typeof attributes === "string" ? { class: attributes || null } : attributes,
  )) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value !== null && value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/** @template {keyof HTMLElementTagNameMap} T @param {T} tag @param {Attributes} attributes @param {Child[]} children */
export function h(tag, attributes = "", ...children) {
  return fill(dress(document.createElement(tag), attributes), children);
}

/** @param {keyof SVGElementTagNameMap} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes, ...children) {
  return fill(
    dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes),
    children,
  );
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

let idsMade = 0;

export function newId() {
  return `e${++idsMade}`;
}

/**
 * A link to an address that a user gave; anything but a web address stays text.
 * @param {string} url @param {string} label
 */
export function outsideLink(url, label) {
  return /^https?:\/\//i.test(url)
    ? h("a", { href: url, rel: "noopener noreferrer nofollow ugc", target: "_blank" }, label)
    : url;
}

/**
 * A link into the manual. It opens beside the console, so that a half-filled form stays as it is.
 * @param {string} page Such as "play/trust.html#check-one-roll"; or "" for the contents.
 * @param {string} label
 */
export function helpLink(page, label) {
  return h("a", { class: "help-link", href: `manual/${page}`, target: "_blank" }, label);
}

/** @param {Child[]} parts @param {string} separator @returns {Child[]} */
export function joined(parts, separator = " · ") {
  return parts.filter(Boolean).flatMap((part, index) => (index ? [separator, part] : [part]));
}

/**
 * A disclosure whose content is made when it is first opened.
 * @param {Child} summary @param {() => Child} make
 */
export function fold(summary, make) {
  const details = h("details", "fold", h("summary", "", summary));
  details.addEventListener("toggle", () => details.append(h("div", "fold-body", make())), {
    once: true,
  });
  return details;
}
