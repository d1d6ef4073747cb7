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

/**
 * @param {Json} object
 * @param {string[]} keys
 * @returns {Json} Each of the keys, with undefined for null, as a form reads.
 */
export function pick(object, ...keys) {
  return Object.fromEntries(keys.map((key) => [key, object[key] ?? undefined]));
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

/**
 * @param {unknown} object
 * @param {string[]} path
 * @param {unknown} value Undefined removes the member.
 * @returns {any} A copy.
 */
export function withMember(object, [key, ...rest], value) {
  const members = new Map(isObject(object) ? Object.entries(object) : []);
  const member = rest.length ? withMember(members.get(key), rest, value) : value;
  if (member === undefined) members.delete(key);
  else members.set(key, member);
  return Object.fromEntries(members);
}

/**
 * Where a patch that was made against `base` would undo a change that `theirs` has.
 * @param {Json} base @param {Json} theirs @param {Json} patch
 * @returns {{path: string[], theirs: unknown, mine: unknown}[]}
 */
export function clashesOf(base, theirs, patch) {
  return Object.entries(patch).flatMap(([key, change]) => {
    const [was, is] = [own(base, key), own(theirs, key)];
    if (same(was, is)) return [];
    if (isObject(change) && isObject(is)) {
      const within = clashesOf(isObject(was) ? was : {}, is, change);
      return within.map((clash) => ({ ...clash, path: [key, ...clash.path] }));
    }
    const mine = patched(was, change);
    return same(mine, is ?? null) ? [] : [{ path: [key], theirs: is, mine }];
  });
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
