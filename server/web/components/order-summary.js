// What is said of an order in a line or two: its odds, and its warnings.
/** @import { Odds, Warning } from '../lib/types.js' */
import { h } from "../lib/dom.js";
import { percent, words } from "../lib/words.js";

const OUTCOMES_IN_BRIEF = 4;

/** @param {Odds} odds @param {number} repeat */
export function oddsInBrief({ outcomes, method }, repeat) {
  const chances = Object.entries(outcomes)
    .sort(([, one], [, other]) => other - one)
    .slice(0, OUTCOMES_IN_BRIEF)
    .map(([outcome, chance]) => `${words(outcome).toLowerCase()} ${percent(chance)}`);
  const about = method === "exact" ? "" : "about ";
  const lead = repeat > 1 ? "Odds of the first exchange" : "Odds";
  return h("p", "muted small", `${lead}: ${about}${chances.join(", ")}`);
}

/** @param {Warning[]} warnings */
export function warningList(warnings) {
  const items = warnings.map(({ detail }) => h("li", "", detail));
  return items.length > 0 && h("ul", { class: "warnings", "aria-label": "Warnings" }, items);
}
