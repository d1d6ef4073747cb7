// A chart of odds that follows a form as it is filled in.
/** @import { Action, Json, Named, Schema } from '../lib/types.js' */
import { asProblem, inFormWords } from "../forms/faults.js";
import { post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { following } from "./following.js";
import { oddsChart } from "./odds-chart.js";

/**
 * @typedef {object} Order
 * @property {HTMLElement} node
 * @property {() => boolean} complete
 * @property {() => Action} action
 * @property {() => Named[]} units
 * @property {Schema} [nationStats]
 */

/**
 * @template T @param {HTMLElement} watched Whatever holds the fields.
 * @param {() => T} question @param {(question: T) => Promise<HTMLElement>} answer
 */
export function followOdds(watched, question, answer) {
  // On a phone the chart is below the form, so the outcomes also stay at the foot of the screen.
  const strip = h("div", { class: "odds-strip", "aria-hidden": "true" });
  const slot = following(watched, question, answer, (content) =>
    fill(strip, content.querySelector(".bars")?.cloneNode(true)),
  );
  return h("section", "panel sticky", h("h2", "eyebrow", "The odds"), slot, strip);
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
