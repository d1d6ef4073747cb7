// A call to every route that is not a GET. A new one needs a line here; a GET needs only its ids.
import { createHash } from "node:crypto";

export const CAMPAIGN = "/v1/campaigns/{campaign}";
export const BATTLE = `${CAMPAIGN}/battles/{battle}`;
export const ATTACK = `${BATTLE}/attacks/{attack}`;
export const AS_CSV = { headers: { "Content-Type": "text/csv" } };

const SHOT = { action: "shot", attackers: ["north-tanks"], defenders: ["south-tanks"] };
const SMOKE = { modifiers: [{ label: "Smoke", value: 1 }] };
const SECRET = "5e".repeat(32);
const TANKS = { class: "main-battle-tank", ready: 40 };

async function openAccounts(api) {
  for (const name of ["olga", "dora", "dirk", "alice", "bob", "mia"])
    api.tokens[name] = (await api.ok("admin", "POST /v1/users", { name })).token;
  Object.assign(api.ids, {
    users: "mia",
    tokens: (await api.ok("olga", "POST /v1/me/tokens", { name: "Forum bot" })).id,
  });

  const { code } = await api.ok("admin", "POST /v1/users/{user}/reset");
  await api.ok(null, "POST /v1/links/preview", { code });
  api.tokens.mia = (
    await api.ok(null, "POST /v1/password-resets", { code, password: "seven ships at dawn" })
  ).token;
  await api.ok("mia", "POST /v1/me/password", {
    current: "seven ships at dawn",
    password: "eight ships at dusk",
  });
  api.tokens.mia = (
    await api.ok(null, "POST /v1/sessions", { name: "mia", password: "eight ships at dusk" })
  ).token;
}

async function foundCampaign(api) {
  Object.assign(api.ids, {
    systems: "world-story",
    campaigns: "war",
    members: "mia",
    directors: "dirk",
    nations: "north",
  });
  await api.ok("olga", "POST /v1/campaigns", { id: "war", name: "A war", system: "world-story" });
  await api.ok("olga", `PATCH ${CAMPAIGN}`, { name: "The War" });
  await api.ok("olga", `POST ${CAMPAIGN}/rules/preview`, { rules: { technology_worth: 8 } });
  await api.ok("olga", `PUT ${CAMPAIGN}/rules`, { rules: {}, reason: "By the book." });
  await api.ok("olga", `POST ${CAMPAIGN}/members`, { user: "alice" });
  for (const user of ["dora", "dirk"]) await api.ok("olga", `POST ${CAMPAIGN}/directors`, { user });
  await api.ok("olga", `POST ${CAMPAIGN}/directors/{user}/revoke`, {
    reason: "Away for the summer.",
  });
  for (const [name, players] of [
    ["North", ["alice"]],
    ["South", ["bob"]],
    ["East", []],
  ])
    await api.ok("olga", `POST ${CAMPAIGN}/nations`, { name, players });
  await api.ok("olga", `PATCH ${CAMPAIGN}/nations/{nation}`, { science_adjustment: 100 });

  const invite = await api.ok("olga", `POST ${CAMPAIGN}/invites`, { nation: "east", uses: 2 });
  api.ids.invites = invite.id;
  await api.ok(null, "POST /v1/invites/preview", { invite: invite.code });
  await api.ok("mia", "POST /v1/invites/accept", { invite: invite.code });
}

async function raiseArmies(api) {
  Object.assign(api.ids, { technologies: "armour", units: "north-tanks" });
  await api.ok("alice", `POST ${CAMPAIGN}/technologies`, {
    name: "Armour",
    grants: { class: "main-battle-tank" },
  });
  await api.ok("olga", `PATCH ${CAMPAIGN}/technologies/{technology}`, { name: "Layered armour" });
  await api.ok("alice", `POST ${CAMPAIGN}/nations/{nation}/technologies`, { technology: "armour" });
  await api.ok(
    "alice",
    `POST ${CAMPAIGN}/nations/{nation}/technologies`,
    { technology: "armour", from: "north" },
    { ids: { nations: "south" } },
  );
  await api.ok("alice", `POST ${CAMPAIGN}/units`, {
    nation: "north",
    name: "Tanks",
    technology: "armour",
    stats: TANKS,
  });
  await api.ok("bob", `POST ${CAMPAIGN}/units`, { nation: "south", name: "Tanks", stats: TANKS });
  await api.ok("alice", `PATCH ${CAMPAIGN}/units/{unit}`, { stats: { ready: 41 } });
  await api.ok(
    "olga",
    `POST ${CAMPAIGN}/units`,
    "nation,name,class,ready\nnorth,Tanks,main-battle-tank,42\neast,Guns,artillery,4\n",
    AS_CSV,
  );
  await api.ok("olga", `POST ${CAMPAIGN}/nations`, "name,players\nNorth,alice\n", AS_CSV);
  await api.ok(
    "olga",
    `POST ${CAMPAIGN}/technologies`,
    "name,nation\nCanning,\nRadio,east\n",
    AS_CSV,
  );
  await api.ok("alice", `PATCH ${CAMPAIGN}/units/{unit}`, {
    location: "Åby",
    details: { Flag: "red" },
  });
  api.ids.reviews = (
    await api.ok("dora", `POST ${CAMPAIGN}/units/{unit}/reviews`, {
      verdict: "upheld",
      reason: "It fits.",
    })
  ).id;
}

