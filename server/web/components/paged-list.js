// A list that is read from the API a page at a time.
/** @import { Query } from '../lib/api.js' */
/** @import { Child } from '../lib/types.js' */
import { press } from "../forms/form.js";
import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";

/**
 * @param {string} path @param {Query} query
 * @param {(item: any) => HTMLElement | Promise<HTMLElement>} drawItem Gives an `li`.
 * @param {Child} whenEmpty @param {string} style
 */
export async function pagedList(path, query, drawItem, whenEmpty, style = "list") {
  const list = h("ul", style);
  const placeholder = h("div");
  /** @type {string | null} */
  let after = null;
  const extend = async () => {
    const page = await get(path, { limit: 50, ...query, after });
    /** @type {HTMLElement[]} */
    const items = await Promise.all(page.items.map(drawItem));
    list.append(...items);
    after = page.next;
    more.hidden = !after;
    return items;
  };
  const more = press(
    "Show more",
    async () => (await extend())[0]?.querySelector("a")?.focus({ preventScroll: true }),
    "more",
  );
  if (!(await extend()).length) fill(placeholder, whenEmpty);
  return h("div", "paged", list, placeholder, more);
}

/**
 * The same, for a list that is already in hand.
 * @template T @param {T[]} items @param {number} size @param {(item: T, index: number) => HTMLElement} drawItem @param {string} style
 */
export function gradualList(items, size, drawItem, style = "list") {
  const list = h("ul", style);
  const extend = () => {
    const start = list.children.length;
    list.append(
      ...items.slice(start, start + size).map((item, index) => drawItem(item, start + index)),
    );
    more.hidden = list.children.length >= items.length;
    more.textContent = `Show more (${items.length - list.children.length} left)`;
  };
  const more = h("button", { type: "button", class: "more", onclick: extend });
  extend();
  return h("div", "paged", list, more);
}
