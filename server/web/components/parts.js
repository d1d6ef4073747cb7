// The small parts that views are laid out with.
/** @import { Child, Named, War } from '../lib/types.js' */
import { h } from "../lib/dom.js";
import { words } from "../lib/words.js";
import { shield } from "./shield.js";

/**
 * @param {string} title
 * @param {{above?: Child, below?: Child, actions?: Child, arms?: string}} parts `arms` is the id to
 *   draw a shield from.
 */
export function heading(title, { above, below, actions, arms } = {}) {
  return h(
    "div",
    "heading",
    arms && shield(arms, "large"),
    h(
      "div",
      "heading-text",
      above && h("p", "eyebrow", above),
      h("h1", "", title),
      below && h("p", "muted", below),
    ),
    actions && h("div", "actions", actions),
  );
}

/** @param {string} title @param {Child} actions @param {Child[]} content */
export function section(title, actions, ...content) {
  return h(
    "section",
    "section",
    h("div", "section-head", h("h2", "", title), actions && h("div", "actions", actions)),
    content,
  );
}

/** @param {string} title @param {Child[]} content */
export function panel(title, ...content) {
  return h("section", "panel", h("h2", "eyebrow", title), content);
}

/** @param {Child} main @param {Child} side */
export function columns(main, side) {
  return h("div", "columns", h("div", "stack", main), h("div", "stack side", side));
}

/** @param {string} title @param {Child} advice @param {Child} [action] */
export function empty(title, advice, action) {
  return h("div", "empty", h("p", "empty-title", title), h("p", "muted", advice), action);
}

/** @param {string} status @param {string} label */
export function badge(status, label = words(status)) {
  return h("span", { class: "badge", "data-status": status }, label);
}

/** @param {string} label @param {string} href @param {string} style */
export function linkButton(label, href, style = "") {
  return h("a", { class: `button ${style}`, href }, label);
}

/** @param {War} war @param {Named} nation */
export function nationLink(war, { id, name }) {
  return h(
    "a",
    { class: "armed", href: `${war.href}/nations/${id}` },
    shield(id, "small"),
    name ?? id,
  );
}

/** @param {[string, Child][]} pairs A pair with nothing to say is left out. */
export function facts(pairs) {
  return h(
    "dl",
    "facts",
    pairs
      .filter(([, value]) => value || value === 0)
      .map(([name, value]) => h("div", "", h("dt", "", name), h("dd", "", value))),
  );
}

/** @param {Child} main @param {Child} detail @param {Child} [end] @param {Child} [start] */
export function listRow(main, detail, end, start) {
  return h(
    "li",
    "list-row",
    start,
    h("div", "list-text", h("div", "list-main", main), detail && h("div", "muted small", detail)),
    end && h("div", "actions", end),
  );
}

/**
 * Free text from the log, which an owner may have erased.
 * @param {string | null | undefined} text
 */
export function quotation(text) {
  return text ? h("blockquote", "", text) : h("p", "muted small", "The text was redacted.");
}

/** @param {string} name @param {[string, string][]} links Each label and address. @param {string} current */
export function filters(name, links, current) {
  return h(
    "nav",
    { class: "filters", "aria-label": name },
    links.map(([label, href]) =>
      h("a", { href, "aria-current": href === current && "true" }, label),
    ),
  );
}

/** @param {string} name @param {Child[]} headers @param {Child[][]} rows */
export function table(name, headers, rows) {
  return h(
    "div",
    { class: "scroller", tabindex: 0, role: "group", "aria-label": name },
    h(
      "table",
      "",
      h(
        "thead",
        "",
        h(
          "tr",
          "",
          headers.map((header) => h("th", { scope: "col" }, header)),
        ),
      ),
      h(
        "tbody",
        "",
        rows.map((cells) =>
          h(
            "tr",
            "",
            cells.map((cell) => h("td", "", cell)),
          ),
        ),
      ),
    ),
  );
}
