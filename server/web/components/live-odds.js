// A chart of odds that follows a form as it is filled in.
/** @import { Action, Json, Named, Schema } from '../lib/types.js' */
import { asProblem, inFormWords } from "../forms/faults.js";
import { post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { oddsChart } from "./odds-chart.js";

const SETTLE_MS = 150;

/**
 * @typedef {object} Order
 * @property {HTMLElement} node
 * @property {() => boolean} complete
 * @property {() => Action} action
 * @property {() => Named[]} units
 * @property {Schema} [nationStats]
 */

/**
 * A slow answer never covers that to a later question.
 * @template T @param {HTMLElement} watched Whatever holds the fields.
 * @param {() => T} question @param {(question: T) => Promise<HTMLElement>} answer
 */
export function followOdds(watched, question, answer) {
  const slot = h("div");
  // On a phone the chart is below the form, so the outcomes also stay at the foot of the screen.
  const strip = h("div", { class: "odds-strip", "aria-hidden": "true" });
  const node = h("section", "panel sticky", h("h2", "eyebrow", "The odds"), slot, strip);
  let asked = "";
  let timer = 0;
  const update = async () => {
    const body = question();
    const mine = JSON.stringify([body]);
    if (mine === asked) return;
    asked = mine;
    slot.ariaBusy = "true";
    const content = await answer(body);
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

/**
 * @param {Order} order
 * @param {Schema} stats
 * @param {string} path Where to ask.
 * @param {() => Json} question The request for the order as it stands.
 * @param {HTMLElement} watched Whatever holds the fields.
 */
export function liveOdds(order, stats, path, question, watched = order.node) {
  const advice = "Choose the units and fill in what the action needs, and its odds appear here.";
  /** @param {Json | null} body */
  const answer = async (body) => {
    if (!body) return h("p", "muted", advice);
    const attack = {
      action: order.action(),
      stats,
      units: order.units(),
      repeat: body.repeat ?? 1,
      nations: body.nations,
      nationStats: order.nationStats,
    };
    return post(path, body).then(
      (odds) => oddsChart(odds, attack),
      (error) => h("p", "notice", inFormWords(order.node, asProblem(error).message)),
    );
  };
  return followOdds(watched, () => (order.complete() ? question() : null), answer);
}
