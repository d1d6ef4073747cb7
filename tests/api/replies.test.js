// Real replies from every route, checked by Ajv against the OpenAPI document. The tests run in order.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, before, describe, it } from "node:test";
import { startDaemon } from "../support/daemon.js";
import { StandIn } from "../support/discord/stand-in.js";
import { CheckedClient } from "./checked_client.js";
import {
  AS_CSV,
  ATTACK,
  CAMPAIGN,
  makeEverything,
  playDemo,
  playTemplate,
  removeEverything,
} from "./tour.js";
import { INTERACTIONS, linkAndTie } from "./tour-discord.js";
import { playRound } from "./tour-rounds.js";
import { playTurn } from "./tour-turns.js";

describe("replies fit the document", () => {
  const chat = createServer((request, response) => response.writeHead(404).end());
  let chatHost;
  let daemon;
  let discord;
  let api;

  const readerOf = (route) => (route.includes("/v1/users") ? "admin" : "olga");
  const readsToken = (route) => api.operation(route).security.length > 0;
  const unsigned = () => api.routes.filter((route) => route !== INTERACTIONS);
  const reads = () => api.routes.filter((route) => route.startsWith("GET"));

  async function assertRefused(status, user, route, body, options) {
    assert.equal((await api.call(user, route, body, options)).status, status, route);
  }

  before(async () => {
    await once(chat.listen(0, "127.0.0.1").unref(), "listening");
    chatHost = `127.0.0.1:${chat.address().port}`;
    discord = await StandIn.start();
    daemon = await startDaemon({ flags: [...discord.commandFlags, "--webhook-hosts", chatHost] });
    discord.herald = daemon.url;
    api = new CheckedClient(daemon.url, await (await fetch(`${daemon.url}/openapi.json`)).json());
    Object.assign(api.tokens, { admin: daemon.adminToken, stranger: "no-such-token" });
  });

  after(() => daemon.stop());

  it("when things are made and battles are fought", () =>
    makeEverything(api, `http://${chatHost}/hook`));

  it("when a round is played with orders and secrets", () => playRound(api));

  it("when Discord is linked and tied", () => linkAndTie(api, discord));

  it("when a turn is played with requests and actions", () => playTurn(api));

  it("under every rule system", async () => {
    for (const { id } of (await api.ok(null, "GET /v1/systems")).items) await playDemo(api, id);
  });

  it("under every template", async () => {
    for (const { id } of (await api.ok(null, "GET /v1/rulesets")).items)
      await playTemplate(api, id);
  });

  it("when everything is read", async () => {
    for (const route of reads()) await api.ok(readerOf(route), route);
  });

  it("when the caller has the reply already", async () => {
    for (const route of reads().filter((read) => api.operation(read).responses[304])) {
      await assertRefused(304, readerOf(route), route, undefined, {
        headers: { "If-None-Match": "*" },
      });
    }
  });

  it("when there is no token, which only the routes that say so refuse", async () => {
    for (const route of unsigned()) {
      const isOpen = !readsToken(route) || api.operation(route).security.some((way) => !way.token);
      const { status } = await api.call(null, route, route.startsWith("GET") ? undefined : "{");
      assert.equal(status === 401, !isOpen, route);
    }
  });

  it("when the token is wrong, which only the routes that give a new one overlook", async () => {
    for (const route of api.routes.filter(readsToken)) await assertRefused(401, "stranger", route);
    assert.deepEqual(
      unsigned()
        .filter((route) => !readsToken(route))
        .sort(),
      ["POST /v1/links/preview", "POST /v1/password-resets", "POST /v1/sessions"],
    );
  });

  it("when the campaign is not there", async () => {
    for (const route of api.routes.filter((any) => any.includes(CAMPAIGN)))
      await assertRefused(404, "olga", route, undefined, { ids: { campaigns: "none" } });
  });

  it("when the caller has no role", async () => {
    for (const route of api.routes.filter(
      (any) => any.includes(CAMPAIGN) && !api.operation(any).security.some((way) => !way.token),
    )) {
      const { status } = await api.call("admin", route);
      assert.ok([403, 422].includes(status), `${route} answered ${status}`);
    }
  });

  it("when the body is unreadable, invalid or too large", async () => {
    for (const route of unsigned().filter((any) => api.operation(any).requestBody)) {
      for (const [status, body] of [
        [400, "{"],
        [422, { no_such_field: 1 }],
        [413, " ".repeat(300_000)],
      ]) {
        const reply = await api.call("olga", route, body);
        assert.ok([status, 403].includes(reply.status), `${route} answered ${reply.status}`);
      }
    }
  });

  it("when a spreadsheet has faults", async () => {
    for (const sheet of [
      "nation,name,class,ready\nwest,Guns,cannon,many\n",
      "nation,name,class,colour\n",
      "no header",
    ]) {
      await assertRefused(422, "olga", `POST ${CAMPAIGN}/units`, sheet, AS_CSV);
    }
  });

  it("when the state is wrong", async () => {
    await assertRefused(409, "dora", `POST ${ATTACK}/approve`);
    await assertRefused(409, "olga", "POST /v1/campaigns", {
      id: "war",
      name: "Again",
      system: "world-story",
    });
    for (const route of reads().filter((read) => read.includes(ATTACK)))
      await api.call("olga", route, undefined, { ids: { attacks: 1 } });
  });

  it("when things are removed", () => removeEverything(api));

  it("and every operation has succeeded at least once", () => {
    assert.deepEqual(
      api.routesNeverSucceeded,
      [],
      "Add a call to each of these to tests/api/tour.js:\n" + api.routesNeverSucceeded.join("\n"),
    );
  });
});
