// A box for any roll of dice, with the odds of the formula as it is typed.
/** @import { Chance, Child, Odds } from '../lib/types.js' */
import { asProblem } from "../forms/faults.js";
import { form } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { textField } from "../forms/inputs.js";
import { Problem, post } from "../lib/api.js";
import { fill, fold, h } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { figure, percent } from "../lib/words.js";
import { followOdds } from "./live-odds.js";
import { oddsChart } from "./odds-chart.js";
import { columns, panel, table } from "./parts.js";
import { resultView } from "./result.js";

const MOST_TOTALS_LISTED = 200;
const EXAMPLES = [
  ["2d6+3", "two dice, and 3 more"],
  ["4d6kh3", "the highest three of four"],
  ["2d20kl1", "the lower of two"],
  ["3d6!", "each 6 adds another die"],
  ["10d10cs>=7", "how many show 7 or more"],
  ["d20+5 >= 15", "1 for yes, and 0 for no"],
];

/** The server places a formula's faults by their column. @param {string} verb @param {string} formula */
async function askDice(verb, formula) {
  try {
    return await post(`/dice/${verb}`, { formula });
  } catch (error) {
    if (!(error instanceof Problem) || !error.errors.length) throw error;
    const errors = error.errors.map(({ column, detail }) => ({
      pointer: "/formula",
      detail: column ? `At character ${column}: ${detail}` : detail,
    }));
    throw new Problem(error.status, { detail: errors[0].detail, errors });
  }
}

/** @param {Chance[]} totals In rising order. */
function totalsTable(totals) {
  let atLeast = 0;
  const rows = [...totals]
    .reverse()
    .map(({ value, p }) => [figure(Number(value)), percent(p), percent((atLeast += p))]);
  return table("The chance of each total", ["Total", "Exactly", "At least"], rows.reverse());
}

/** @param {Odds} odds */
function oddsView(odds) {
  const totals = odds.values?.total ?? [];
  const listed = totals.length > 1 && totals.length <= MOST_TOTALS_LISTED;
  return h(
    "div",
    "",
    oddsChart(odds, { action: { outcomes: ["rolled"] }, stats: {}, units: [], repeat: 1 }),
    listed && fold("The chance of each total", () => totalsTable(totals)),
  );
}

/** @param {(formula: string) => void} take */
function examples(take) {
  const item = (/** @type {string[]} */ [formula, meaning]) => {
    const onclick = () => take(formula);
    const button = h("button", { type: "button", class: "small", onclick }, formula);
    return h("li", "", button, h("span", "hint", meaning));
  };
  return h("ul", "dice-examples", EXAMPLES.map(item));
}

/** @param {{beside?: (formula: () => string | undefined) => Child}} settings `beside` gives further buttons. */
export function diceBox({ beside } = {}) {
  const formula = textField("Formula", { exact: true, required: true });
  formula.node.dataset.verbatim = "";
  formula.restore?.(recall("formula") ?? EXAMPLES[0][0]);
  const outcome = h("div", { "aria-live": "polite", "data-key": "roll", "data-lasting": true });
  const roll = async () => {
    remember("formula", formula.read());
    const result = await askDice("roll", formula.read());
    const total = result.exchanges[0].values.total;
    const view = panel(
      "Unofficial result",
      total !== undefined && h("p", "dice-total", figure(total)),
      resultView(result, { action: "roll" }, {}, true),
    );
    fill(outcome, h("div", "unofficial fresh", view));
    outcome.scrollIntoView({ block: "nearest" });
  };
  const rolling = form(group({ formula }), "Roll unofficially", roll, {
    beside: beside?.(formula.read),
  });
  const odds = followOdds(formula.node, formula.read, async (typed) =>
    typed
      ? askDice("odds", typed).then(oddsView, (error) => h("p", "notice", asProblem(error).message))
      : h("p", "muted", "Type a formula, and its odds appear here."),
  );
  const choices = examples((chosen) => formula.restore?.(chosen));
  return columns([h("div", "panel", rolling, choices), outcome], odds);
}