async function request(api, more = {}) {
  api.ids.battles = (
    await api.ok("alice", `POST ${CAMPAIGN}/battles`, {
      title: "The Ford",
      sides: [["north"], ["south"]],
      ...more,
    })
  ).id;
}

async function file(api, more = {}) {
  api.ids.attacks = (await api.ok("alice", `POST ${BATTLE}/attacks`, { ...SHOT, ...more })).id;
}

async function fightToTheEnd(api) {
  await request(api);
  await api.ok("dora", `POST ${BATTLE}/decline`);
  await request(api);
  await api.ok("dora", `POST ${BATTLE}/accept`);
  await file(api);
  await api.ok("dora", `POST ${BATTLE}/roll`);
  await file(api);
  await api.ok("dora", `POST ${BATTLE}/release`);
  await api.ok("olga", `POST ${BATTLE}/close`);
  await api.ok("olga", `GET ${BATTLE}/attacks`);
}

/** Leaves an attack in each status, something in the owner's inbox, and the ids of a rolled attack. */
async function fightUnderSeal(api) {
  await request(api, { sealed: true, thread_url: "https://forum.example.org/t/1" });
  await api.ok("dora", `POST ${BATTLE}/accept`);
  await api.ok("dora", `POST ${BATTLE}/nations`, { nation: "east", side: 1 });
  api.ids.rounds = (await api.ok("dora", `POST ${BATTLE}/rounds`)).id;
  await api.ok("alice", `POST ${BATTLE}/odds`, SHOT);

  await file(api);
  await api.ok("alice", `POST ${ATTACK}/withdraw`, { reason: "Wrong target." });
  await file(api);
  await api.ok("bob", `POST ${ATTACK}/seal`, { hash: "ab".repeat(32) });
  await api.ok("dora", `POST ${ATTACK}/approve`);
  await api.ok("dora", `GET ${CAMPAIGN}/units`);
  await api.ok("dora", `POST ${ATTACK}/reject`, { reason: "South never revealed." });
  await file(api);

  await file(api, { nonce: "5f1c", note: "At dawn.", post_url: "https://forum.example.org/p/2" });
  await api.ok("bob", `POST ${ATTACK}/answer`, { situation: SMOKE, note: "We laid smoke." });
  await api.ok("bob", `POST ${ATTACK}/seal`, {
    hash: createHash("sha256").update(SECRET).digest("hex"),
  });
  await api.ok("dora", `POST ${ATTACK}/approve`, {
    situation: SMOKE,
    repeat: 2,
    reason: "They did.",
  });
  await api.ok("bob", `POST ${ATTACK}/reveal`, { secret: SECRET });
  await api.ok("dora", `POST ${ATTACK}/roll`);
  const ruling = await api.ok("dora", `POST ${ATTACK}/rulings`, {
    text: "The wreck blocks the ford.",
  });
  Object.assign(api.ids, { rulings: ruling.id, log: ruling.text_entry });
  await api.ok("olga", `POST ${CAMPAIGN}/log/{seq}/redact`);

  await api.ok("olga", `POST ${CAMPAIGN}/directors`, { user: "olga" });
  await api.ok("alice", `POST ${CAMPAIGN}/battles`, { title: "A parley" });
  await api.ok("dora", "GET /v1/me/inbox");
}

