// Keeps every thread of the daemon busy at once, and stops it while they are.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { startDaemon } from "../support/daemon.js";
import { StandIn } from "../support/discord/stand-in.js";
import { REALM_READS, realmActivities, stageRealm } from "./realm.js";

const SECONDS = Number(process.argv[2] ?? 8);
const WAR = "/v1/campaigns/war";
const BATTLE = `${WAR}/battles/1`;
const PASSWORD = "a long enough password";
const MISS = { modifiers: [{ label: "fog", value: 50 }] };
const SHOT = {
  action: "shot",
  attackers: ["north-tanks"],
  defenders: ["south-tanks"],
  situation: MISS,
};

let posts = 0;
const chat = createServer((request, response) => {
  posts += 1;
  request.resume().on("end", () => response.end("{}"));
}).unref();
await once(chat.listen(0, "127.0.0.1"), "listening");
const chatHost = `127.0.0.1:${chat.address().port}`;

const discord = await StandIn.start();

// With limits on, so that the state behind them is shared too.
const daemon = await startDaemon({
  flags: [
    "--threads",
    "3",
    "--heartbeat-seconds",
    "1",
    "--rate-limit",
    "1000000",
    "--webhook-hosts",
    chatHost,
    ...discord.commandFlags,
    "--discord-defer-ms",
    "20",
  ],
});
discord.herald = daemon.url;
let stopping = false;

async function send(path, body, { method = body ? "POST" : "GET", headers = {}, signal } = {}) {
  const response = await fetch(daemon.url + path, {
    method,
    signal,
    headers: { Authorization: `Bearer ${daemon.adminToken}`, ...headers },
    body: typeof body === "object" ? JSON.stringify(body) : body,
  });
  if (!response.ok) assert.fail(`${method} ${path}: ${await response.text()}`);
  return response;
}

const call = async (path, body, options) => (await send(path, body, options)).json();
const read = async (path) => (await send(path)).text();

async function stageWar() {
  await call("/v1/users", { name: "alice", password: PASSWORD });
  await call("/v1/campaigns", { id: "war", name: "The War", system: "world-story" });
  await call(`${WAR}/directors`, { user: "admin" });
  await call(`${WAR}/webhooks`, { url: `http://${chatHost}/api/webhooks/1/secret` });
  for (const nation of ["north", "south", "east"]) {
    await call(`${WAR}/nations`, { name: nation });
    await call(`${WAR}/units`, {
      nation,
      name: "Tanks",
      stats: { class: "main-battle-tank", ready: 12 },
    });
  }
  await call(`${WAR}/battles`, { title: "The Ford", sides: [["north"], ["south"]] });
  await call(`${BATTLE}/accept`, {});
  await call(`${BATTLE}/attacks`, SHOT);
  await call(`${BATTLE}/attacks/1/roll`, {});
}

const unofficial = (repeat) => ({
  action: "shot",
  repeat,
  attackers: [{ id: "a", stats: { class: "infantry", ready: 9 } }],
  defenders: [{ id: "d", stats: { class: "infantry", ready: 900 } }],
});

const ACTIVITIES = {
  async rolls() {
    const { id } = await call(`${BATTLE}/attacks`, SHOT, {
      headers: { "Idempotency-Key": randomUUID() },
    });
    await Promise.all([1, 2].map(() => call(`${BATTLE}/attacks/${id}/roll`, {})));
  },
  // Enough in one batch that the writer has help with signing and rendering them.
  async volleys() {
    const fileShot = () => call(`${BATTLE}/attacks`, SHOT);
    const filed = await Promise.all(Array.from({ length: 12 }, fileShot));
    await Promise.all(filed.map(({ id }) => call(`${BATTLE}/attacks/${id}/roll`, {})));
  },
  async redactions() {
    const { id } = await call(`${BATTLE}/attacks`, SHOT);
    const { entry } = await call(`${BATTLE}/attacks/${id}/reject`, { reason: "Out of range." });
    await call(`${WAR}/log/${entry}/redact`, {});
  },
  async rules() {
    await call(
      `${WAR}/rules`,
      { rules: { classes: { frigate: { defending: Date.now() % 50 } } }, reason: "Balance." },
      { method: "PUT" },
    );
    await read(`${WAR}/rules`);
  },
  sheets: () =>
    call(`${WAR}/units`, `name,nation,class\n${randomUUID()},east,frigate`, {
      headers: { "Content-Type": "text/csv" },
    }),
  odds: () => call(`${BATTLE}/odds`, SHOT),
  resolves: () =>
    Promise.all(
      [1, 50].map((repeat) => call("/v1/systems/world-story/resolve", unofficial(repeat))),
    ),
  async signIns() {
    const { token } = await call("/v1/sessions", { name: "alice", password: PASSWORD });
    await send("/v1/sessions/current", undefined, {
      method: "DELETE",
      headers: { Authorization: `Bearer ${token}` },
    });
  },
  async streams() {
    const leaving = new AbortController();
    const { entries } = await call(WAR);
    const events = (
      await send(`${WAR}/events?after=${entries}`, undefined, { signal: leaving.signal })
    ).body.getReader();
    for (let piece = 0; piece < 5; piece++) await events.read();
    leaving.abort();
  },
};

// Each in a loop of its own: a race shows only if its two sides run often and close together.
const READS = [
  "/healthz",
  "/metrics",
  "/openapi.json",
  "/v1/me/inbox",
  "/v1/systems/world-story",
  `${WAR}/audit`,
  `${WAR}/log?limit=20`,
  `${WAR}/log.jsonl`,
  `${WAR}/units.csv`,
  `${WAR}/webhooks`,
  BATTLE,
  `${BATTLE}/report?format=discord`,
  `${BATTLE}/attacks/1/odds`,
  `${BATTLE}/attacks/1/report?format=xenforo`,
];
const loops = [
  ...Object.entries(ACTIVITIES),
  ...Object.entries(ACTIVITIES),
  ...Object.entries(realmActivities(call, discord)),
  ...[...READS, ...REALM_READS].map((path) => [path, () => read(path)]),
];
const tally = Object.fromEntries(loops.map(([name]) => [name, 0]));

/** Repeats an activity until the daemon stops under it. */
async function repeat([name, activity]) {
  try {
    for (;;) {
      await activity();
      tally[name] += 1;
    }
  } catch (error) {
    if (!stopping) throw error;
  }
}

try {
  await stageWar();
  await stageRealm(call);
  const load = Promise.all(loops.map(repeat));
  await Promise.race([load, sleep(SECONDS * 1000)]);
  while (Object.values(tally).includes(0)) await Promise.race([load, sleep(100)]);
} finally {
  stopping = true;
  // A report ends the daemon with 66, and this then prints it.
  await daemon.stop();
}
assert.ok(posts > 0, "No webhook was posted.");
console.log("No data race, in", { ...tally, posts });
