// What everyone else waits while heavy work is done: another campaign's write, a sign-in, a read, and
// the first answer to a Discord command that writes.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import { setTimeout } from "node:timers/promises";
import { command, snowflake } from "../support/discord/payloads.js";
import { StandIn } from "../support/discord/stand-in.js";
import { milliseconds, processorTime, report, whole } from "./measure.js";

const PEACE = "/v1/campaigns/peace";
const ACCOUNT = { name: "visitor", password: "seven ships at anchor" };

export async function addBystanders(war) {
  war.discord = await StandIn.start();
  await war.stop();
  await war.start(war.discord.flags);
  war.discord.herald = war.url;
  war.tokens.visitor = (await war.post("director", "/v1/users", ACCOUNT)).token;
  await war.found("peace", "world-story");
  await war.post("director", `${PEACE}/members`, { user: "visitor" });
}

async function typeLink(discord) {
  const asker = { id: snowflake(), name: "visitor", channel: "1" };
  const reply = await discord.post(JSON.stringify(command(asker, "link")));
  assert.equal(reply.status, 200, await reply.text());
}

const errandsIn = (war) => [
  {
    name: "write",
    limit: 1000,
    pause: 20,
    run: () => war.post("visitor", `${PEACE}/technologies`, { name: randomUUID() }),
  },
  { name: "sign-in", limit: 1000, pause: 300, run: () => war.post(null, "/v1/sessions", ACCOUNT) },
  { name: "read", limit: 250, pause: 10, run: () => war.get(`${PEACE}/nations/north`) },
  { name: "Discord", limit: 3000, pause: 100, run: () => typeLink(war.discord) },
];

async function longestWait({ run, pause }, goesOn) {
  let longest = 0;
  do {
    longest = Math.max(longest, await milliseconds(run));
    await setTimeout(pause);
  } while (goesOn());
  return longest;
}

/** Does `work`, reports the longest waits beside it, and gives what it gave. */
export async function withBystanders(war, name, work) {
  const errands = errandsIn(war);
  const before = processorTime(war.daemon.pid);
  let working = true;
  let result;
  const [time, ...waits] = await Promise.all([
    milliseconds(async () => (result = await work())).finally(() => (working = false)),
    ...errands.map((errand) => longestWait(errand, () => working)),
  ]);
  report(
    `${name} (${whole(time)} ms; ${whole(processorTime(war.daemon.pid) - before)} of processor)`,
    errands.map((errand, index) => `${errand.name} ${whole(waits[index])}`).join(", ") + " ms",
    errands.map(({ limit }) => whole(limit)).join(", "),
    errands.every(({ limit }, index) => waits[index] < limit),
  );
  return result;
}

/** Sends one request many times at once, and hangs up on those that are unanswered after a while. */
export async function crowd(war, size, patience, request) {
  const signal = AbortSignal.timeout(patience);
  setMaxListeners(2 * size, signal);
  const asking = Array.from({ length: size }, () => war.weigh({ ...request, signal }));
  for (const { status } of await Promise.all(asking))
    assert.ok([undefined, 200, 429].includes(status), `${request.path} gave ${status}.`);
}
