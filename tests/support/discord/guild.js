// A daemon, its stand-in for Discord, and small wars whose members are linked.
import assert from "node:assert/strict";
import { after, before } from "node:test";
import { startDaemon } from "../daemon.js";
import { command, snowflake } from "./payloads.js";
import { StandIn } from "./stand-in.js";

/** The owner, the director, the players of North and South, and someone in no campaign. */
const USERS = ["olga", "dora", "nora", "sam", "eve"];

export const SHOT = { action: "shot", attackers: ["north-tanks"], defenders: ["south-tanks"] };

/** For one `describe`. */
export function useGuild(flags = []) {
  const tokens = {};
  const ids = {};
  let wars = 0;

  async function call(user, method, path, body) {
    const headers = { Authorization: `Bearer ${tokens[user]}` };
    const url = `${guild.daemon.url}/v1${path}`;
    const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
    return { status: response.status, body: await response.json().catch(() => null) };
  }

  async function ok(...request) {
    const { status, body } = await call(...request);
    assert.ok(status < 300, JSON.stringify(body));
    return body;
  }

  async function addUser(name) {
    tokens[name] = (await ok("admin", "POST", "/users", { name })).token;
    ids[name] = snowflake();
    const code = await guild.discord.linkCode({ id: ids[name], name, channel: "1" });
    await ok(name, "POST", "/me/discord", { code, mentions: name !== "sam" });
    return code;
  }

  /** With an open battle, and a channel that is tied to it. */
  async function war({ visibility = "public", tanks = "Tanks" } = {}) {
    const id = `war-${++wars}`;
    const post = (user, path, body = {}) => ok(user, "POST", `/campaigns/${id}${path}`, body);
    await ok("olga", "POST", "/campaigns", {
      id,
      name: "Lake War",
      system: "world-story",
      visibility,
    });
    await post("olga", "/directors", { user: "dora" });
    for (const [nation, player] of [
      ["North", "nora"],
      ["South", "sam"],
    ]) {
      const made = await post("olga", "/nations", { name: nation, players: [player] });
      const stats = { class: "artillery", ready: 99 };
      await post("olga", "/units", {
        id: `${made.id}-tanks`,
        nation: made.id,
        name: `${nation} ${tanks}`,
        stats,
      });
    }
    await post("nora", "/battles", { title: "The Ford", sides: [["north"], ["south"]] });
    await post("dora", "/battles/1/accept");

    const channel = snowflake();
    const as = (name, more) => ({ id: ids[name] ?? "77", name, channel, ...more });
    const type = (name, ...typed) => guild.discord.send(command(as(name), ...typed));
    assert.match((await type("olga", "tie", { campaign: id })).text, /is tied to Lake War/);
    const get = (path) => ok("olga", "GET", `/campaigns/${id}${path}`);
    const count = async (entryType) => (await get(`/log?type=${entryType}`)).items.length;
    return { id, channel, as, type, post, get, count };
  }

  const guild = { ids, call, ok, addUser, war };
  before(async () => {
    guild.discord = await StandIn.start();
    guild.daemon = await startDaemon({ flags: [...guild.discord.flags, ...flags] });
    guild.discord.herald = guild.daemon.url;
    tokens.admin = guild.daemon.adminToken;
    for (const name of USERS) await addUser(name);
  });
  after(async () => {
    await guild.daemon.stop();
    guild.discord.stop();
  });
  return guild;
}
