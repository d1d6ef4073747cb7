// A release daemon on the real disk, with one open battle whose units cannot run out.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, openSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { built, wrk } from "./measure.js";

export const CAMPAIGN = "/v1/campaigns/war";
const ATTACKS = `${CAMPAIGN}/battles/1/attacks`;
const SHOT = {
  action: "shot",
  attackers: ["north-tanks"],
  defenders: ["south-tanks"],
  nonce: "c0ffee",
};

export class War {
  // Not the temporary folder, which may be in memory, where a sync costs nothing.
  directory = mkdtempSync(built("war-"));
  data = join(this.directory, "data");
  tokens = {};

  /** Gives `work` a new war, and clears it away afterwards. */
  static async lend(work) {
    const war = new War();
    try {
      await war.#found();
      return await work(war);
    } finally {
      await war.stop();
      rmSync(war.directory, { recursive: true });
    }
  }

  async #found() {
    for (const user of ["director", "player"]) {
      this.tokens[user] = execFileSync(
        built("herald"),
        ["user", "add", user, "--data", this.data],
        { encoding: "utf8" },
      ).trim();
    }
    await this.start();
    await this.post("director", "/v1/campaigns", { name: "War", system: "world-story" });
    await this.post("director", `${CAMPAIGN}/directors`, { user: "director" });
    for (const [nation, players] of [
      ["north", ["player"]],
      ["south", []],
    ]) {
      await this.post("director", `${CAMPAIGN}/nations`, { name: nation, players });
      await this.post("director", `${CAMPAIGN}/units`, {
        nation,
        name: "Tanks",
        stats: { class: "main-battle-tank", ready: 1_000_000 },
      });
    }
    await this.post("player", `${CAMPAIGN}/battles`, {
      title: "Battle",
      sides: [["north"], ["south"]],
    });
    await this.post("director", `${CAMPAIGN}/battles/1/accept`, {});
  }

  async start() {
    const requestLog = openSync(join(this.directory, "requests.log"), "w");
    const flags = ["--data", this.data, "--listen", "127.0.0.1:0", "--rate-limit", "0"];
    this.daemon = spawn(built("herald"), ["serve", ...flags], {
      stdio: ["ignore", "pipe", requestLog],
    });
    const [announcement] = await once(this.daemon.stdout, "data");
    this.url = String(announcement).match(/listening on (\S+)/)[1];
  }

  async stop() {
    if (this.daemon?.kill("SIGTERM")) await once(this.daemon, "exit");
  }

  async get(path) {
    const response = await fetch(this.url + path);
    assert.ok(response.ok, path);
    return response.text();
  }

  async post(user, path, body) {
    const headers = { Authorization: `Bearer ${this.tokens[user]}` };
    const response = await fetch(this.url + path, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
    const reply = await response.json();
    assert.ok(response.ok, reply.detail);
    return reply;
  }

  async entries() {
    return JSON.parse(await this.get(CAMPAIGN)).entries;
  }

  /** Files a shot, and gives the function that rolls it. */
  async file() {
    const { id } = await this.post("player", ATTACKS, SHOT);
    return () => this.post("director", `${ATTACKS}/${id}/roll`, {});
  }

  /** Files and rolls shots on 64 connections. Gives entries a second, and wrk's p99. */
  async fight(seconds) {
    const before = await this.entries();
    const { p99 } = await wrk(this.url + ATTACKS, {
      connections: 64,
      seconds,
      flags: ["-s", fileURLToPath(new URL("attacks.lua", import.meta.url))],
      operands: [this.tokens.player, this.tokens.director, JSON.stringify(SHOT)],
    });
    const rate = ((await this.entries()) - before) / seconds;
    await this.post("director", `${CAMPAIGN}/battles/1/roll`, {});
    return { rate, p99 };
  }
}
