// The audit: what each director has done, and how each one's and each nation's dice have fallen.
/** @import { Child, Input, Json, Named, Page, Tally, War } from '../lib/types.js' */
import { unrevealed } from "../components/attack-story.js";
import { disputeRemarks } from "../components/dispute.js";
import { facesChart } from "../components/faces-chart.js";
import { gradualList } from "../components/paged-list.js";
import {
  badge,
  empty,
  facts,
  heading,
  listRow,
  nationLink,
  quotation,
  section,
} from "../components/parts.js";
import { situationTags } from "../components/stats.js";
import { get } from "../lib/api.js";
import { fill, fold, h, joined } from "../lib/dom.js";
import { duringVisit } from "../lib/visit.js";
import { count, figure, when, words } from "../lib/words.js";

const PAGE_SIZE = 12;

/**
 * @typedef {{battle: number, attack: number, action: string, filed_by: string, time: string,
 *   reason?: string | null, reason_entry?: number | null}} Judgement
 */
/** @typedef {'unknown' | {outcomes: string[]}} Fate */
/** @typedef {Judgement & {withheld?: string[], closing: boolean, would_have_rolled: Fate}} Rejection */
/** @typedef {{situation: Json, repeat: number}} Terms */
/** @typedef {Judgement & {filed: Terms, approved: Terms}} Amendment */
/** @typedef {{by: string, reason: string | null, verdict: string}} Verdict */
/** @typedef {Judgement & {by: string, reason: string | null, rolled_by: string, verdict: Verdict | null}} Dispute */
/**
 * @typedef {{user: string, status: string, rolls: number, amendments: number, rejections: number, unit_edits: number,
 *   units_raised: number, amended: Amendment[], rejected: Rejection[], dice: Tally[], disputes: number,
 *   mistaken: number, verdicts: number, disputed: Dispute[]}} Director
 */
/** @typedef {{nation: string, name: string, rolls: number, dice: Tally[]}} Thrower */

/** @param {Tally[]} dice */
function charts(dice) {
  return dice.length ? h("div", "charts", dice.map(facesChart)) : h("p", "muted", "No dice yet.");
}

/** @param {War} war @param {Judgement} judgement */
function actionOf(war, judgement) {
  return war.rules.actions.find(({ id }) => id === judgement.action);
}

/** @param {War} war @param {Judgement} judgement @param {Child[]} details */
function judgementRow(war, judgement, ...details) {
  const { battle, attack, action, filed_by: filer, time, reason } = judgement;
  const href = `${war.href}/battles/${battle}/attacks/${attack}`;
  const title = actionOf(war, judgement)?.title ?? words(action);
  return listRow(
    h("a", { href }, `Attack ${attack} in battle ${battle}`),
    h(
      "div",
      "judgement",
      h("p", "", joined([title, `filed by ${filer}`, when(time)])),
      judgement.reason_entry && quotation(reason),
      details,
    ),
  );
}

/** @param {War} war @param {Rejection} rejection */
function rejectionRow(war, rejection) {
  const { withheld, closing, would_have_rolled: unused } = rejection;
  const fate =
    unused === "unknown"
      ? "What it would have rolled cannot be known."
      : `It would have been: ${unused.outcomes.map(words).join(", ")}.`;
  const told = [closing && "The battle was closed.", withheld && unrevealed(withheld), fate];
  return judgementRow(war, rejection, h("p", "", joined(told, " ")));
}

/**
 * Terms may mention units, whose names are asked for once the row is seen.
 * @param {War} war @param {Amendment} amendment
 */
function amendmentRow(war, amendment) {
  const path = `${war.path}/battles/${amendment.battle}/attacks/${amendment.attack}`;
  const schema = actionOf(war, amendment)?.situation ?? {};
  /** @type {{units?: Named[]}} */
  const known = duringVisit(`units of ${path}`, {});
  /** @param {string} label @param {Terms} terms */
  const told = (label, { situation, repeat }) => [
    h("p", "eyebrow", label),
    situationTags(schema, situation, known.units ?? [], repeat) ??
      h("p", "", "Once, with no circumstances."),
  ];
  const both = () => [told("As filed", amendment.filed), told("As approved", amendment.approved)];
  const slot = h("div", "judgement", both());
  /** @param {{input: Input}} attack */
  const name = ({ input: { attackers = [], defenders = [] } }) => {
    known.units = [...attackers, ...defenders];
    fill(slot, both());
  };
  if (!known.units) get(path).then(name, console.warn);
  return judgementRow(war, amendment, slot);
}

/** @param {War} war @param {Dispute} dispute */
function disputeRow(war, dispute) {
  const roller = h("p", "", `Rolled by ${dispute.rolled_by}.`);
  const remarks = disputeRemarks(dispute, dispute.verdict);
  return judgementRow(war, { ...dispute, reason_entry: null }, roller, remarks);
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
      ["Units raised in their own battles", figure(director.units_raised)],
      ["Rolls disputed", figure(director.disputes)],
      ["Found mistaken", director.disputes > 0 && figure(director.mistaken)],
      ["Verdicts given", figure(director.verdicts)],
    ]),
    charts(director.dice),
    director.amended.length > 0 &&
      fold("The attacks that they amended", () =>
        gradualList(director.amended, 25, (one) => amendmentRow(war, one)),
      ),
    director.rejected.length > 0 &&
      fold("The attacks that they rejected", () =>
        gradualList(director.rejected, 25, (one) => rejectionRow(war, one)),
      ),
    director.disputed.length > 0 &&
      fold("Disputes and verdicts", () =>
        gradualList(director.disputed, 25, (one) => disputeRow(war, one)),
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
