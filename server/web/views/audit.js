// The audit: what each director has done, and how each one's and each nation's dice have fallen.
/** @import { Page, Tally, War } from '../lib/types.js' */
import { facesChart } from "../components/faces-chart.js";
import { gradualList } from "../components/paged-list.js";
import { badge, empty, facts, heading, listRow, nationLink, section } from "../components/parts.js";
import { get } from "../lib/api.js";
import { fold, h } from "../lib/dom.js";
import { count, figure, words } from "../lib/words.js";

const PAGE_SIZE = 12;

/** @typedef {{battle: number, attack: number, withheld?: string[], would_have_rolled: 'unknown' | {outcomes: string[]}}} Rejection */
/**
 * @typedef {{user: string, status: string, rolls: number, amendments: number, rejections: number, unit_edits: number,
 *   rejected: Rejection[], dice: Tally[]}} Director
 */
/** @typedef {{nation: string, name: string, rolls: number, dice: Tally[]}} Thrower */

/** @param {Tally[]} dice */
function charts(dice) {
  return dice.length ? h("div", "charts", dice.map(facesChart)) : h("p", "muted", "No dice yet.");
}

/** @param {War} war @param {Rejection} rejection */
function rejectionRow(war, { battle, attack, withheld, would_have_rolled: unused }) {
  const fate =
    unused === "unknown"
      ? "What it would have rolled cannot be known."
      : `It would have been: ${unused.outcomes.map(words).join(", ")}.`;
  return listRow(
    h(
      "a",
      { href: `${war.href}/battles/${battle}/attacks/${attack}` },
      `Attack ${attack} in battle ${battle}`,
    ),
    [fate, withheld?.length ? ` Held back a secret: the ${withheld.join(" and the ")}.` : ""],
  );
}

/** @param {War} war @param {Director} director */
function directorPanel(war, director) {
  return h(
    "li",
    "panel",
    h("h3", "", director.user, " ", director.status !== "active" && badge(director.status)),
    facts([
      ["Rolls", figure(director.rolls)],
      ["Amendments", figure(director.amendments)],
      ["Rejections", figure(director.rejections)],
      ["Unit edits", figure(director.unit_edits)],
    ]),
    charts(director.dice),
    director.rejected.length > 0 &&
      fold("The attacks that they rejected", () =>
        gradualList(director.rejected, 25, (one) => rejectionRow(war, one)),
      ),
  );
}

/** @param {{dice: Tally[]}} one @param {{dice: Tally[]}} other */
function unusualFirst(one, other) {
  const [first, second] = [one, other].map(({ dice }) =>
    Number(dice.some(({ verdict }) => verdict === "unusual")),
  );
  return second - first;
}

/** @param {Page} _page @param {War} war */
export async function render(_page, war) {
  /** @type {{summary: string, directors: Director[], nations: Thrower[]}} */
  const audit = await get(`${war.path}/audit`);
  const nations = audit.nations.filter(({ rolls }) => rolls > 0).sort(unusualFirst);
  /** @param {Thrower} thrower */
  const nationPanel = ({ nation, name, rolls, dice }) =>
    h(
      "li",
      "panel",
      h("h3", "", nationLink(war, { id: nation, name })),
      h("p", "muted small", count(rolls, "roll")),
      charts(dice),
    );
  return [
    heading("The audit", {
      below:
        "Each column is how often a face came up. The dashed line is what chance gives on average.",
    }),
    h("p", "notice", audit.summary),
    section(
      "Directors",
      null,
      audit.directors.length
        ? gradualList(
            audit.directors.sort(unusualFirst),
            PAGE_SIZE,
            (one) => directorPanel(war, one),
            "tiles",
          )
        : empty("No directors yet", "Their rolls, amendments and rejections will be counted here."),
    ),
    section(
      "Nations",
      null,
      nations.length
        ? gradualList(nations, PAGE_SIZE, nationPanel, "tiles")
        : empty(
            "No nation has thrown a die",
            "The faces of each nation’s dice will be plotted here.",
          ),
    ),
  ];
}
