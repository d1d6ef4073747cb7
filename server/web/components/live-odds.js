// A chart of odds that follows an order as it is filled in.
/** @import { orderField } from '../forms/order.js' */
/** @import { Json, Schema } from '../lib/types.js' */
import { asProblem, inFormWords } from "../forms/faults.js";
import { post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { oddsChart } from "./odds-chart.js";

const SETTLE_MS = 150;

/**
 * @param {ReturnType<typeof orderField>} order
 * @param {Schema} stats
 * @param {string} path Where to ask.
 * @param {() => Json} question The request for the order as it stands.
 * @param {HTMLElement} watched Whatever holds the fields.
 */
export function liveOdds(order, stats, path, question, watched = order.node) {
  const slot = h("div");
  // On a phone the chart is below the form, so the outcomes also stay at the foot of the screen.
  const strip = h("div", { class: "odds-strip", "aria-hidden": "true" });
  const node = h("section", "panel sticky", h("h2", "eyebrow", "The odds"), slot, strip);
  let asked = "";
  let timer = 0;
  const update = async () => {
    const body = order.complete() ? question() : null;
    const mine = JSON.stringify(body);
    if (mine === asked) return;
    asked = mine;
    slot.ariaBusy = "true";
    const attack = {
      action: order.action(),
      stats,
      units: order.units(),
      repeat: body?.repeat ?? 1,
    };
    const content = body
      ? await post(path, body).then(
          (odds) => oddsChart(odds, attack),
          (error) => h("p", "notice", inFormWords(order.node, asProblem(error).message)),
        )
      : h(
          "p",
          "muted",
          "Choose the units and fill in what the action needs, and its odds appear here.",
        );
    if (mine !== asked) return;
    fill(slot, content);
    fill(strip, content.querySelector(".bars")?.cloneNode(true));
    slot.ariaBusy = "false";
  };
  watched.addEventListener("input", () => {
    clearTimeout(timer);
    timer = window.setTimeout(update, SETTLE_MS);
  });
  update();
  return node;
}
