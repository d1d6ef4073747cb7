// Dice, drawn with the faces that they fell on.
/** @import { Throw } from '../lib/types.js' */
import { h, svg } from "../lib/dom.js";

/** The pips of each face of a six-sided die, as cells of a three-by-three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const TEN_SIDED = {
  outline: "M20 1 38 17v8L20 39 2 25v-8z",
  facets: "M20 1 8 26l12 7 12-7zM2 25l6 1m24 0 6-1M20 33v6",
};
const MANY_SIDED = {
  outline: "M12 2h16l10 10v16L28 38H12L2 28V12z",
  facets: "M14 6h12l8 8v12l-8 8H14l-8-8V14z",
};

/** @param {number} face */
function fontSize(face) {
  return Math.min(16, Math.floor(40 / String(face).length));
}

/** @param {number} sides @param {number} face @param {string} [fate] Why it does not count. */
function die(sides, face, fate) {
  const frame = {
    class: fate ? "die uncounted" : "die",
    viewBox: "0 0 40 40",
    role: "img",
    "aria-label": `${face} on a d${sides}${fate ? `, ${fate}` : ""}`,
  };
  if (sides === 6) {
    return svg(
      "svg",
      frame,
      svg("rect", { class: "body", x: 2, y: 2, width: 36, height: 36, rx: 7 }),
      PIPS[face - 1]?.map((cell) =>
        svg("circle", {
          class: "pip",
          cx: 11 + 9 * (cell % 3),
          cy: 11 + 9 * Math.floor(cell / 3),
          r: face === 1 ? 4.6 : 3.3,
        }),
      ),
    );
  }
  const { outline, facets } = sides === 10 ? TEN_SIDED : MANY_SIDED;
  return svg(
    "svg",
    frame,
    svg("path", { class: "body", d: outline }),
    svg("path", { class: "facets", d: facets }),
    svg("text", { x: 20, y: 21, "font-size": fontSize(face) }, face),
  );
}

/**
 * @param {Throw & {dropped?: number[], rerolled?: number[]}} thrown @param {string} [thrower]
 * @param {boolean} [ofFormula] Whether its label is the dice as they were written.
 */
export function diceThrown(
  { label, sides, faces, dropped = [], rerolled = [] },
  thrower,
  ofFormula,
) {
  const fates = new Map();
  for (const place of dropped) fates.set(place, "dropped");
  for (const place of rerolled) fates.set(place, "rerolled");
  return h(
    "figure",
    "throw",
    h(
      "div",
      "dice",
      faces.map((face, place) => die(sides, face, fates.get(place))),
    ),
    h(
      "figcaption",
      "",
      thrower && `${thrower}: `,
      label,
      !ofFormula && `, ${faces.length}d${sides}`,
    ),
  );
}
