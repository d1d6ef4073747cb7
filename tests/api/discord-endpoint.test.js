// Signatures, repeats, links, ties, limits and registration.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, it, test } from "node:test";
import { startDaemon } from "../support/daemon.js";
import { useGuild } from "../support/discord/guild.js";
import { APPLICATION, command } from "../support/discord/payloads.js";
import { BOT_TOKEN, StandIn } from "../support/discord/stand-in.js";
import { repositoryPath, runTool } from "../support/tool.js";

const PROGRAM = process.env.HERALD_PROGRAM ?? repositoryPath("build-test/herald");
const PING = '{"type":1}';

function scratchDirectory(context) {
  const directory = mkdtempSync(join(tmpdir(), "herald-discord-"));
  context.after(() => rmSync(directory, { recursive: true }));
  return directory;
}

describe("the endpoint", () => {
  const guild = useGuild(["--discord-defer-ms", "2500"]);

  it("answers a ping, and 401 to all that Discord did not sign just now", async () => {
    const { discord } = guild;
    assert.deepEqual(await (await discord.post(PING)).json(), { type: 1 });
    const now = Math.floor(Date.now() / 1000);
    const good = discord.signature(PING, now);
    for (const [body, headers] of [
      [PING, {}],
      ["{", good],
      [`${PING} `, good],
      [PING, { ...good, "X-Signature-Timestamp": `${now + 1}` }],
      [PING, { ...good, "X-Signature-Ed25519": "zz".repeat(64) }],
      [PING, { ...good, "X-Signature-Ed25519": `${good["X-Signature-Ed25519"]}00` }],
      [PING, new StandIn().signature(PING)],
      [PING, discord.signature(PING, now - 600)],
      [PING, discord.signature(PING, now + 600)],
      [PING, discord.signature(PING, "soon")],
    ])
      assert.equal((await discord.post(body, headers)).status, 401, JSON.stringify(headers));
  });

  it("acts once on an interaction that comes again, remembered or not", async () => {
    const war = await guild.war();
    const payload = command(war.as("nora"), "attack", {
      attacker: "North Tanks",
      target: "South Tanks",
    });
    const bodies = ["", "", "", " ", "  "].map((spaces) => JSON.stringify(payload) + spaces);
    await guild.discord.send(payload);
    for (const reply of await Promise.all(bodies.map((body) => guild.discord.post(body))))
      assert.equal(reply.status, 200);
    assert.equal(await war.count("attack.filed"), 1);
  });

  it("links once by each code, and lets either side undo it", async () => {
    const war = await guild.war();
    const code = await guild.addUser("lena");
    assert.equal((await guild.call("eve", "POST", "/me/discord", { code })).status, 403);
    await war.type("lena", "mentions", { wanted: false });
    assert.equal((await guild.ok("lena", "GET", "/me/discord")).link.mentions, false);
    await war.type("lena", "unlink");
    assert.equal((await guild.ok("lena", "GET", "/me/discord")).link, null);

    await guild.ok("lena", "POST", "/me/discord", {
      code: await guild.discord.linkCode(war.as("lena")),
    });
    assert.match((await war.type("lena", "inbox")).text, /Nothing waits/);
    await guild.ok("lena", "DELETE", "/me/discord");
    assert.match((await war.type("lena", "inbox")).text, /Type \/link first/);
  });

  it("lets only an owner tie a free channel, and also its manager untie it", async () => {
    const [war, other] = [await guild.war(), await guild.war()];
    const type = async (asker, ...typed) =>
      (await guild.discord.send(command(asker, ...typed))).text;
    assert.match(
      await type(war.as("dora", { channel: "5" }), "tie", { campaign: war.id }),
      /owner/,
    );
    assert.match(await type(war.as("olga"), "tie", { campaign: other.id }), /tied to another/);
    assert.match(await type(war.as("nora"), "untie"), /owner/);
    const ids = async () => (await war.get("/discord-channels")).items.map(({ id }) => id);
    assert.deepEqual(await ids(), [war.channel]);
    assert.match(await type(war.as("stranger", { permissions: "16" }), "untie"), /is untied/);
    assert.deepEqual(await ids(), []);
  });
});

describe("with a rate limit, and everything deferred", () => {
  const guild = useGuild(["--rate-limit", "12", "--discord-defer-ms", "0"]);

  it("a user's commands and requests share one allowance, which is not another's", async () => {
    const inbox = async (name) =>
      (await guild.discord.send(command({ id: guild.ids[name], name, channel: "5" }, "inbox")))
        .text;
    const answers = [];
    while (answers.length < 30) answers.push(await inbox("nora"));
    assert.match(answers.join(), /more than 12 requests a minute/);
    const statuses = await Promise.all([1, 2, 3].map(() => guild.call("nora", "GET", "/me")));
    assert.ok(statuses.some(({ status }) => status === 429));
    assert.match(await inbox("sam"), /Nothing waits/);
  });

  it("a late answer is sent again until Discord takes it", async () => {
    guild.discord.refusals.push(429, 502);
    const asker = { id: "77", name: "stranger", channel: "5" };
    assert.match(
      (await guild.discord.send(command(asker, "roll", { formula: "d6" }))).text,
      /unofficial/,
    );
    assert.deepEqual(guild.discord.refusals, []);
  });
});

test("it is off without a key", async (context) => {
  const daemon = await startDaemon();
  context.after(() => daemon.stop());
  const discord = Object.assign(new StandIn(), { herald: daemon.url });
  assert.equal((await discord.post(PING)).status, 404);
});

test("herald discord register sends the commands, and never shows the token", async (context) => {
  const discord = await StandIn.start();
  context.after(() => discord.stop());
  const register = (token, ...flags) =>
    new Promise((resolve) =>
      execFile(
        PROGRAM,
        [
          "discord",
          "register",
          "--discord-api",
          discord.api,
          "--discord-application",
          APPLICATION,
          ...flags,
        ],
        { env: { HERALD_DISCORD_TOKEN: token } },
        (failure, out, errors) => resolve([failure?.code ?? 0, out + errors]),
      ),
    );
  assert.deepEqual(await register("wrong"), [
    1,
    "herald: Discord does not know this token. Copy it again from the Bot page.\n",
  ]);
  assert.equal((await register(""))[0], 2);
  assert.equal((await register(BOT_TOKEN))[0], 0);
  const file = join(scratchDirectory(context), "token");
  writeFileSync(file, `${BOT_TOKEN}\r\n`);
  assert.equal((await register("", "--discord-token-file", file, "--discord-guild", "2"))[0], 0);

  const application = `/api/v10/applications/${APPLICATION}`;
  assert.deepEqual(Object.keys(discord.commands), [
    `${application}/commands`,
    `${application}/guilds/2/commands`,
  ]);
  assert.equal(
    discord.commands[`${application}/commands`].map(({ name }) => name).join(" "),
    "link unlink mentions tie untie roll odds attack orders status ready inbox",
  );
});

test("the stand-in's payloads have Discord's types", (context) => {
  const project = join(scratchDirectory(context), "tsconfig.json");
  const settings = {
    extends: repositoryPath("tests/tsconfig.console.json"),
    include: [repositoryPath("tests/support/discord/payloads.js")],
  };
  writeFileSync(project, JSON.stringify(settings));
  runTool("tsc", "--project", project);
});