async function tryRulesets(api) {
  api.ids.rulesets = "war-and-treasury";
  for (const { ruleset, sample } of (await api.ok(null, "GET /v1/rulesets")).items) {
    await api.ok(null, "POST /v1/rulesets/check", { ruleset });
    await api.ok(null, "POST /v1/rulesets/resolve", { ruleset, ...sample });
  }
  const { ruleset, sample } = await api.ok(null, "GET /v1/rulesets/{template}");
  for (const question of ["odds", "report"])
    await api.ok(null, `POST /v1/rulesets/${question}`, { ruleset, ...sample });
  await api.call(null, "POST /v1/rulesets/check", { ruleset: `${ruleset}\nend` });
  for (const question of ["roll", "odds"])
    await api.ok(null, `POST /v1/dice/${question}`, { formula: "4d6ro1kh3" });
}

export async function makeEverything(api, webhookUrl) {
  await tryRulesets(api);
  for (const step of [openAccounts, foundCampaign, raiseArmies]) await step(api);
  api.ids.webhooks = (await api.ok("olga", `POST ${CAMPAIGN}/webhooks`, { url: webhookUrl })).id;
  for (const step of [fightToTheEnd, fightUnderSeal]) await step(api);
}

/** Gives the input of its first roll. */
async function playWar(api, campaign, demo) {
  const ids = { campaigns: campaign.id, battles: 1 };
  const post = (path, body, more) =>
    api.ok("olga", `POST ${path}`, body, { ids: { ...ids, ...more } });

  await post("/v1/campaigns", { name: demo.campaign.name, ...campaign });
  await post(`${CAMPAIGN}/directors`, { user: "olga" });
  for (const nation of demo.nations) await post(`${CAMPAIGN}/nations`, nation);
  for (const technology of demo.technologies ?? [])
    await post(`${CAMPAIGN}/technologies`, technology);
  for (const { nation, ...holding } of demo.holdings ?? [])
    await post(`${CAMPAIGN}/nations/{nation}/technologies`, holding, { nations: nation });
  for (const unit of demo.units) await post(`${CAMPAIGN}/units`, unit);
  await post(`${CAMPAIGN}/battles`, { sides: demo.nations.map(({ id }) => [id]), ...demo.battle });
  await post(`${BATTLE}/accept`);

  /* Only the first is sure to be rolled, as its dice may leave the others unable. */
  for (const attack of demo.attacks) await post(`${BATTLE}/attacks`, attack);
  const { input } = await post(`${ATTACK}/roll`, {}, { attacks: 1 });
  await post(`${BATTLE}/roll`);
  await api.ok(null, `GET ${BATTLE}/attacks`, undefined, { ids });
  return input;
}

/** Plays a system's sample war, whose stats, situations and results are its own. */
export async function playDemo(api, system) {
  const ids = { systems: system };
  const post = (path, body) => api.ok("olga", `POST ${path}`, body, { ids });
  const demo = await api.ok(null, "GET /v1/systems/{system}/demo", undefined, { ids });
  const input = await playWar(api, { id: system, system }, demo);

  const unnamed = (units) => units.map(({ id, science, stats }) => ({ id, science, stats }));
  const fight = {
    ...input,
    attackers: unnamed(input.attackers),
    defenders: unnamed(input.defenders),
  };
  await post("/v1/systems/{system}/resolve", fight);
  await post("/v1/systems/{system}/odds", fight);
  await post("/v1/systems/{system}/report", fight);
}

/** Plays a template's sample war, whose nations have stats and whose results explain themselves. */
export async function playTemplate(api, template) {
  const ids = { rulesets: template, campaigns: template };
  const { ruleset, demo } = await api.ok(null, "GET /v1/rulesets/{template}", undefined, { ids });
  await playWar(api, { id: template, ruleset }, demo);
  for (const route of [`GET ${CAMPAIGN}/rules`, `GET ${CAMPAIGN}/nations`, `GET ${CAMPAIGN}/log`])
    await api.ok(null, route, undefined, { ids });
}

export async function removeEverything(api) {
  await api.ok("olga", `DELETE ${CAMPAIGN}/webhooks/{id}`);
  await api.ok("olga", `DELETE ${CAMPAIGN}/invites/{id}`);
  await api.ok("olga", `DELETE ${CAMPAIGN}/members/{user}`);
  await api.ok("olga", "DELETE /v1/me/tokens/{id}");
  await api.ok("mia", "DELETE /v1/sessions/current");
}
