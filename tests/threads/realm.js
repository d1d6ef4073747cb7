// What a war under a ruleset does beside battles: orders, secrets, requests, turns and Discord.
import { randomUUID } from "node:crypto";
import { command, snowflake } from "../support/discord/payloads.js";

const REALM = "/v1/campaigns/realm";
const BATTLE = `${REALM}/battles/1`;
const RULESET = `ruleset "Realm"
unit
  men: 0 to 1000000, default 500000, changing
nation
  gold: 0 to 1000000, default 500000, changing
action fight: 1 attacker, 1 defender
  defender.men -= d6
action drill: 1 attacker
  attacker.men += d6
each turn
  nation.gold += d6
on raise
  nation.gold -= 1
`;
const ORDERS = { text: "North Levy -> South Levy\n".repeat(8) };

export const REALM_READS = [
  `${REALM}/turns/current/preview`,
  `${REALM}/rolls?limit=5&order=desc`,
  `${BATTLE}/orders?limit=2`,
  `${BATTLE}/report`,
];

export async function stageRealm(call) {
  await call("/v1/campaigns", { name: "Realm", ruleset: RULESET });
  await call(`${REALM}/directors`, { user: "admin" });
  for (const nation of ["North", "South"]) {
    const { id } = await call(`${REALM}/nations`, { name: nation });
    await call(`${REALM}/units`, {
      id: `${id}-levy`,
      nation: id,
      name: `${nation} Levy`,
      stats: {},
    });
  }
  await call(`${REALM}/battles`, { title: "The Pass", sides: [["north"], ["south"]] });
  await call(`${BATTLE}/accept`, {});
}

export const realmActivities = (call, discord) => ({
  async rounds() {
    await call(`${BATTLE}/orders`, { ...ORDERS, dry_run: true });
    await call(`${BATTLE}/orders`, { ...ORDERS, secret: true });
    await call(`${BATTLE}/orders/open`, {});
    await call(`${BATTLE}/roll`, {});
  },
  async turns() {
    const north = `${REALM}/nations/north`;
    await call(`${north}/upkeep`, { raise: [{ name: randomUUID(), stats: {} }] });
    await call(`${north}/actions`, { action: "drill", attackers: ["north-levy"] });
    await call(`${north}/actions/roll`, {});
    await call(`${REALM}/turns`, {});
  },
  async secretRolls() {
    const { id } = await call(`${REALM}/rolls`, {
      formula: "4d6kh3",
      purpose: "Spy",
      secret: true,
    });
    await call(`${REALM}/rolls/${id}/open`, {});
  },
  checks: () => call("/v1/rulesets/check", { ruleset: RULESET }),
  async commands() {
    const asker = { id: snowflake(), name: "stranger", channel: "5" };
    await discord.send(command(asker, "roll", { formula: "2d6" }));
    await discord.send(command(asker, "link"));
  },
});
