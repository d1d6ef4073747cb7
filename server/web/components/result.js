// The result of a roll: its dice, every number that went into it, and what it cost.
/** @import { Exchange, Input, Result, Schema } from '../lib/types.js' */
import { get } from "../lib/api.js";
import { fill, fold, h } from "../lib/dom.js";
import { figure, words } from "../lib/words.js";
import { diceThrown } from "./dice.js";
import { gradualList } from "./paged-list.js";
import { statChanges } from "./stats.js";

const EXCHANGES_AT_ONCE = 5;
const MANY_DICE = 8;
const FEW_STEPS = 20;

/**
 * @typedef {{label: string, effect: string}} Line
 * @typedef {{summary: string, sums: {title: string, lines: Line[], total: string}[], explanation: string[]}} Workings
 * @typedef {object} Source Where the server's workings are.
 * @property {Workings[]} [workings] Of the first exchanges, or of all.
 * @property {string} [path] Of the attack, which has the rest.
 * @property {Schema} [nationStats] For their titles.
 */

/** @param {string} amount */
function withMinusSign(amount) {
  return amount.replace("-", "−");
}

/** @param {string} name @param {Line[]} lines @param {number | string} total */
export function sum(name, lines, total) {
  /** @param {string} label @param {string} amount */
  const row = (label, amount) => h("tr", "", h("th", { scope: "row" }, label), h("td", "", amount));
  return h(
    "table",
    "sum",
    h(
      "tbody",
      "",
      lines.map((line) => row(line.label, withMinusSign(line.effect))),
    ),
    h("tfoot", "", row(name, typeof total === "number" ? figure(total) : withMinusSign(total))),
  );
}

/** @param {Workings} workings */
function workingsView({ sums, explanation }) {
  return [
    h(
      "div",
      "sums",
      sums.map(({ title, lines, total }) => sum(title, lines, total)),
    ),
    explanation.length > 0 &&
      h(
        "ol",
        "explanation",
        explanation.map((line) => h("li", "", line)),
      ),
  ];
}

/** @param {number} index @param {Source} source */
function workingsOf(index, { workings, path }) {
  if (workings?.[index]) return workingsView(workings[index]);
  const place = h("div", "", h("p", "muted", "Loading…"));
  get(`${path}/workings`, { exchange: index + 1 }).then(
    (fetched) => fill(place, workingsView(fetched)),
    (problem) => fill(place, h("p", "muted", problem.message)),
  );
  return place;
}

/**
 * @param {Exchange} exchange @param {number} index
 * @param {{names: Map<string, string | undefined>, numbered: boolean, explained: boolean, source: Source}} result
 */
function exchangeItem(exchange, index, { names, numbered, explained, source }) {
  const workings = source.workings?.[index];
  const addsUp = exchange.steps.length > 0 || "explanation" in exchange;
  const several = new Set(exchange.throws.map(({ unit }) => unit)).size > 1;
  const dice = exchange.throws.flatMap(({ faces }) => faces).length;
  const steps = fold("How it adds up", () => workingsOf(index, source));
  steps.open = explained && index === 0 && exchange.steps.length <= FEW_STEPS;
  return h(
    "li",
    `exchange ${exchange.throws.length === 1 && dice <= 2 ? "abreast" : ""}`,
    h(
      "div",
      dice > MANY_DICE ? "throws pools" : "throws",
      exchange.throws.map((thrown) =>
        diceThrown(
          thrown,
          several ? names.get(thrown.unit ?? "") : undefined,
          "explanation" in exchange,
        ),
      ),
    ),
    h(
      "div",
      "",
      h("p", "outcome", numbered && h("span", "muted", `${index + 1}. `), words(exchange.outcome)),
      h("p", "summary", workings?.summary ?? exchange.summary),
    ),
    addsUp && Boolean(workings ?? source.path) && steps,
  );
}

/**
 * Each unit's name by its id, with its side where the other side has a unit of that name.
 * @param {Input} input
 */
function namesApart({ attackers = [], defenders = [] }) {
  /** @param {typeof attackers} own @param {typeof attackers} others @param {string} side */
  const named = (own, others, side) =>
    own.map(({ id, name = id }) => {
      const shared = others.some((other) => other.name === name);
      return /** @type {const} */ ([id, shared ? `${name} (${side})` : name]);
    });
  return new Map([
    ...named(attackers, defenders, "attacker"),
    ...named(defenders, attackers, "defender"),
  ]);
}

/**
 * @param {Result & Source} result An unofficial one has its workings in it.
 * @param {Input} input @param {Schema} stats
 * @param {boolean} explained Whether the first sum starts open, if it is short.
 * @param {Source} source
 */
export function resultView(result, input, stats, explained = false, source = result) {
  const units = [...(input.attackers ?? []), ...(input.defenders ?? [])];
  const names = namesApart(input);
  const ofUnits = units.map(({ id, stats: before }) => ({
    name: names.get(id),
    changes: statChanges(stats, before, result.after[id] ?? {}),
  }));
  const ofNations = (input.nations ?? []).map(({ id, name = id, stats: before = {} }) => ({
    name,
    changes: statChanges(source.nationStats ?? {}, before, result.nations_after?.[id] ?? {}),
  }));
  const costs = [...ofUnits, ...ofNations].filter(({ changes }) => changes.length);
  const numbered = result.exchanges.length > 1;
  return h(
    "div",
    "result",
    gradualList(
      result.exchanges,
      EXCHANGES_AT_ONCE,
      (exchange, index) => exchangeItem(exchange, index, { names, numbered, explained, source }),
      "exchanges",
    ),
    costs.length > 0 &&
      h(
        "ul",
        "costs",
        costs.map(({ name, changes }) => h("li", "", h("strong", "", name), changes)),
      ),
  );
}
