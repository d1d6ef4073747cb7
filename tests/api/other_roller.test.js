// Plain rolls against @dice-roller/rpg-dice-roller, where the two spell a roll alike. The other
// roller throws first, and Herald is given its faces, which it must use up exactly.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import { startDaemon } from "../support/daemon.js";

const ROLLS = 400;

const { generator, engines } = NumberGenerator;
generator.engine = engines.MersenneTwister19937.seed(12);
const between = generator.integer.bind(generator);
const anyOf = (choices) => choices[between(0, choices.length - 1)];

/** The other roller gives a whole term each suffix in its own order, so these come one at a time. */
function anyTerm() {
  const count = between(1, 6);
  const sides = anyOf([4, 6, 8, 10, 12, 20, 100]);
  const some = between(1, count);
  const face = between(2, sides - 1);
  const suffix = anyOf([
    ...["", "!", `ro<${face}`, `ro>=${face}`, `ro=${face}`, `min${face}`, `max${face}`],
    ...[`kh${some}`, `k${some}`, `kl${some}`, `dh${some}`, `dl${some}`, `min${face}kh${some}`],
  ]);
  return anyOf([`${count}d${sides}${suffix}`, `${count}d${sides}${suffix}`, "d%", `${face}`]);
}

function anyFormula(depth) {
  if (depth === 0) return anyTerm();
  const [left, right] = [anyFormula(depth - 1), anyFormula(between(0, depth - 1))];
  return anyOf([
    `${left} + ${right}`,
    `${left} - ${right}`,
    `(${left}) * ${between(2, 5)}`,
    `${anyOf(["floor", "ceil"])}((${left}) / ${anyOf([2, 4, 8])})`,
    `${anyOf(["min", "max"])}(${left}, ${right})`,
    `abs(${left} - ${right})`,
  ]);
}

function rollElsewhere(formula) {
  const faces = [];
  generator.integer = (least, most) => {
    faces.push(between(least, most));
    return faces.at(-1);
  };
  return { total: new DiceRoll(formula).total, faces };
}

describe("another roller", () => {
  let daemon;
  before(async () => (daemon = await startDaemon({ admin: false })));
  after(() => daemon.stop());

  it("gets the same totals from the same faces", async () => {
    for (let roll = 0; roll < ROLLS; roll++) {
      const formula = anyFormula(roll % 3);
      const { total, faces } = rollElsewhere(formula);
      const body = JSON.stringify({ formula, dice: faces });
      const response = await fetch(`${daemon.url}/v1/dice/roll`, { method: "POST", body });
      const { exchanges, detail } = await response.json();
      assert.ok(exchanges, `${body}: ${detail}`);
      assert.ok(
        exchanges[0].values.total === total,
        `${body}: ${exchanges[0].summary} Not ${total}.`,
      );
    }
  });
});
