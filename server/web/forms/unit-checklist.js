// Ticking any number of one nation's units, which may be hundreds.
/** @import { Field, Schema, Unit } from '../lib/types.js' */
import { statsInBrief } from "../components/stats.js";
import { h } from "../lib/dom.js";
import { figure } from "../lib/words.js";
import { announceChange, fieldset, keptWhole } from "./inputs.js";

/** @param {Schema} stats @param {Unit} unit */
function rowOf(stats, unit) {
  const box = h("input", { type: "checkbox", value: unit.id });
  const about = h("span", "hint", statsInBrief(stats, unit.stats));
  const node = h("label", "option", box, h("span", "", h("strong", "", unit.name), about));
  return { box, node, words: `${unit.name} ${about.textContent}`.toLowerCase() };
}

/** @param {Schema} stats @param {Unit[]} units @returns {Field} */
export function unitChecklist(stats, units) {
  const rows = units.map((unit) => rowOf(stats, unit));
  const ticked = () => rows.filter(({ box }) => box.checked).map(({ box }) => box.value);
  /** @param {(row: typeof rows[number]) => boolean} wanted */
  const tick = (wanted) => {
    for (const row of rows) row.box.checked = wanted(row);
    announceChange(node);
  };
  const search = h("input", {
    type: "search",
    placeholder: "Find by name or stat",
    "aria-label": "Find units",
    oninput: () => {
      const wanted = search.value.trim().toLowerCase();
      for (const row of rows) row.node.hidden = !row.words.includes(wanted);
    },
    onkeydown: (event) => event.key === "Enter" && event.preventDefault(), // or a search would send the form
  });
  /** @param {string} label @param {Parameters<typeof tick>[0]} wanted */
  const ticker = (label, wanted) =>
    h("button", { type: "button", class: "small", onclick: () => tick(wanted) }, label);
  const tally = h("span", "hint");
  const showTally = () =>
    (tally.textContent = `${figure(ticked().length)} of ${figure(rows.length)} ticked`);
  const buttons = [
    ticker("Tick all shown", (row) => row.box.checked || !row.node.hidden),
    ticker("Untick all", () => false),
  ];
  const list = h(
    "div",
    "options picks",
    rows.map((row) => row.node),
  );
  const node = fieldset("Units", undefined, search, h("div", "actions", buttons, tally), list);
  node.addEventListener("input", showTally);
  showTally();
  return {
    node,
    read: ticked,
    locate: () => node,
    check: () => (ticked().length ? [] : [{ place: node, detail: "Tick at least one unit." }]),
    ...keptWhole(node, ticked, (ids) => tick(({ box }) => ids.includes(box.value))),
  };
}
