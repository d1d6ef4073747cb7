// Lines of values over a row of moments, such as rounds or turns.
import { svg } from "../lib/dom.js";
import { figure } from "../lib/words.js";

const PLOT = { left: 40, right: 284, top: 10, bottom: 130 };
const MOST_LABELS = 6;
/** There are this many colours. */
export const MOST_LINES = 8;

/** @typedef {{name?: string, points: {place: number, value: number}[]}} Series */

/** @param {number} value @returns {number} A round number, as far from 0 or farther, that halves evenly. */
function roundOutward(value) {
  const unit = 2 * 10 ** Math.max(0, Math.floor(Math.log10(Math.abs(value) || 1) - 0.7));
  return Math.sign(value) * Math.ceil(Math.abs(value) / unit) * unit;
}

/**
 * @param {string} about For a screen reader. @param {string[]} labels Two at least.
 * @param {Series[]} series
 */
export function lineChart(about, labels, series) {
  const values = series.flatMap(({ points }) => points.map(({ value }) => value));
  const least = roundOutward(values.reduce((one, other) => Math.min(one, other), 0));
  const most = roundOutward(values.reduce((one, other) => Math.max(one, other), 1));
  const last = labels.length - 1;
  const every = Math.ceil(last / MOST_LABELS);
  const x = (/** @type {number} */ place) => PLOT.left + ((PLOT.right - PLOT.left) * place) / last;
  const y = (/** @type {number} */ value) =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - least)) / (most - least);
  const told = series.map(
    ({ name, points }) => `${name}: ${points.map(({ value }) => value).join(", ")}`,
  );

  /** @param {number} value */
  const level = (value) => [
    svg("path", { class: value ? "grid" : "axis", d: `M${PLOT.left} ${y(value)}H${PLOT.right}` }),
    svg(
      "text",
      { class: "end", x: PLOT.left - 7, y: y(value) + 4 },
      value.toLocaleString("en", { notation: "compact", maximumFractionDigits: 1 }),
    ),
  ];
  /** @param {Series} one @param {number} number */
  const line = ({ name, points }, number) =>
    svg(
      "g",
      `series side-${number}`,
      svg("polyline", {
        points: points.map(({ place, value }) => `${x(place)},${y(value)}`).join(" "),
      }),
      points
        .filter(({ place }) => every <= 2 || place === last)
        .map(({ place, value }) =>
          svg(
            "circle",
            { cx: x(place), cy: y(value), r: 3.2 },
            svg("title", "", `${name}, ${labels[place]}: ${figure(value)}`),
          ),
        ),
    );
  const isLabelled = (/** @type {number} */ place) =>
    place === last || (place % every === 0 && last - place >= every);
  return svg(
    "svg",
    {
      class: "chart",
      viewBox: "0 0 300 152",
      role: "img",
      "aria-label": `${about}. ${told.join(". ")}`,
    },
    [least, (least + most) / 2, most].map(level),
    labels.map((label, place) => isLabelled(place) && svg("text", { x: x(place), y: 148 }, label)),
    series.map(line),
  );
}
