// What a battle or a round has cost, by nation and kind.
import { asProblem } from "../forms/form.js";
import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { figure, signed, words } from "../lib/words.js";
import { panel, table } from "./parts.js";

const PATIENCE_MS = 250;

/** @typedef {{kind: string, lost: number, regained: number, casualties: Record<string, number>}} Kind */

/** @param {Kind} kind */
function lossesOf({ lost, regained, casualties }) {
  const details = Object.entries(casualties)
    .filter(([, change]) => change !== 0)
    .map(([stat, change]) => `${words(stat).toLowerCase()} ${signed(change)}`);
  if (regained) details.push(`regained ${figure(regained)}`);
  return details.length ? `${figure(lost)} (${details.join(", ")})` : figure(lost);
}

/** @param {string} title @param {string} path @param {number} [round] */
async function countLosses(title, path, round) {
  /** @type {{nations: {name: string, kinds: Kind[]}[]}} */
  const { nations } = await get(`${path}/losses`, { round: round || undefined });
  const rows = nations.flatMap(({ name, kinds }) =>
    kinds.map((kind) => [name, kind.kind, lossesOf(kind)]),
  );
  return rows.length > 0 && table(title, ["Nation", "Kind", "Losses"], rows);
}

/**
 * Nothing, until something has been lost. Counting a very long battle takes seconds, and a busy
 * server refuses it, so the rest of the page does not depend on it.
 * @param {string} path Of the battle. @param {number} [round]
 */
export async function lossesPanel(path, round) {
  const title = round ? `Losses in round ${round}` : "Losses";
  const slot = h("div", "", h("p", "muted", "Counting…"));
  const whole = panel(title, slot);
  const counted = countLosses(title, path, round)
    .catch((error) => h("p", "muted", asProblem(error).message))
    .then((content) => {
      fill(slot, content);
      whole.hidden = !content;
    });
  await Promise.race([counted, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return !whole.hidden && whole;
}
