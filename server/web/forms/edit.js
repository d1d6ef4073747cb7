// Editing a thing that others may change too: only what the user changed is sent, and never over a change unseen.
/** @import { Json } from '../lib/types.js' */
import { Problem, get, write } from "../lib/api.js";
import { clashesOf, patchBetween, patched, same, withMember } from "../lib/merge.js";

const MOST_TRIES = 5;

/**
 * @typedef {object} Subject
 * @property {string} path In the API.
 * @property {any} resource As the form shows it.
 * @property {(resource: any) => Json} valuesOf The part of it that the form edits, as the form reads.
 * @property {(patch: Json, now: any) => Promise<unknown>} [save] A PATCH to the path, if left out.
 */

/** @param {ReturnType<typeof clashesOf>} clashes */
function refusalOf(clashes) {
  const detail = "Someone else changed this while you were editing.";
  const escaped = (/** @type {string} */ key) => key.replaceAll("~", "~0").replaceAll("/", "~1");
  const errors = clashes.map((clash) => ({
    pointer: `/${clash.path.map(escaped).join("/")}`,
    detail,
    clash,
  }));
  return new Problem(409, { detail, errors });
}

/**
 * Gives a form's `basis` and `send`. Whatever else the form reads, such as a reason, goes with the changes.
 * @param {Subject} subject
 */
export function editing({ path, resource, valuesOf, save }) {
  const basis = valuesOf(resource);
  /** @type {ReturnType<typeof clashesOf>} Once told of a change, the user may overrule it. */
  const told = [];
  const asTold = (/** @type {Json} */ values) =>
    told.reduce((within, clash) => withMember(within, clash.path, clash.theirs), values);

  /** @param {Json} wanted @param {Json} begun @returns {Promise<unknown>} */
  const attempt = async (wanted, begun) => {
    const now = await get(path);
    const theirs = valuesOf(now);
    const patch = patchBetween(asTold(basis), wanted);
    const clashes = clashesOf(asTold(begun), theirs, patch);
    told.push(...clashes);
    if (clashes.length) throw refusalOf(clashes);

    // It may all be so already, as after a reply that was lost.
    const changes = Object.entries(patch).filter(([key]) => key in basis);
    const isSo = changes.every(([key, change]) =>
      same(patched(theirs[key], change) ?? null, theirs[key] ?? null),
    );
    if (isSo && (changes.length || !Object.keys(patch).length)) return now;
    return save ? save(patch, now) : write("PATCH", path, patch, { revision: now.revision });
  };

  /** @param {Json} wanted @param {Json} begun The basis of the draft. */
  const send = async (wanted, begun = basis) => {
    for (let tries = 1; ; tries++) {
      try {
        return await attempt(wanted, begun);
      } catch (error) {
        const overtaken = error instanceof Problem && error.code === "changed";
        if (!overtaken || tries === MOST_TRIES) throw error;
      }
    }
  };
  return { basis, send };
}
