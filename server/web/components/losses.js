// What a battle or a round has cost, by nation and kind.
import { asProblem } from "../forms/form.js";
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { figure, signed, words } from "../lib/words.js";
import { panel, table } from "./parts.js";

/** @typedef {{kind: string, lost: number, regained: number, casualties: Record<string, number>}} Kind */

/** @param {Kind} kind */
function lossesOf({ lost, regained, casualties }) {
  const details = Object.entries(casualties)
    .filter(([, change]) => change !== 0)
    .map(([stat, change]) => `${words(stat).toLowerCase()} ${signed(change)}`);
  if (regained) details.push(`regained ${figure(regained)}`);
  return details.length ? `${figure(lost)} (${details.join(", ")})` : figure(lost);
}

/**
 * Nothing, until something has been lost.
 * @param {string} path Of the battle. @param {number} [round]
 */
export async function lossesPanel(path, round) {
  const title = round ? `Losses in round ${round}` : "Losses";
  /** @type {{name: string, kinds: Kind[]}[]} */
  let nations;
  try {
    ({ nations } = await get(`${path}/losses`, { round: round || undefined }));
  } catch (error) {
    // Counting is slow work, which a busy server refuses. The rest of the page is still true.
    return panel(title, h("p", "muted", asProblem(error).message));
  }
  const rows = nations.flatMap(({ name, kinds }) =>
    kinds.map((kind) => [name, kind.kind, lossesOf(kind)]),
  );
  return rows.length > 0 && panel(title, table(title, ["Nation", "Kind", "Losses"], rows));
}
