// Writes that hold only if their attack or battle is still as the user saw it.
/** @import { Attack } from '../lib/types.js' */
import { press } from "../forms/form.js";
import { Problem, get, write } from "../lib/api.js";

/** @typedef {{revision: string, answers?: Attack["answers"]}} Seen */

/** @param {Seen} seen @param {Seen} now */
function whatChanged(seen, now) {
  const answer = now.answers?.slice(seen.answers?.length).at(-1);
  if (!answer) return `The ${now.answers ? "attack" : "battle"} has changed since you saw it.`;
  return `${answer.by} has just answered${answer.note ? `: “${answer.note}”` : "."}`;
}

/**
 * A refusal says what changed, and brings the view up to date. The next try then counts as informed.
 * @param {string} path @param {Seen} drawn @param {() => unknown} reload
 * @returns {(verb: string, body?: unknown) => Promise<any>}
 */
export function senderAsSeen(path, drawn, reload) {
  let seen = drawn;
  return async (verb, body = {}) => {
    try {
      return await write("POST", `${path}/${verb}`, body, { revision: seen.revision });
    } catch (error) {
      if (!(error instanceof Problem) || error.code !== "changed") throw error;
      const now = await get(path);
      const news = whatChanged(seen, now);
      seen = now;
      await reload();
      throw new Problem(409, { detail: `${news} Nothing was done. Look again, and then decide.` });
    }
  };
}

/**
 * A button that acts at once and for good. The shell holds it back just after it changes.
 * @param {Seen} drawn @param {string} label @param {() => unknown} work @param {string} style
 */
export function weightyPress(drawn, label, work, style = "") {
  const button = press(label, work, style);
  button.dataset.revision = drawn.revision;
  return button;
}
