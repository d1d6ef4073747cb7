// Requests under rulesets: those whose odds must be quick, and the heaviest that could be thought of.
import { readFileSync } from "node:fs";

const example = (name) =>
  readFileSync(new URL(`../core/ruleset/examples/${name}`, import.meta.url), "utf8");
const roll = (formula) => ({ action: "roll", situation: { formula } });
const side = (prefix, allStats) =>
  allStats.map((stats, index) => ({ id: `${prefix}${index}`, nation: prefix, stats }));

function fight(name, action, attackers, defenders, repeat) {
  return {
    ruleset: example(`${name}.rules`),
    action,
    attackers: side("a", attackers),
    defenders: side("d", defenders),
    nations: [{ id: "a" }, { id: "d" }],
    repeat,
  };
}

/** One exchange of each example's first case. That of `phases` has 2,000,000,000 men, and is below. */
function firstCases() {
  const cases = example("cases.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const firsts = new Map(cases.reverse().map(({ ruleset, request }) => [ruleset, request]));
  firsts.delete("phases.rules");
  return [...firsts].map(([name, request]) => [
    `one exchange of ${name}`,
    "custom",
    { ...request, ruleset: example(name), dice: undefined, repeat: 1 },
    50,
  ]);
}

const MIXED = [
  { kind: "infantry", number: 10 },
  { kind: "tank", number: 6 },
  { kind: "bomber", number: 4 },
];
const phases = (men) => fight("phases", "battle", [{ men: 7 * men }], [{ men: 3 * men }], 1);

export const QUICK_RULESETS = [
  ...["4d6kh3", "20d10kh5", "100d6", "5d6!"].map((formula) => [
    formula,
    "world-story",
    roll(formula),
    5,
  ]),
  ...firstCases(),
  ["one exchange of phases.rules, 70 men against 30", "custom", phases(10), 50],
  [
    "highest-pairs, 30 against 30",
    "custom",
    fight("highest-pairs", "attack", [{ armies: 30 }], [{ armies: 30 }], 100),
    500,
  ],
  [
    "cheapest-first, 20 against 20",
    "custom",
    fight("cheapest-first", "fight", MIXED, MIXED, 100),
    1000,
  ],
];

function heavy(statements, { units = 1, repeat = 1, defines = "" } = {}) {
  const crowd = Array.from({ length: units }, () => ({}));
  return {
    ruleset: `ruleset "Heavy"
      unit
        men: 0 to 2000000000, default 1000000, changing
      ${defines}
      action act: 1 to 60 attackers, 1 to 60 defenders
      ${statements}`,
    action: "act",
    attackers: side("a", crowd),
    defenders: side("d", crowd),
    repeat,
  };
}

const LARGE = "x = 999999999999 + d2 / 999999937\ny = 1 + 1 / 999999929";
const forever = (statement, start = LARGE) =>
  heavy(`${start}\nfor i in 1 to 10^9\n${statement}\nend`);
const DOUBLING = Array.from({ length: 30 }, (_, n) => `define f${n + 1}() = f${n}() + f${n}()`);
const EACH_AGAINST_EACH =
  "for a in attackers\nfor d in defenders\nd.men -= a.men * d6 / 1000\nend\nend";
const EVERY_UNIT =
  "for u in attackers\nu.men -= d1000\nend\nfor u in defenders\nu.men -= d1000\nend";
const plain = (formula, repeat = 1) => ({ ruleset: 'ruleset "Plain"', ...roll(formula), repeat });

export const WORST_RULESETS = [
  ["an empty loop", forever("")],
  ["large products", forever("z = x * y")],
  ["large quotients", forever("z = x / y")],
  ["sums of fractions", forever("z = x + y")],
  ["remainders", forever("z = mod(x, y)")],
  ["roots", forever("z = sqrt(x)")],
  ["powers", forever("z = y ^ 1000")],
  ["single dice", forever("z = d6")],
  ["dice with suffixes", forever("z = 1d6ro1!min2max5kh1cs>3cf1")],
  ["handfuls", forever("z = faces(500d1000000)")],
  ["sentences", forever('say "{x} {attackers}"')],
  ["changes", forever("item(attackers, 1).men = i")],
  ["new lists", forever("z = list(j for j in i to i + 1000)")],
  ["a long list", heavy("x = d6\nz = list(j for j in x to 10^9)")],
  ["sorting", heavy("x = d6\nfor i in 1 to 20000 by mod(i * 7919, 10007)\nend")],
  ["a costly require", heavy('require sum(1 / i for i in 1 to 10^9), "No."')],
  [
    "doubling defines",
    heavy("x = f30()", { defines: ["define f0() = d2", ...DOUBLING].join("\n") }),
  ],
  ["each against each", heavy(EACH_AGAINST_EACH, { units: 60, repeat: 2 })],
  ["wide states", heavy(EVERY_UNIT, { units: 60, repeat: 5 })],
  ["many states", heavy(EVERY_UNIT, { repeat: 100 })],
  ["many lists", heavy('x = list(d20 for i in 1 to 30)\nsay "{x}"', { repeat: 100 })],
  ["phases, 1,400,000,000 men", phases(200_000_000)],
  ["500d1000", plain("500d1000", 100)],
  ["500d100kh250", plain("500d100kh250")],
  ["500d6!dl1", plain("500d6!dl1")],
  ["d100000 * d100000", plain("d100000 * d100000")],
  ["500d1e1", plain("500d1rr1e1 + 500d1rr1e1")],
];
