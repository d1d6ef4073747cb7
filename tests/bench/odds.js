// Odds: the cases that must be quick, and a search for the worst request that the limits allow.
import { spawnSync } from "node:child_process";
import { built, median, report } from "./measure.js";
import { QUICK_RULESETS, WORST_RULESETS } from "./rulesets.js";
import { War } from "./war.js";

/** {milliseconds, megabytes, method}, or null for a request that is refused. */
function weigh(system, request, ...options) {
  const { status, stdout, signal } = spawnSync(
    built("tests/bench/bench-odds"),
    [system, ...options],
    {
      input: JSON.stringify(request),
    },
  );
  if (signal) throw new Error(`${signal} for ${JSON.stringify(request)}`);
  return status === 0 ? JSON.parse(stdout) : null;
}

const duel = (action, stats, more) => ({
  action,
  attackers: [{ id: "a", stats }],
  defenders: [{ id: "d", stats }],
  ...more,
});
const TANKS = { class: "main-battle-tank", ready: 40 };
const PIKES = { attack: "medium", defense: "medium", strength: 1000 };
const QUICK = [
  ["a single shot", "world-story", duel("shot", TANKS), 1],
  ["40 tanks at 40 tanks", "world-story", duel("shot", TANKS, { repeat: 40 }), 50],
  ["one clash", "advantage", duel("clash", PIKES, { situation: { position: "flank" } }), 50],
];

/** Each action with each of the demo's units, alone and in crowds, repeated as often as is allowed. */
function* heavyRequests(system, demo) {
  const crowd = (side, size, { stats }) =>
    Array.from({ length: size }, (_, index) => ({ id: `${side}${index}`, stats }));
  for (const { id: action, attackers, defenders } of system.actions) {
    for (const unit of demo.units) {
      for (const size of new Set([1, 3, 12, 60].map((wanted) => Math.min(wanted, attackers.max)))) {
        const enemies = Math.min(size, defenders.max);
        const repeat = Math.min(100, Math.floor(600 / (size + enemies)));
        yield {
          action,
          attackers: crowd("a", size, unit),
          defenders: crowd("d", enemies, unit),
          repeat,
        };
      }
    }
  }
  yield { action: "dice", situation: { count: 500, sides: 1000 }, repeat: 100 };
}

const WIDEST_STATES = [
  ["world-story", duel("shot", { class: "frigate", ready: 100, damaged: 100 }, { repeat: 100 })],
  [
    "advantage",
    duel("clash", { ...PIKES, strength: 1_000_000, morale_bonus: 1000 }, { repeat: 100 }),
  ],
];

function quickOdds() {
  for (const [work, system, request, limit] of [...QUICK, ...QUICK_RULESETS]) {
    const runs = Array.from({ length: 9 }, () => weigh(system, request));
    const time = median(runs.map((each) => each.milliseconds));
    report(
      `odds of ${work}`,
      `${time.toFixed(2)} ms, ${runs[0].method}`,
      `exact, under ${limit} ms`,
      time < limit && runs[0].method === "exact",
    );
  }
}

function worstRulesets(what, limit, ...options) {
  const runs = WORST_RULESETS.map(([name, request]) => ({
    name,
    ...weigh("custom", request, ...options),
  }));
  const slowest = runs.reduce((a, b) => (a.milliseconds > b.milliseconds ? a : b));
  const largest = Math.max(...runs.map((each) => each.megabytes));
  report(
    `the worst ${what} of ${runs.length} heavy rulesets`,
    `${Math.round(slowest.milliseconds)} ms (${slowest.name}); ${Math.round(largest)} MB`,
    `under ${limit} ms and 64 MB`,
    slowest.milliseconds < limit && largest < 64,
  );
}

export async function odds() {
  quickOdds();
  worstRulesets("roll", 100, "roll");
  worstRulesets("odds", 2000);

  const heavy = [...WIDEST_STATES];
  await War.lend(async (war) => {
    for (const system of JSON.parse(await war.get("/v1/systems")).items) {
      const demo = JSON.parse(await war.get(`/v1/systems/${system.id}/demo`));
      for (const request of heavyRequests(system, demo)) heavy.push([system.id, request]);
    }
  });
  const weighed = heavy
    .map(([system, request]) => ({
      name: `${system} ${request.action}`,
      ...weigh(system, request),
    }))
    .filter((each) => each.method);
  const slowest = weighed.reduce((a, b) => (a.milliseconds > b.milliseconds ? a : b));
  const largest = Math.max(...weighed.map((each) => each.megabytes));
  const figure = `${Math.round(slowest.milliseconds)} ms (${slowest.name}); ${Math.round(largest)} MB`;
  report(
    `the worst odds of ${weighed.length} heavy requests`,
    figure,
    "under 2 s and 64 MB",
    slowest.milliseconds < 2000 && largest < 64,
  );
}
