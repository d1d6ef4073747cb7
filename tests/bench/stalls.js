// The heaviest lawful request of each kind, and what others wait beside it.
import assert from "node:assert/strict";
import { setMaxListeners } from "node:events";
import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { crowd, addBystanders, withBystanders } from "./bystanders.js";
import { costlyRules } from "./costly.js";
import { QUICK, megabytes, numbers, processorTime, report, whole } from "./measure.js";
import { CAMPAIGN, War } from "./war.js";

const PATIENCE = QUICK ? 700 : 3000;
const LONG_NAME = "𝔛".repeat(116);

/** One request, which must be answered whole. */
const heavy = (war, name, request) =>
  withBystanders(war, name, async () => {
    const reply = await war.weigh({ user: "director", method: "POST", body: {}, ...request });
    assert.ok(reply.status < 300, `${name} gave ${reply.status}: ${reply.start}`);
    return reply;
  });

const readByTwelve = (war, name, path, user) =>
  withBystanders(war, `12 readers of ${name}`, () => crowd(war, 12, PATIENCE, { path, user }));

/** Sixty slingers a side, with the longest ids and names. Gives their volley at each other. */
async function raiseHordes(war, campaign) {
  const stats = { type: "hi", missile: "sling", shield: true };
  const [attackers, defenders] = ["north", "south"].map((nation) =>
    numbers(60).map((index) => ({
      id: `${nation}-${index}-`.padEnd(64, "x"),
      name: index + LONG_NAME,
      nation,
      stats,
    })),
  );
  await war.postAll(`${campaign}/units`, [...attackers, ...defenders]);
  const modifiers = numbers(20).map((index) => ({ label: index + LONG_NAME, value: 0 }));
  return {
    action: "missile",
    attackers: attackers.map(({ id }) => id),
    defenders: defenders.map(({ id }) => id),
    repeat: 5,
    situation: { return_fire: true, modifiers },
  };
}

async function closing(war, campaign, volley) {
  const battle = await war.openBattle(campaign);
  for (let count = 0; count < 200; count++) await war.post("player", `${battle}/attacks`, volley);
  await readByTwelve(
    war,
    "200 volleys of 60 against 60",
    `${battle}/attacks?nation=south`,
    "director",
  );
  await readByTwelve(war, "their director's inbox", "/v1/me/inbox", "director");
  await heavy(war, "closing a battle in which they wait", { path: `${battle}/close` });
  await readByTwelve(war, "the audit", `${campaign}/audit`);
}

async function largestRoll(war, campaign, volley) {
  const battle = await war.openBattle(campaign);
  await war.postAll(`${battle}/attacks`, [volley, volley, volley]);
  const { entries } = JSON.parse(await war.get(campaign));
  const leaving = new AbortController();
  setMaxListeners(20, leaving.signal);
  const followers = numbers(10).map(() =>
    war.weigh({ path: `${campaign}/events?after=${entries}`, signal: leaving.signal }),
  );
  const attack = `${battle}/attacks/1`;
  const roll = await heavy(war, "the largest roll, with 10 followers", { path: `${attack}/roll` });
  await setTimeout(PATIENCE);
  leaving.abort();
  const least = Math.min(...(await Promise.all(followers)).map(({ bytes }) => bytes));
  const sizes = [roll.bytes, least].map((bytes) => (bytes / 1e6).toFixed(1));
  console.log(
    `      its reply had ${sizes[0]} MB, and each follower got ${sizes[1]}; ` +
      `the daemon's peak so far is ${whole(megabytes(war.daemon.pid, "VmHWM"))} MB`,
  );

  await readByTwelve(war, "its report", `${attack}/report`);
  await readByTwelve(war, "its page of the log", `${campaign}/log?after=${entries}`);
  await readByTwelve(war, "the whole log", `${campaign}/log.jsonl`);
  await heavy(war, "Roll all, with more of them", { path: `${battle}/roll` });
}

