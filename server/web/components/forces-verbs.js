// The buttons that settle who fights in a battle, and how it ends.
/** @import { Battle, War } from '../lib/types.js' */
import { press } from "../forms/form.js";

/** Most readers never open one, so they are loaded on the first press. */
const dialogs = () => import("./forces-dialogs.js");

/** @param {War} war @param {Battle} battle @param {() => unknown} done */
export function forcesVerbs(war, battle, done) {
  const subject = { war, battle, path: `${war.path}/battles/${battle.id}`, done };
  const may = (/** @type {string} */ verb) => battle.verbs.includes(verb);
  const hasNations = battle.roster.length > 0;
  /** @param {string} label @param {keyof Awaited<ReturnType<typeof dialogs>>} dialog */
  const opener = (label, dialog, style = "quiet") =>
    press(label, async () => (await dialogs())[dialog](subject), style);
  return {
    commit: may("forces") && hasNations && opener("Commit forces", "commitForces", ""),
    dismiss: may("nations") && hasNations && opener("Let a nation leave", "dismissNation"),
    decline: may("decline") && opener("Decline", "declineBattle"),
    close: may("close") && opener("Close", "closeBattle"),
  };
}
