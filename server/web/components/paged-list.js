// A list that is read from the API a page at a time.
/** @import { Query } from '../lib/api.js' */
/** @import { Child } from '../lib/types.js' */
import { press } from "../forms/form.js";
import { get, withQuery } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { duringVisit } from "../lib/visit.js";

const LARGEST_PAGE = 1000;

/**
 * Drawn again during a visit, it is as long as the reader had made it.
 * @param {string} path @param {Query} query
 * @param {(item: any) => HTMLElement | Promise<HTMLElement>} drawItem Gives an `li`.
 * @param {Child} whenEmpty @param {string} style
 */
export async function pagedList(path, query, drawItem, whenEmpty, style = "list") {
  const size = Number(query.limit ?? 50);
  const wanted = duringVisit(withQuery(path, query), { length: size });
  const list = h("ul", style);
  const placeholder = h("div");
  /** @type {string | null} */
  let after = null;
  /** @param {number} limit */
  const extend = async (limit) => {
    const page = await get(path, { ...query, limit, after });
    /** @type {HTMLElement[]} */
    const items = await Promise.all(page.items.map(drawItem));
    list.append(...items);
    after = page.next;
    more.hidden = !after;
    return items;
  };
  const showMore = async () => {
    wanted.length += size;
    const [first] = await extend(size);
    first?.querySelector("a")?.focus({ preventScroll: true });
  };
  const more = press("Show more", showMore, "more");
  do await extend(Math.min(wanted.length - list.children.length, LARGEST_PAGE));
  while (after && list.children.length < wanted.length);
  if (!list.children.length) fill(placeholder, whenEmpty);
  return h("div", "paged", list, placeholder, more);
}

/**
 * The same, for a list that is already in hand. The shell asks a new drawing to extend to the
 * `data-shown` of the old.
 * @template T
 * @param {T[]} items
 * @param {number} size
 * @param {(item: T, index: number) => HTMLElement} drawItem
 * @param {string} style
 */
export function gradualList(items, size, drawItem, style = "list") {
  const list = h("ul", style);
  /** @param {number} length */
  const extendTo = (length) => {
    const start = list.children.length;
    list.append(...items.slice(start, length).map((item, index) => drawItem(item, start + index)));
    list.dataset.shown = String(list.children.length);
    more.hidden = list.children.length >= items.length;
    more.textContent = `Show more (${items.length - list.children.length} left)`;
  };
  const showMore = () => extendTo(list.children.length + size);
  const more = h("button", { type: "button", class: "more", onclick: showMore });
  list.addEventListener("herald:extend", (event) =>
    extendTo(/** @type {CustomEvent<number>} */ (event).detail),
  );
  extendTo(size);
  return h("div", "paged", list, more);
}
