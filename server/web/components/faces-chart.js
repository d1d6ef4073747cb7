// How often each face of a die has come up, against what chance would give.
/** @import { Tally } from '../lib/types.js' */
import { h, svg } from "../lib/dom.js";
import { count } from "../lib/words.js";
import { badge } from "./parts.js";

const MOST_COLUMNS = 20;
const [WIDTH, FLOOR, HEIGHT] = [300, 100, 84];

/** @type {Record<string, string>} */
const VERDICTS = {
  "too-few": "Too few to tell",
  "as-chance": "As chance would have it",
  unusual: "Unusual",
};

/** @param {Tally} tally */
function columnsOf({ sides, faces, thrown }) {
  const step = sides <= MOST_COLUMNS ? 1 : Math.ceil(sides / 10);
  return Array.from({ length: Math.ceil(sides / step) }, (_, index) => {
    const part = faces.slice(index * step, (index + 1) * step);
    const [first, last] = [index * step + 1, index * step + part.length];
    const seen = part.reduce((sum, times) => sum + times, 0);
    return {
      last,
      name: step > 1 ? `${first} to ${last}` : `${first}`,
      seen,
      expected: (thrown * part.length) / sides,
    };
  });
}

/** @param {Tally} tally */
export function facesChart(tally) {
  const columns = columnsOf(tally);
  const width = WIDTH / columns.length;
  const top = Math.max(1, ...columns.flatMap(({ seen, expected }) => [seen, expected]));
  const y = (/** @type {number} */ times) => FLOOR - (HEIGHT * times) / top;
  const told = columns.map(({ name, seen }) => `${name}: ${count(seen, "time")}`).join(", ");
  return h(
    "figure",
    "faces",
    h(
      "figcaption",
      "",
      h("strong", "", `d${tally.sides}`),
      h("span", "muted", `${count(tally.thrown, "die", "dice")} thrown`),
      badge(tally.verdict, VERDICTS[tally.verdict]),
    ),
    svg(
      "svg",
      { class: "chart", viewBox: `0 0 ${WIDTH} 116`, role: "img", "aria-label": told },
      columns.map(({ last, name, seen, expected }, index) => [
        svg(
          "rect",
          {
            class: "column",
            x: (index + 0.15) * width,
            y: y(seen),
            width: 0.7 * width,
            height: FLOOR - y(seen),
          },
          svg("title", "", `${name}: ${seen}, where chance gives ${expected.toFixed(1)}`),
        ),
        svg("path", { class: "chance", d: `M${index * width} ${y(expected)}h${width}` }),
        columns.length <= 10 &&
          top < 10000 &&
          svg("text", { class: "count", x: (index + 0.5) * width, y: y(seen) - 4 }, seen),
        svg("text", { x: (index + 0.5) * width, y: 113 }, last),
      ]),
      svg("path", { class: "axis", d: `M0 ${FLOOR}h${WIDTH}` }),
    ),
    h("p", "small", tally.sentence),
  );
}
