// The result of a roll: its dice, every number that went into it, and what it cost.
/** @import { Exchange, Input, Result, Schema, Step } from '../lib/types.js' */
import { fold, h } from "../lib/dom.js";
import { figure, signed, words } from "../lib/words.js";
import { diceThrown } from "./dice.js";
import { gradualList } from "./paged-list.js";
import { statChanges } from "./stats.js";

const EXCHANGES_AT_ONCE = 5;
const MANY_DICE = 8;
const FEW_STEPS = 20;

/** @param {Step} step */
function effect({ how, value, per = 1 }) {
  if (how === "multiplies")
    return `× ${(value / per).toLocaleString("en", { maximumFractionDigits: 6 })}`;
  if (how === "divides") return `÷ ${figure(value)}`;
  if (how === "caps") return `at most ${figure(value)}`;
  return how === "floors" ? `at least ${figure(value)}` : signed(value);
}

/** @param {string} name @param {{label: string, effect: string}[]} lines @param {number} total */
export function sum(name, lines, total) {
  /** @param {string} label @param {string} amount */
  const row = (label, amount) => h("tr", "", h("th", { scope: "row" }, label), h("td", "", amount));
  return h(
    "table",
    "sum",
    h(
      "tbody",
      "",
      lines.map((line) => row(line.label, line.effect)),
    ),
    h("tfoot", "", row(name, figure(total))),
  );
}

/** @param {string} name Such as "total" or "UNIT.morale". @param {Map<string, string | undefined>} units */
function sumTitle(name, units) {
  const [owner, ...rest] = name.split(".");
  return rest.length && units.get(owner)
    ? `${units.get(owner)}: ${words(rest.join("."))}`
    : words(name);
}

/** @param {Exchange} exchange @param {Map<string, string | undefined>} units */
function reckoning({ steps, values }, units) {
  const names = new Set([...steps.map((step) => step.feeds), ...Object.keys(values)]);
  return h(
    "div",
    "sums",
    [...names].map((name) =>
      sum(
        sumTitle(name, units),
        steps
          .filter((step) => step.feeds === name)
          .map((step) => ({ label: step.label, effect: effect(step) })),
        values[name] ?? 0,
      ),
    ),
  );
}

/** @param {Exchange} exchange @param {string} number @param {Map<string, string | undefined>} names @param {boolean} explained */
function exchangeItem(exchange, number, names, explained) {
  const several = new Set(exchange.throws.map(({ unit }) => unit)).size > 1;
  const dice = exchange.throws.flatMap(({ faces }) => faces).length;
  const steps = fold("How it adds up", () => reckoning(exchange, names));
  steps.open = explained && exchange.steps.length <= FEW_STEPS;
  return h(
    "li",
    `exchange ${exchange.throws.length === 1 && dice <= 2 ? "abreast" : ""}`,
    h(
      "div",
      dice > MANY_DICE ? "throws pools" : "throws",
      exchange.throws.map((thrown) =>
        diceThrown(thrown, several ? names.get(thrown.unit ?? "") : undefined),
      ),
    ),
    h(
      "div",
      "",
      h("p", "outcome", number && h("span", "muted", number), words(exchange.outcome)),
      h("p", "summary", exchange.summary),
    ),
    exchange.steps.length > 0 && steps,
  );
}

/** @param {Result} result @param {Input} input @param {Schema} stats @param {boolean} explained Whether the first sum starts open, if it is short. */
export function resultView(result, input, stats, explained = false) {
  const units = [...(input.attackers ?? []), ...(input.defenders ?? [])];
  const names = new Map(units.map(({ id, name }) => [id, name]));
  const costs = units
    .map((unit) => ({ unit, changes: statChanges(stats, unit.stats, result.after[unit.id] ?? {}) }))
    .filter(({ changes }) => changes.length);
  const numbered = result.exchanges.length > 1;
  return h(
    "div",
    "result",
    gradualList(
      result.exchanges,
      EXCHANGES_AT_ONCE,
      (exchange, index) =>
        exchangeItem(exchange, numbered ? `${index + 1}. ` : "", names, explained && index === 0),
      "exchanges",
    ),
    costs.length > 0 &&
      h(
        "ul",
        "costs",
        costs.map(({ unit, changes }) =>
          h("li", "", h("strong", "", unit.name ?? unit.id), changes),
        ),
      ),
  );
}
