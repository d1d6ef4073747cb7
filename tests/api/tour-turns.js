// The tour's calls to the routes between battles: upkeep, requests, actions and turns.
import { CAMPAIGN } from "./tour.js";

const NATION = `${CAMPAIGN}/nations/{nation}`;
const RULESET = `ruleset "Treasuries"
based on world-story
nation
  gold: 0 to 1000, default 100, changing
action scavenge: 1 attacker
  attacker.nation.gold += d6
on raise
  nation.gold -= unit.ready
each turn
  nation.gold += d6
`;
const tanks = (name) => ({ name, stats: { class: "main-battle-tank", ready: 3 } });

/** A campaign of its own, as the tour's is in a battle. Gives the function that posts to it. */
async function foundRealm(api) {
  const ids = { campaigns: "realm", nations: "north", technologies: "radar" };
  const post = (user, path, body, more = {}) =>
    api.ok(user, `POST ${path}`, body, { ids: { ...ids, ...more } });
  await post("olga", "/v1/campaigns", { name: "Realm", ruleset: RULESET, upkeep: "requests" });
  await post("olga", `${CAMPAIGN}/directors`, { user: "dora" });
  await post("olga", `${CAMPAIGN}/nations`, { name: "North", players: ["alice"] });
  await post("olga", `${CAMPAIGN}/technologies`, { name: "Radar" });
  return post;
}

async function askForUpkeep(post) {
  const upkeep = { research: ["radar"], raise: [tanks("Second")] };
  await post("olga", `${NATION}/upkeep`, { raise: [tanks("Tanks")], free: true });
  await post("alice", `${NATION}/upkeep/preview`, upkeep);
  await post("alice", `${NATION}/upkeep`, upkeep);
  for (const name of ["Third", "Fourth", "Fifth"])
    await post("alice", `${CAMPAIGN}/units`, { nation: "north", ...tanks(name) });

  const request = `${CAMPAIGN}/requests/{request}`;
  await post("dora", `${request}/approve`, {}, { requests: 1 });
  await post("dora", `${request}/reject`, { reason: "No." }, { requests: 2 });
  await post("alice", `${request}/withdraw`, {}, { requests: 3 });
  await post("dora", `${CAMPAIGN}/requests/approve`, { requests: [3, 4] });
  await post("dora", `${NATION}/technologies/{technology}/revoke`, { reason: "A slip." });
}

async function actAndEndTurn(post) {
  const filing = { action: "scavenge", attackers: ["north-tanks"] };
  await post("alice", `${NATION}/actions/preview`, { actions: [filing] });
  await post("alice", `${NATION}/actions/batch`, { actions: [filing, filing, filing, filing] });

  const action = `${NATION}/actions/{action}`;
  await post("dora", `${action}/roll`, {}, { actions: 1 });
  await post("dora", `${action}/reject`, { reason: "No." }, { actions: 2 });
  await post("alice", `${action}/withdraw`, { reason: "Later." }, { actions: 3 });
  await post("dora", `${NATION}/actions/roll`, { actions: [3, 4] });
  await post("alice", `${CAMPAIGN}/turns/current/ready`, { nation: "north" });
  await post("dora", `${CAMPAIGN}/turns`, { deadline: "2999-01-01T00:00:00Z", note: "Spring." });
}

/** Leaves a request and an action waiting in the tour's own campaign, for it to read. */
async function leaveWaiting(api) {
  Object.assign(api.ids, { turns: 1, requests: 1, actions: 1 });
  await api.ok("olga", `PATCH ${CAMPAIGN}`, { upkeep: "requests" });
  await api.ok("alice", `PATCH ${CAMPAIGN}/units/{unit}`, { name: "Guards" });
  await api.ok("olga", `PATCH ${CAMPAIGN}`, { upkeep: "players" });
  await api.ok("alice", `POST ${NATION}/actions`, { action: "roll", situation: { formula: "d6" } });
  for (const user of ["alice", "dora"]) await api.ok(user, "GET /v1/me/inbox");
}

export async function playTurn(api) {
  const post = await foundRealm(api);
  await askForUpkeep(post);
  await actAndEndTurn(post);
  await leaveWaiting(api);

  const ids = { campaigns: "realm", nations: "north" };
  for (const route of api.routes.filter((any) => /^GET .*\/(turns|requests|actions)/.test(any)))
    await api.ok("dora", route, undefined, { ids });
}
