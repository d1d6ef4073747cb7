// What others wait beside the war's bulk requests, under a ruleset that spends all of each budget.
import assert from "node:assert/strict";
import { withBystanders } from "./bystanders.js";
import { numbers } from "./measure.js";

const STEPS_OF_AN_ITEM = 4;
const spending = (steps) => `sum(i for i in 1 to ${Math.floor(steps / STEPS_OF_AN_ITEM)})`;
const ruleset = (edition) => `ruleset "Costly ${edition}"
unit
  men: 0 to 1000000, default 1000, changing
  strength = unit.men + ${edition} + 0 * ${spending(4500)}
action fight: 1 attacker, 1 defender
  require ${spending(900_000)} > 0, "No."
  defender.men -= d2 + 0 * ${spending(900_000)}
action drill: 1 attacker
  require ${spending(900_000)} > 0, "No."
  attacker.men += d2 + 0 * ${spending(900_000)}
action skirmish: 1 attacker, 1 defender
  defender.men -= d2
each turn
  x = ${spending(2_400_000)}
on raise
  x = ${spending(45_000)}
`;

const FIGHT = { action: "fight", attackers: ["north-levy"], defenders: ["south-levy"] };
const DRILL = { action: "drill", attackers: ["north-levy"] };

/** It may be done, done in part or refused as too much work, but must be answered. */
const bulk = (war, name, request) =>
  withBystanders(war, name, async () => {
    const reply = await war.weigh({ user: "director", method: "POST", body: {}, ...request });
    assert.ok(reply.status < 300 || /too much work/.test(reply.start), `${name}: ${reply.start}`);
  });

const sheetOf = (count, first) =>
  ["name,nation", ...numbers(count).map((index) => `Levy ${first + index},north`)].join("\n");

async function battles(war, campaign) {
  const battle = await war.openBattle(campaign);
  const attacks = numbers(200).map(() => FIGHT);
  await bulk(war, "a set of 200 costly orders", { path: `${battle}/orders`, body: { attacks } });
  const next = await war.openBattle(campaign);
  for (const filing of attacks.slice(0, 60)) await war.post("director", `${next}/attacks`, filing);
  await bulk(war, "Roll all, with 60 costly attacks", { path: `${next}/roll` });
  await bulk(war, "the next round, over those that wait", { path: `${next}/rounds` });
  await bulk(war, "closing their battle", { path: `${next}/close` });
}

async function secretOrders(war, campaign) {
  const nations = numbers(64).map((index) => `n${index}`);
  await war.postAll(
    `${campaign}/nations`,
    nations.map((name) => ({ name, players: ["player"] })),
  );
  await war.postAll(
    `${campaign}/units`,
    nations.map((nation) => ({ nation, name: "Levy", stats: {} })),
  );
  const sides = [nations.slice(0, 32), nations.slice(32)];
  const { id } = await war.post("player", `${campaign}/battles`, { title: "All", sides });
  const battle = `${campaign}/battles/${id}`;
  await war.post("director", `${battle}/accept`, {});
  for (const [place, nation] of nations.entries()) {
    const defenders = [`${nations[(place + 32) % 64]}-levy`];
    const order = { action: "skirmish", attackers: [`${nation}-levy`], defenders };
    const attacks = numbers(25).map(() => order);
    await war.post("player", `${battle}/orders`, { attacks, secret: true });
  }
  await bulk(war, "opening 25 orders of each of 64 nations", { path: `${battle}/orders/open` });
  await bulk(war, "Roll all, with those waiting", { path: `${battle}/roll` });
  await bulk(war, "closing their battle", { path: `${battle}/close` });
}

async function upkeep(war, campaign) {
  const north = `${campaign}/nations/north`;
  const actions = numbers(500).map(() => DRILL);
  await bulk(war, "500 costly actions", { path: `${north}/actions/batch`, body: { actions } });
  const { items } = JSON.parse(await war.get(`${north}/actions?limit=1`));
  for (const filing of items.length ? [] : actions.slice(0, 60))
    await war.post("director", `${north}/actions`, filing);
  await bulk(war, "rolling those that wait", { path: `${north}/actions/roll` });
  const raise = numbers(500).map((index) => ({ name: `Recruit ${index}`, stats: {} }));
  await bulk(war, "raising 500 costly units", { path: `${north}/upkeep`, body: { raise } });
  await bulk(war, "a sheet of 5,000 of them", {
    path: `${campaign}/units`,
    body: sheetOf(5000, 0),
  });
  await bulk(war, "a costly turn", { path: `${campaign}/turns` });
  await bulk(war, "a costly strength for every unit", {
    method: "PUT",
    path: `${campaign}/rules`,
    body: { ruleset: ruleset(2), reason: "A new edition." },
  });
}

export async function costlyRules(war) {
  const campaign = "/v1/campaigns/costly";
  await war.post("director", "/v1/campaigns", { name: "costly", ruleset: ruleset(1) });
  await war.post("director", `${campaign}/directors`, { user: "director" });
  for (const nation of ["north", "south"]) {
    await war.post("director", `${campaign}/nations`, { name: nation, players: ["player"] });
    await war.post("director", `${campaign}/units`, { nation, name: "Levy", stats: {} });
  }
  for (const scene of [upkeep, battles, secretOrders]) await scene(war, campaign);
}
