// Each side's strength over the rounds of a battle.
/** @import { Battle, Round } from '../lib/types.js' */
import { h } from "../lib/dom.js";
import { figure } from "../lib/words.js";
import { lineChart } from "./line-chart.js";
import { namedSides, sideName, sidesOf } from "./roster.js";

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
  const sides = namedSides(battle).map((side, number) => ({
    name: sideName(side),
    points: moments.flatMap(({ strength }, place) =>
      number in strength ? [{ place, value: strength[number] }] : [],
    ),
  }));
  const labels = moments.map(({ label }) => label);
  return h(
    "figure",
    "strength",
    lineChart("Strength at the start, as each round began, and last", labels, sides),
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
