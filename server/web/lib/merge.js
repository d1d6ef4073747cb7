// Comparing JSON values, and making and applying JSON Merge Patches.
/** @import { Json } from './types.js' */

/** @param {unknown} value @returns {value is Json} */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * RFC 8785, for what a log holds: ASCII keys, and integers.
 * @param {unknown} value @returns {string}
 */
export function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  return `{${Object.keys(value)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)
    .join(",")}}`;
}

/** @param {unknown} one @param {unknown} other */
export function same(one, other) {
  return canonical(one) === canonical(other);
}

/** @param {Json} object @param {string} key */
function own(object, key) {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

/** @param {Json} before @param {Json} after @returns {Json} */
export function patchBetween(before, after) {
  const changed = [...new Set([...Object.keys(before), ...Object.keys(after)])].filter(
    (key) => !same(own(before, key), own(after, key)),
  );
  return Object.fromEntries(
    changed.map((key) => {
      const [was, is] = [own(before, key), own(after, key)];
      return [key, isObject(was) && isObject(is) ? patchBetween(was, is) : (is ?? null)];
    }),
  );
}

/** @param {unknown} target @param {unknown} patch @returns {any} */
export function patched(target, patch) {
  if (!isObject(patch)) return patch;
  const members = new Map(isObject(target) ? Object.entries(target) : []);
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) members.delete(key);
    else members.set(key, patched(members.get(key), value));
  }
  return Object.fromEntries(members);
}

/** @param {Json} object @returns {[string, unknown][]} Each value that is not an object, by its dotted name. */
export function leaves(object) {
  return Object.entries(object).flatMap(([key, value]) =>
    isObject(value)
      ? leaves(value).map(
          ([name, leaf]) => /** @type {[string, unknown]} */ ([`${key}.${name}`, leaf]),
        )
      : [[key, value]],
  );
}
