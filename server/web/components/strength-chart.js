// Each side's strength over the rounds of a battle.
/** @import { Battle, Round } from '../lib/types.js' */
import { h, svg } from "../lib/dom.js";
import { figure } from "../lib/words.js";
import { namedSides, sideName, sidesOf } from "./roster.js";

const PLOT = { left: 40, right: 284, top: 10, bottom: 130 };
const MOST_LABELS = 6;

/** @param {number} most @returns {number} A round number, at least so large, that halves evenly. */
function ceiling(most) {
  const unit = 2 * 10 ** Math.max(0, Math.floor(Math.log10(most || 1) - 0.7));
  return Math.max(unit, Math.ceil(most / unit) * unit);
}

/** @param {Battle} battle @param {Round[]} rounds */
function momentsOf(battle, rounds) {
  const now = sidesOf(battle).map((side) =>
    side.reduce((total, { strength }) => total + strength, 0),
  );
  return [
    { label: "Start", strength: battle.opening_strength ?? now },
    ...rounds.map(({ id, strength }) => ({ label: `R${id}`, strength })),
    { label: battle.status === "closed" ? "End" : "Now", strength: now },
  ];
}

/** @param {Battle} battle @param {Round[]} rounds */
export function strengthChart(battle, rounds) {
  const moments = momentsOf(battle, rounds);
  const last = moments.length - 1;
  const top = ceiling(Math.max(...moments.flatMap(({ strength }) => strength)));
  const x = (/** @type {number} */ index) => PLOT.left + ((PLOT.right - PLOT.left) * index) / last;
  const y = (/** @type {number} */ value) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / top;
  const sides = namedSides(battle).map((side, number) => ({
    name: sideName(side),
    points: moments.flatMap(({ strength }, index) =>
      number in strength ? [{ index, value: strength[number] }] : [],
    ),
  }));
  const every = Math.ceil(last / MOST_LABELS);
  const told = sides
    .map(({ name, points }) => `${name}: ${points.map(({ value }) => value).join(", ")}`)
    .join(". ");
  return h(
    "figure",
    "strength",
    svg(
      "svg",
      {
        class: "chart",
        viewBox: "0 0 300 152",
        role: "img",
        "aria-label": `Strength at the start, as each round began, and last. ${told}`,
      },
      [0, top / 2, top].map((value) => [
        svg("path", {
          class: value ? "grid" : "axis",
          d: `M${PLOT.left} ${y(value)}H${PLOT.right}`,
        }),
        svg(
          "text",
          { class: "end", x: PLOT.left - 7, y: y(value) + 4 },
          value.toLocaleString("en", { notation: "compact", maximumFractionDigits: 1 }),
        ),
      ]),
      moments.map(
        ({ label }, index) =>
          (index === last || (index % every === 0 && last - index >= every)) &&
          svg("text", { x: x(index), y: 148 }, label),
      ),
      sides.map(({ points }, number) =>
        svg(
          "g",
          `series side-${number}`,
          svg("polyline", {
            points: points.map(({ index, value }) => `${x(index)},${y(value)}`).join(" "),
          }),
          points
            .filter(({ index }) => every <= 2 || index === last)
            .map(({ index, value }) =>
              svg(
                "circle",
                { cx: x(index), cy: y(value), r: 3.2 },
                svg("title", "", `${moments[index].label}: ${figure(value)}`),
              ),
            ),
        ),
      ),
    ),
    h(
      "figcaption",
      "",
      h(
        "ul",
        "legend",
        sides.map(({ name, points }, number) =>
          h(
            "li",
            `side-${number}`,
            h("span", "", name),
            h(
              "strong",
              "",
              `${figure(points[points.length - 1].value)} of ${figure(points[0].value)}`,
            ),
          ),
        ),
      ),
    ),
  );
}
