// A coat of arms, drawn from an id: the same id always bears the same arms.
import { newId, svg } from "../lib/dom.js";

const OUTLINE = "M2 2h36v20c0 12-8 19-18 24C10 41 2 34 2 22z";
const COLOURS = ["#a3242a", "#234f8f", "#23683f", "#26221f", "#63307a", "#a8511a", "#1c6a75"];
const METALS = ["#e3b94e", "#f4efe2"];

/**
 * Each is drawn in metal on a colour, with the places that it leaves for charges: x, y, scale, and
 * whether that place is metal.
 */
const ORDINARIES = /** @type {[string, [number, number, number, boolean][]][]} */ ([
  ["", [[20, 21, 2.1, false]]],
  ["M0 0h40v14H0z", [[20, 27, 1.5, false]]],
  [
    "M0 17h40v10H0z",
    [
      [12, 9.5, 0.9, false],
      [28, 9.5, 0.9, false],
      [20, 35, 0.9, false],
    ],
  ],
  [
    "M13 0h14v48H13z",
    [
      [20, 11, 0.95, true],
      [20, 23, 0.95, true],
      [20, 35, 0.95, true],
    ],
  ],
  [
    "M0 0h7l33 37v11h-3L0 8z",
    [
      [29, 11, 1, false],
      [13, 31, 0.85, false],
    ],
  ],
  [
    "M0 31 20 13l20 18v10L20 23 0 41z",
    [
      [9.5, 10, 0.85, false],
      [30.5, 10, 0.85, false],
      [20, 35, 0.9, false],
    ],
  ],
  ["M15 0h10v15h15v10H25v23H15V25H0V15h15z", [[20, 20, 0.85, true]]],
  ["M0 0h6l14 15L34 0h6v5L25 21l15 16v10L20 26 0 47V37l15-16L0 5z", []],
  [
    "M20 0h20v22H20zM0 22h20v26H0z",
    [
      [11, 12, 1, false],
      [29, 12, 1, true],
    ],
  ],
  [
    "M0 26q5-5 10 0t10 0 10 0 10 0v5q-5 5-10 0t-10 0-10 0-10 0z" +
      "M0 36q5-5 10 0t10 0 10 0 10 0v5q-5 5-10 0t-10 0-10 0-10 0z",
    [[20, 13, 1.4, false]],
  ],
  [
    "M20 0h20v48H20z",
    [
      [11, 18, 1.15, false],
      [29, 18, 1.15, true],
    ],
  ],
]);

const CHARGES = [
  "M0-5.5 1.4-1.7 5.2-1.7 2.2.7 3.3 4.5 0 2.3-3.3 4.5-2.2.7-5.2-1.7-1.4-1.7z",
  "M0-4a4 4 0 1 0 0 8 4 4 0 0 0 0-8z",
  "M0-5.5 3.8 0 0 5.5-3.8 0z",
  "M-2.4-4a4.7 4.7 0 1 0 4.8 0 3.4 3.4 0 1 1-4.8 0z",
  "M-4-5h1.8v1.5h1.3V-5H.9v1.5h1.3V-5H4v3.5L3 0l.7 5H1.2V2.5a1.2 1.2 0 0 0-2.4 0V5h-2.5L-3 0l-1-1.5z",
  "M-5-3-2.4 0 0-4.5 2.4 0 5-3 4 3.5h-8z",
  "M-2.2-5h4.4L.8-.8 5-2.2v4.4L.8.8 2.2 5h-4.4L-.8.8-5 2.2v-4.4L-.8-.8z",
];

/**
 * Gives a function that picks from each list in turn, as the id decides.
 * @param {string} id
 */
function chooser(id) {
  let state = 0;
  for (const character of id)
    state = Math.imul(state ^ character.charCodeAt(0), 0x9e3779b1) ^ (state >>> 15);
  return /** @template T @param {T[]} list */ (list) => {
    state = Math.imul(state ^ (state >>> 13), 0x2c1b3c6d) + 1;
    return list[(state >>> 8) % list.length];
  };
}

/** @param {string} id @param {'small' | 'medium' | 'large'} size */
export function shield(id, size = "medium") {
  const pick = chooser(id);
  const [colour, metal, [ordinary, places], charge] = [
    pick(COLOURS),
    pick(METALS),
    pick(ORDINARIES),
    pick(CHARGES),
  ];
  const clip = newId();
  return svg(
    "svg",
    { class: `shield ${size}`, viewBox: "0 0 40 48", "aria-hidden": "true" },
    svg("clipPath", { id: clip }, svg("path", { d: OUTLINE })),
    svg("path", { d: OUTLINE, fill: colour }),
    svg(
      "g",
      { "clip-path": `url(#${clip})` },
      ordinary && svg("path", { d: ordinary, fill: metal }),
      places.map(([x, y, scale, onMetal]) =>
        svg("path", {
          d: charge,
          fill: onMetal ? colour : metal,
          transform: `translate(${x} ${y}) scale(${scale})`,
        }),
      ),
      svg("path", { d: "M20 0h20v48H20z", opacity: 0.08 }),
    ),
    svg("path", { class: "rim", d: OUTLINE }),
  );
}
