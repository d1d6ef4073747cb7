// The odds of an attack: how it may end, and what may be left of each unit.
/** @import { Action, Chance, Named, Odds, Schema } from '../lib/types.js' */
import { fold, h, svg } from "../lib/dom.js";
import { count, figure, percent, said, words } from "../lib/words.js";
import { titleOf } from "./stats.js";

const MOST_COLUMNS = 14;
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

/**
 * Columns of equal width, from the least value to the greatest.
 * @param {{value: number, p: number}[]} chances In order of value.
 */
function columnsOf(chances) {
  const [least, span] = [
    chances[0].value,
    chances[chances.length - 1].value - chances[0].value + 1,
  ];
  const step = Math.ceil(span / MOST_COLUMNS);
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
        Math.min(width - 3, 36),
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
  const mean = numbers.reduce((total, { value, p }) => total + value * p, 0);
  return h(
    "figure",
    "spread",
    h(
      "figcaption",
      "",
      title,
      h("span", "muted", `, ${figure(Number(mean.toFixed(1)))} on average`),
    ),
    histogram(numbers),
  );
}

/**
 * @param {Odds} odds
 * @param {{action: Action, stats: Schema, units: Named[], repeat: number}} attack `units` has the attackers first.
 */
export function oddsChart(odds, { action, stats, units, repeat }) {
  const spreads = [...units].reverse().flatMap(({ id, name }) =>
    Object.entries(odds.after[id] ?? {})
      .filter(([, chances]) => chances.length > 1)
      .map(([stat, chances]) => ({
        title: `${name ?? id}: ${titleOf(stats, stat).toLowerCase()} afterwards`,
        chances,
      })),
  );
  const values = Object.entries(odds.values ?? {}).map(([name, chances]) => ({
    title: words(name),
    chances,
  }));
  const shown = matchMedia("(max-width: 44rem)").matches ? 0 : 2;
  const outcomes = action.outcomes.filter((outcome) => outcome in odds.outcomes);
  const method =
    odds.method === "exact"
      ? "Exact odds."
      : `From ${figure(odds.samples ?? 0)} trials: each within ${percent(odds.margin ?? 0)}, 95 times in 100.`;
  return h(
    "div",
    "odds",
    values.length
      ? values.map(spreadFigure)
      : h(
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
