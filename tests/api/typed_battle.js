// A whole battle, played as a front end would, through types that are generated from the document.
import createClient from "openapi-fetch";

/** @import { paths } from "herald-api" */

const BATTLE = "/v1/campaigns/{campaign}/battles/{battle}";
const campaign = "war";

/**
 * @template T
 * @param {Promise<{ data?: T, error?: { code: string, detail: string } }>} call
 */
async function ok(call) {
  const { data, error } = await call;
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

/** @type {(baseUrl: string, token: string) => import("openapi-fetch").Client<paths>} */
const connect = (baseUrl, token) =>
  createClient({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

/**
 * @param {string} url
 * @param {string} adminToken
 */
async function enlist(url, adminToken) {
  const admin = connect(url, adminToken);
  const enrol = async (/** @type {string} */ name) => {
    const { token } = await ok(admin.POST("/v1/users", { body: { name } }));
    if (!token) throw new Error(`${name} was given no token.`);
    return connect(url, token);
  };
  const [dora, alice, bob] = [await enrol("dora"), await enrol("alice"), await enrol("bob")];

  const params = { path: { campaign } };
  await ok(
    dora.POST("/v1/campaigns", { body: { id: campaign, name: "The War", system: "world-story" } }),
  );
  await ok(dora.POST("/v1/campaigns/{campaign}/directors", { params, body: { user: "dora" } }));
  for (const [nation, user, player] of /** @type {const} */ ([
    ["north", "alice", alice],
    ["south", "bob", bob],
  ])) {
    await ok(
      dora.POST("/v1/campaigns/{campaign}/nations", {
        params,
        body: { name: nation, players: [user] },
      }),
    );
    await ok(
      player.POST("/v1/campaigns/{campaign}/units", {
        params,
        body: { nation, name: "Tanks", stats: { class: "main-battle-tank", ready: 12 } },
      }),
    );
  }
  return { dora, alice, bob };
}

/**
 * @param {string} url
 * @param {string} adminToken
 */
export async function playBattle(url, adminToken) {
  const { dora, alice, bob } = await enlist(url, adminToken);
  await ok(
    alice.POST("/v1/campaigns/{campaign}/battles", {
      params: { path: { campaign } },
      body: { title: "The Ford", sides: [["north"], ["south"]] },
    }),
  );

  const [waiting] = (await ok(dora.GET("/v1/me/inbox"))).items;
  if (waiting.battle === null) throw new Error("What waits is not a battle.");
  const path = { campaign: waiting.campaign, battle: waiting.battle };
  const { next_commitment } = await ok(dora.POST(`${BATTLE}/accept`, { params: { path } }));
  await ok(dora.POST(`${BATTLE}/rounds`, { params: { path } }));

  const body = {
    action: "shot",
    attackers: ["north-tanks"],
    defenders: ["south-tanks"],
    nonce: "5f1c",
    commitment: next_commitment ?? "",
  };
  const filed = await ok(
    alice.POST(`${BATTLE}/attacks`, {
      params: { path, header: { "Idempotency-Key": "first-shot" } },
      body,
    }),
  );
  const params = { path: { ...path, attack: filed.id } };
  await ok(
    bob.POST(`${BATTLE}/attacks/{attack}/answer`, { params, body: { note: "We laid smoke." } }),
  );
  const refusal = (await alice.POST(`${BATTLE}/attacks/{attack}/roll`, { params })).error;
  await ok(
    dora.POST(`${BATTLE}/attacks/{attack}/approve`, {
      params,
      body: { repeat: 3, reason: "A salvo." },
    }),
  );
  const rolled = await ok(dora.POST(`${BATTLE}/attacks/{attack}/roll`, { params }));
  const closed = await ok(dora.POST(`${BATTLE}/close`, { params: { path } }));

  const log = await ok(
    bob.GET("/v1/campaigns/{campaign}/log", {
      params: { path: { campaign }, query: { battle: path.battle } },
    }),
  );
  const target = await ok(
    bob.GET("/v1/campaigns/{campaign}/units/{unit}", {
      params: { path: { campaign, unit: "south-tanks" } },
    }),
  );
  return {
    refusal: refusal?.code,
    faces: rolled.result?.exchanges.map((exchange) => exchange.throws[0].faces),
    summaries: rolled.result?.exchanges.map((exchange) => exchange.summary),
    statsAfter: rolled.result?.after["south-tanks"],
    statsNow: target.stats,
    assurances: log.items.flatMap(({ entry }) =>
      entry.type === "attack.rolled" ? [entry.data.assurance] : [],
    ),
    status: closed.status,
  };
}

/**
 * Never called: the type check fails if the types are so loose as to let any of these through.
 * @param {import("openapi-fetch").Client<paths>} client
 */
export async function mistakes(client) {
  // @ts-expect-error A campaign needs a name.
  await client.POST("/v1/campaigns", { body: { system: "world-story" } });
  const { data, error } = await client.GET(BATTLE, {
    // @ts-expect-error A battle is named by its number.
    params: { path: { campaign, battle: "first" } },
  });
  const { entry } = await ok(
    client.GET("/v1/campaigns/{campaign}/log/{seq}", { params: { path: { campaign, seq: 1 } } }),
  );
  return [
    // @ts-expect-error There is no such verb.
    data?.verbs.includes("surrender"),
    // @ts-expect-error There is no such code.
    error?.code === "teapot",
    // @ts-expect-error Only some types of entry have a seed.
    entry.type === "round.begun" && entry.data.seed,
  ];
}
