// The odds of an attack: how it may end, and what may be left of each unit.
/** @import { Action, Chance, Named, Odds, Schema, Spreads } from '../lib/types.js' */
import { fold, h, svg } from "../lib/dom.js";
import { count, figure, percent, said, words } from "../lib/words.js";
import { titleOf } from "./stats.js";

const MOST_COLUMNS = 21;
const [WIDTH, FLOOR, HEIGHT] = [220, 76, 60];

/**
 * What cannot happen is never listed, so only a chance that stands alone is certain.
 * @param {number} chance @param {number} among
 */
function chanceAmong(chance, among) {
  return among > 1 && chance > 0.999 ? ">99.9%" : percent(chance);
}

/** @param {[string, number][]} chances */
function bars(chances) {
  return h(
    "ul",
    "bars",
    chances.map(([label, chance]) =>
      h(
        "li",
        "",
        h("span", "", label),
        h("strong", "", chanceAmong(chance, chances.length)),
        svg(
          "svg",
          { "aria-hidden": "true" },
          svg("rect", { class: "track", width: "100%", height: "100%", rx: 2 }),
          svg("rect", { class: "bar", width: `${100 * chance}%`, height: "100%", rx: 2 }),
        ),
      ),
    ),
  );
}

/** @param {{value: number}[]} chances In order of value. */
function spanOf(chances) {
  return chances[chances.length - 1].value - chances[0].value + 1;
}

/** How many values share a column. @param {{value: number}[]} chances */
function stepOf(chances) {
  return Math.ceil(spanOf(chances) / MOST_COLUMNS);
}

/**
 * Columns of equal width, from the least value to the greatest.
 * @param {{value: number, p: number}[]} chances In order of value.
 */
function columnsOf(chances) {
  const [least, span, step] = [chances[0].value, spanOf(chances), stepOf(chances)];
  const columns = Array.from({ length: Math.ceil(span / step) }, (_, index) => ({
    from: least + index * step,
    p: 0,
  }));
  for (const { value, p } of chances) columns[Math.floor((value - least) / step)].p += p;
  return columns.map(({ from, p }) => ({
    from,
    p,
    name: step > 1 ? `${figure(from)} to ${figure(from + step - 1)}` : figure(from),
  }));
}

/** @param {{value: number, p: number}[]} chances */
function histogram(chances) {
  const columns = columnsOf(chances);
  const [width, tallest] = [WIDTH / columns.length, Math.max(...columns.map(({ p }) => p))];
  const few = columns.length <= 6;
  const labelEvery = few ? 1 : Math.ceil(columns.length / 4);
  const told = columns
    .map(({ name, p }) => `${name}: ${chanceAmong(p, columns.length)}`)
    .join(", ");
  return svg(
    "svg",
    {
      class: "chart histogram",
      viewBox: `0 0 ${WIDTH} ${FLOOR + 16}`,
      role: "img",
      "aria-label": told,
    },
    columns.map(({ from, p, name }, index) => {
      const [middle, height, thickness] = [
        (index + 0.5) * width,
        (HEIGHT * p) / tallest,
        Math.min(width - 2, 36),
      ];
      return [
        svg(
          "rect",
          {
            class: "column",
            x: middle - thickness / 2,
            y: FLOOR - height,
            width: thickness,
            height,
          },
          svg("title", "", `${name}: ${chanceAmong(p, columns.length)}`),
        ),
        (few || index === columns.findIndex((column) => column.p === tallest)) &&
          p > 0 &&
          svg("text", { x: middle, y: FLOOR - height - 4 }, chanceAmong(p, columns.length)),
        index % labelEvery === 0 && svg("text", { x: middle, y: FLOOR + 13 }, figure(from)),
      ];
    }),
    svg("path", { class: "axis", d: `M0 ${FLOOR}h${WIDTH}` }),
  );
}

/** @param {{title: string, chances: Chance[]}} spread */
function spreadFigure({ title, chances }) {
  const numbers = chances.flatMap(({ value, p }) =>
    typeof value === "number" ? [{ value, p }] : [],
  );
  if (!numbers.length)
    return h(
      "figure",
      "spread",
      h("figcaption", "", title),
      bars(chances.map(({ value, p }) => [said(value), p])),
    );
  const step = stepOf(numbers);
  const mean = numbers.reduce((total, { value, p }) => total + value * p, 0);
  return h(
    "figure",
    "spread",
    h(
      "figcaption",
      "",
      title,
      h("span", "muted", `, ${figure(Number(mean.toFixed(1)))} on average`),
      step > 1 && h("span", "muted", `, in columns of ${figure(step)}`),
    ),
    histogram(numbers),
  );
}

/** @param {Named[]} things @param {Record<string, Spreads>} after @param {Schema} stats */
function spreadsOf(things, after, stats) {
  return things.flatMap(({ id, name }) =>
    Object.entries(after[id] ?? {})
      .filter(([, chances]) => chances.length > 1)
      .map(([stat, chances]) => ({
        title: `${name ?? id}: ${titleOf(stats, stat).toLowerCase()} afterwards`,
        chances,
      })),
  );
}

/** A ruleset can make outcomes that its action could not list. @param {Odds} odds @param {string[]} listed */
function outcomesOf({ outcomes }, listed) {
  return [...new Set([...listed, ...Object.keys(outcomes)])].filter((outcome) =>
    Object.hasOwn(outcomes, outcome),
  );
}

/**
 * @typedef {object} Subject
 * @property {Pick<Action, "outcomes">} action
 * @property {Schema} stats
 * @property {Named[]} units With the attackers first.
 * @property {number} repeat
 * @property {Named[]} [nations]
 * @property {Schema} [nationStats]
 */

/** @param {Odds} odds @param {Subject} attack */
export function oddsChart(odds, { action, stats, units, repeat, nations, nationStats = {} }) {
  const { nations_after: nationsAfter = {} } = odds;
  const named = nations ?? Object.keys(nationsAfter).map((id) => ({ id, name: words(id) }));
  const spreads = [
    ...spreadsOf([...units].reverse(), odds.after, stats),
    ...spreadsOf(named, nationsAfter, nationStats),
  ];
  const values = Object.entries(odds.values ?? {})
    .filter(([, chances]) => chances.length)
    .map(([name, chances]) => ({ title: words(name), chances }));
  const shown = matchMedia("(max-width: 44rem)").matches ? 0 : 2;
  const outcomes = outcomesOf(odds, action.outcomes);
  const method =
    odds.method === "exact"
      ? "Exact odds."
      : `From ${figure(odds.samples ?? 0)} trials: each within ${percent(odds.margin ?? 0)}, 95 times in 100.`;
  return h(
    "div",
    "odds",
    values.map(spreadFigure),
    (!values.length || Object.hasOwn(odds.outcomes, "fault")) &&
      h(
        "figure",
        "spread",
        h("figcaption", "", repeat > 1 ? "The first exchange" : "The outcome"),
        bars(outcomes.map((word) => [words(word), odds.outcomes[word]])),
      ),
    spreads.slice(0, shown).map(spreadFigure),
    spreads.length > shown &&
      fold(
        shown ? count(spreads.length - shown, "more chart") : "What may be left of each unit",
        () => h("div", "odds", spreads.slice(shown).map(spreadFigure)),
      ),
    h("p", "hint", method),
  );
}
