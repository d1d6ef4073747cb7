// Two wars that differ only in what their secrets hold look the same to all who may not read them.
// The routes come from the daemon's own list, so a new one cannot escape.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { after, before, describe, it } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { startDaemon } from "../support/daemon.js";
import { CheckedClient } from "./checked_client.js";
import { BATTLE, CAMPAIGN } from "./tour.js";

const shot = (attacker, repeat) => ({
  action: "shot",
  attackers: [attacker],
  defenders: ["south-tanks"],
  repeat,
});

const SECRETS = [
  {
    orders: { attacks: [shot("north-tanks", 1)] },
    note: { text: "We wait." },
    roll: { formula: "d6" },
  },
  {
    orders: { attacks: [shot("north-guards", 3), shot("north-tanks", 2)], note: "By night." },
    note: { text: "East marches with us at the new moon.", shared_with: ["east"] },
    roll: { formula: "7d13 + 2", nation: "east", note: "The spy is caught." },
  },
];

/* The admin and the owner have no sight. Nor have rita, who read them until she was removed; dirk,
 * until he was revoked; or nina and dana, who were given their roles afterwards. */
const OUTSIDERS = [null, "admin", "olga", "bob", "rita", "dirk", "nina", "dana"];
const USERS = ["olga", "dora", "dirk", "dana", "alice", "rita", "nina", "bob", "carol"];

/** These measure the machine, or describe the program. */
const isAboutNoWar = (route) =>
  /\/metrics|openapi|\/console|\/manual|\/v1\/(systems|rulesets|dice)/.test(route);

const withoutChance = (seen) =>
  seen
    .replace(/[0-9a-f]{16,}/g, "HASH")
    .replace(/\d{4}-\d\d-\d\d[T ][\d:]+Z?/g, "TIME")
    .replace(/127\.0\.0\.1:\d+/g, "HOST");

async function setUp(api, webhookUrl) {
  for (const name of USERS)
    api.tokens[name] = (await api.ok("admin", "POST /v1/users", { name })).token;
  const post = (user, path, body) => api.ok(user, `POST ${path}`, body);
  await post("olga", "/v1/campaigns", { id: "war", name: "War", system: "world-story" });
  for (const user of ["dora", "dirk"]) await post("olga", `${CAMPAIGN}/directors`, { user });
  const players = { North: ["alice", "rita"], South: ["bob"], East: ["carol"] };
  for (const name in players)
    await post("olga", `${CAMPAIGN}/nations`, { name, players: players[name] });
  const stats = { class: "main-battle-tank", ready: 9 };
  for (const unit of ["north Tanks", "north Guards", "south Tanks"]) {
    const [nation, name] = unit.split(" ");
    await post("olga", `${CAMPAIGN}/units`, { nation, name, stats });
  }
  await post("alice", `${CAMPAIGN}/battles`, { title: "The ford", sides: [["north"], ["south"]] });
  await post("dora", `${BATTLE}/accept`);
  await post("dora", `${BATTLE}/rounds`);
  await post("bob", `${BATTLE}/attacks`, { ...shot("south-tanks", 1), defenders: ["north-tanks"] });
  await post("olga", `${CAMPAIGN}/webhooks`, {
    url: webhookUrl,
    announce: ["results", "rolls", "filings", "openings", "deadlines", "turns"],
  });
}

async function hide(api, { orders, note, roll }) {
  const make = async (user, path, body) => (await api.ok(user, `POST ${path}`, body)).id;
  api.ids.orders = await make("alice", `${BATTLE}/orders`, { ...orders, secret: true });
  api.ids.secrets = await make("alice", `${CAMPAIGN}/secrets`, { ...note, nation: "north" });
  api.ids.rolls = await make("dora", `${CAMPAIGN}/rolls`, {
    ...roll,
    secret: true,
    purpose: "Spy",
  });
  api.ids.log = api.ids.orders;

  await api.ok("olga", `PATCH ${CAMPAIGN}/nations/{nation}`, { players: ["alice", "nina"] });
  await api.ok("olga", `POST ${CAMPAIGN}/directors/{user}/revoke`, { reason: "Away." });
  await api.ok("olga", `POST ${CAMPAIGN}/directors`, { user: "dana" });
}

async function startWar(secrets) {
  const posts = [];
  const chat = createServer(async (request, response) => {
    posts.push(await text(request));
    response.writeHead(204).end();
  });
  await once(chat.listen(0, "127.0.0.1").unref(), "listening");
  const chatHost = `127.0.0.1:${chat.address().port}`;
  const daemon = await startDaemon({ flags: ["--webhook-hosts", chatHost] });
  const api = new CheckedClient(
    daemon.url,
    await (await fetch(`${daemon.url}/openapi.json`)).json(),
  );
  api.tokens.admin = daemon.adminToken;
  Object.assign(api.ids, { campaigns: "war", battles: 1, rounds: 1, attacks: 1, turns: 1 });
  Object.assign(api.ids, {
    nations: "north",
    forces: "north",
    units: "north-tanks",
    directors: "dirk",
  });
  await setUp(api, `http://${chatHost}/hook`);
  await hide(api, secrets);
  return { daemon, api, posts };
}

/** The status and body of a reply; of a stream, as far as the last entry so far. */
async function look({ daemon, api }, user, route) {
  const [method, pattern] = route.split(" ");
  const path = pattern.replace(/([^/]+)\/\{\w+\}/g, (_, list) => `${list}/${api.ids[list] ?? 1}`);
  const isStream = path.endsWith("/events");
  const reply = await fetch(`${daemon.url}${path}${isStream ? "?after=0" : ""}`, {
    method,
    headers: user ? { Authorization: `Bearer ${api.tokens[user]}` } : {},
  });
  let seen = `${reply.status} `;
  for await (const chunk of reply.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    seen += chunk;
    if (isStream && /"dana".*\n\n/.test(seen)) break;
  }
  return withoutChance(seen);
}

describe("two wars that differ only in their secrets", () => {
  let wars;
  before(async () => (wars = await Promise.all(SECRETS.map(startWar))));
  after(() => Promise.all(wars.map(({ daemon }) => daemon.stop())));

  const lookAtBoth = (user, route) => Promise.all(wars.map((war) => look(war, user, route)));

  async function assertSame(users, routes) {
    for (const route of routes)
      for (const user of users)
        assert.equal(...(await lookAtBoth(user, route)), `${route} as ${user}`);
  }

  it("differ to those who read them", async () => {
    for (const list of [`${BATTLE}/orders`, `${CAMPAIGN}/secrets`, `${CAMPAIGN}/rolls`])
      assert.notEqual(...(await lookAtBoth("dora", `GET ${list}`)));
  });

  it("read the same to everyone else, by every route", async () => {
    const reads = wars[0].api.routes.filter(
      (route) => route.startsWith("GET") && !isAboutNoWar(route),
    );
    await assertSame(OUTSIDERS, reads);
  });

  it("refuse an outsider's writes in the same words", async () => {
    const writes = wars[0].api.routes.filter(
      (route) => !route.startsWith("GET") && route.includes(CAMPAIGN),
    );
    await assertSame(
      ["admin", "dirk"],
      writes.filter((route) => !route.includes("/members")),
    );
  });

  it("post the same to a webhook", { timeout: 60_000 }, async () => {
    for (const { api, posts } of wars) {
      await api.ok("dora", `POST ${CAMPAIGN}/rolls`, { formula: "d1", purpose: "The last word" });
      while (!posts.at(-1)?.includes("The last word")) await pause(20, null, { ref: false });
    }
    assert.deepEqual(...wars.map(({ posts }) => posts.map(withoutChance)));
  });
});
