// How each order of a set was read, with a way to mend it where it stands.
/** @import { Row } from '../lib/order-preview.js' */
/** @import { Child, PreviewedOrder, War } from '../lib/types.js' */
import { asProblem } from "../forms/form.js";
import { post } from "../lib/api.js";
import { fill, fold, h } from "../lib/dom.js";
import { filingOf } from "../lib/order-preview.js";
import { oddsChart } from "./odds-chart.js";
import { oddsInBrief, warningList } from "./order-summary.js";

/** @typedef {{war: War, path: string}} Place `path` is the battle's. */

/** @param {Place} place @param {PreviewedOrder} order */
function chartOf({ war, path }, order) {
  const slot = h("div", "", h("p", "muted small", "Working out the odds…"));
  const draw = async () => {
    const [odds, ...units] = await Promise.all([
      order.odds ?? post(`${path}/odds`, filingOf(order)),
      ...[...order.attackers, ...order.defenders].map(war.unit),
    ]);
    const action = war.rules.actions.find(({ id }) => id === order.action);
    return (
      action && oddsChart(odds, { action, stats: war.rules.stats, units, repeat: order.repeat })
    );
  };
  draw().then(
    (chart) => fill(slot, chart),
    (error) => fill(slot, h("p", "notice", asProblem(error).message)),
  );
  return slot;
}

/** @param {Place} place @param {PreviewedOrder} order */
function readOrder(place, order) {
  return h(
    "div",
    "order-read",
    h("p", "", order.read),
    warningList(order.warnings),
    order.odds && oddsInBrief(order.odds, order.repeat),
    fold("Chart the odds", () => chartOf(place, order)),
  );
}

/** @param {Place} place @param {Row} row @param {string} title @param {Child} controls */
function rowItem(place, row, title, controls) {
  return h(
    "li",
    `order-row ${row.faults.length ? "bad" : ""}`,
    h("p", "eyebrow", title),
    controls,
    row.faults.map((detail) => h("p", "order-fault", detail)),
    row.quoted && h("p", "muted small", "This is within a quote, so it is skipped."),
    row.attacks.map((order) => readOrder(place, order)),
  );
}

/**
 * @param {Place} place @param {Row} row
 * @param {string} source The line as it was pasted. @param {(text: string) => void} mend
 */
export function postedRow(place, row, source, mend) {
  if (!row.line) return rowItem(place, row, "The post", null);
  const title = `Line ${row.line}`;
  const box = h(
    "textarea",
    { rows: 1, "aria-label": title, spellcheck: "false", "data-line": row.line },
    source,
  );
  box.oninput = () => mend(box.value.replaceAll("\n", " "));
  box.onkeydown = (event) => void (event.key === "Enter" && event.preventDefault());
  return rowItem(place, row, title, box);
}

/** @param {Place} place @param {Row} row @param {() => void} remove */
export function pickedRow(place, row, remove) {
  if (!row.line) return rowItem(place, row, "The picked orders", null);
  const title = `Picked order ${row.line}`;
  const look = { type: "button", class: "small quiet", "aria-label": `Remove ${title}` };
  const item = rowItem(place, row, title, h("button", { ...look, onclick: remove }, "Remove"));
  item.classList.add("picked");
  return item;
}
