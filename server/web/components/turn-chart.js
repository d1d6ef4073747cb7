// Nations' stats over the turns: a chart for each stat that is a number.
/** @import { TurnStats } from '../lib/turn-types.js' */
/** @import { Named, Schema } from '../lib/types.js' */
import { h } from "../lib/dom.js";
import { figure } from "../lib/words.js";
import { lineChart } from "./line-chart.js";
import { titleOf } from "./stats.js";

/** @param {Schema} schema @param {string} stat @param {TurnStats[]} turns @param {Named[]} nations */
function statFigure(schema, stat, turns, nations) {
  const labels = turns.map(({ turn }, place) => (place === turns.length - 1 ? "Now" : `T${turn}`));
  const series = nations.map(({ id, name }) => ({
    name,
    points: turns
      .map((turn, place) => ({ place, value: turn.nations[id]?.[stat] }))
      .filter(({ value }) => typeof value === "number"),
  }));
  const legend = series.map(({ name, points }, number) =>
    h(
      "li",
      `side-${number}`,
      h("span", "", name),
      h("strong", "", figure(points.at(-1)?.value ?? 0)),
    ),
  );
  const title = titleOf(schema, stat);
  return h(
    "figure",
    "spread",
    h("figcaption", "", title),
    lineChart(`${title} by turn`, labels, series),
    series.length > 1 && h("ul", "legend", legend),
  );
}

/**
 * Nothing, until a turn has ended.
 * @param {Schema | undefined} schema @param {TurnStats[]} turns @param {Named[]} nations
 */
export function turnCharts(schema = {}, turns, nations) {
  const figures = Object.entries(turns.length > 1 ? (schema.properties ?? {}) : {})
    .filter(([, { type }]) => type === "integer")
    .map(([stat]) => statFigure(schema, stat, turns, nations));
  return figures.length > 0 && h("div", "charts", figures);
}