async function hordes(war) {
  const campaign = await war.found("hordes", "skirmish");
  const volley = await raiseHordes(war, campaign);
  await closing(war, campaign, volley);
  await largestRoll(war, campaign, volley);
}

async function manyShots(war) {
  const campaign = await war.found("shots", "world-story");
  const battle = await war.openBattle(campaign);
  const dice = { action: "dice", situation: { count: 2, sides: 6 } };
  const filings = numbers(200).map(() => dice);
  await war.postAll(`${battle}/attacks`, filings);
  await heavy(war, "Roll all, with 200 waiting", { path: `${battle}/roll` });
  await readByTwelve(war, "that battle's report", `${battle}/report`);
}

function sheetOf(count, first) {
  const rows = numbers(count).map((index) => `u${first + index},Levy,north,infantry,10`);
  return ["id,name,nation,class,ready", ...rows].join("\n");
}

async function greatArmy(war) {
  const campaign = await war.found("army", "world-story");
  const units = `${campaign}/units`;
  await heavy(war, "previewing a sheet of 5,000 rows", {
    path: `${units}?dry_run=true`,
    body: sheetOf(5000, 0),
  });
  for (const first of [0, 5000, 10_000]) await war.post("director", units, sheetOf(5000, first));
  await heavy(war, "importing one, after 15,000", { path: units, body: sheetOf(5000, 15_000) });
  await heavy(war, "one row, with 20,000 units of its name", {
    path: units,
    body: "id,name,nation,class\nlast,Levy,north,infantry",
  });
  const edition = { rules: { technology_worth: 8 }, reason: "A new edition." };
  const rules = { method: "PUT", path: `${campaign}/rules`, body: edition };
  await heavy(war, "new house rules, over 20,000 units", rules);
  await withBystanders(war, "the same, 6 times at once", () =>
    crowd(war, 6, 60_000, { user: "director", ...rules }),
  );
  await readByTwelve(war, "them as a sheet", `${campaign}/units.csv`);
  await readByTwelve(war, "a list that passes over them all", `${units}?status=retired`);
  await readByTwelve(war, "a log that does too", `${campaign}/log?type=unit.raised&actor=player`);
}

async function abandonedOdds(war) {
  const stats = { arm: "infantry", men: 3000 };
  const [attackers, defenders] = ["a", "d"].map((side) =>
    numbers(5).map((index) => ({ id: side + index, stats })),
  );
  const body = { action: "battle", attackers, defenders, repeat: 3 };
  const request = { method: "POST", path: "/v1/systems/brigade/odds", body };
  await withBystanders(war, "36 odds of 5 brigades against 5, abandoned", () =>
    crowd(war, 36, PATIENCE, request),
  );
  await setTimeout(400);
  const before = processorTime(war.daemon.pid);
  await setTimeout(500);
  const spent = processorTime(war.daemon.pid) - before;
  report("work in the half second after", `${whole(spent)} ms`, "under 50 ms", spent < 50);
}

async function reportsDuringRolls(war) {
  const rolls = QUICK ? 400 : 1000;
  let rolling = true;
  let largest = 0;
  const readers = numbers(3).map(async () => {
    while (rolling) await war.weigh({ path: `${CAMPAIGN}/battles/1/report` });
  });
  await withBystanders(war, `${whole(rolls)} rolls, with 3 looping on the report`, async () => {
    for (let count = 0; count < rolls; count++) {
      const roll = await war.file();
      await roll();
      largest = Math.max(largest, statSync(join(war.data, "herald.db-wal")).size / 2 ** 20);
    }
  });
  rolling = false;
  await Promise.all(readers);
  report("its write-ahead log", `${largest.toFixed(1)} MB at most`, "under 32 MB", largest < 32);
}

export async function stalls() {
  for (const scene of [
    hordes,
    manyShots,
    greatArmy,
    costlyRules,
    abandonedOdds,
    reportsDuringRolls,
  ]) {
    await War.lend(async (war) => {
      await addBystanders(war);
      await scene(war);
    });
  }
}
