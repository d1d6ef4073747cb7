// A release daemon on the real disk, with one open battle whose units cannot run out.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, openSync, rmSync } from "node:fs";
import { request } from "node:http";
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
      await war.#begin();
      return await work(war);
    } finally {
      await war.stop();
      rmSync(war.directory, { recursive: true });
    }
  }

  async #begin() {
    for (const user of ["director", "player"]) {
      this.tokens[user] = execFileSync(
        built("herald"),
        ["user", "add", user, "--admin", "--data", this.data],
        { encoding: "utf8" },
      ).trim();
    }
    await this.start();
    await this.found("war", "world-story");
    const stats = { class: "main-battle-tank", ready: 1_000_000 };
    for (const nation of ["north", "south"])
      await this.post("director", `${CAMPAIGN}/units`, { nation, name: "Tanks", stats });
    await this.openBattle(CAMPAIGN);
  }

  /** A campaign with the nations north and south. Gives its path. */
  async found(id, system) {
    const campaign = `/v1/campaigns/${id}`;
    await this.post("director", "/v1/campaigns", { id, name: id, system });
    await this.post("director", `${campaign}/directors`, { user: "director" });
    await this.post("director", `${campaign}/nations`, { name: "north", players: ["player"] });
    await this.post("director", `${campaign}/nations`, { name: "south" });
    return campaign;
  }

  /** North against south. Gives its path. */
  async openBattle(campaign) {
    const sides = [["north"], ["south"]];
    const { id } = await this.post("player", `${campaign}/battles`, { title: "Battle", sides });
    await this.post("director", `${campaign}/battles/${id}/accept`, {});
    return `${campaign}/battles/${id}`;
  }

  async start(moreFlags = []) {
    const requestLog = openSync(join(this.directory, "requests.log"), "w");
    const flags = ["--data", this.data, "--listen", "127.0.0.1:0", "--rate-limit", "0"];
    this.daemon = spawn(built("herald"), ["serve", ...flags, ...moreFlags], {
      stdio: ["ignore", "pipe", requestLog],
    });
    const [announcement] = await once(this.daemon.stdout, "data");
    this.url = String(announcement).match(/listening on (\S+)/)[1];
  }

  async stop() {
    if (this.daemon?.kill("SIGTERM")) await once(this.daemon, "exit");
  }

  /** A body that is a string is a sheet. */
  #parts(user, body) {
    const isSheet = typeof body === "string";
    const headers = {
      ...(user && { Authorization: `Bearer ${this.tokens[user]}` }),
      ...(body && { "Content-Type": isSheet ? "text/csv" : "application/json" }),
    };
    return { headers, body: isSheet ? body : JSON.stringify(body) };
  }

  /** Gives the text of a reply, which must be a success. */
  async send(method, user, path, body) {
    const response = await fetch(this.url + path, { method, ...this.#parts(user, body) });
    const text = await response.text();
    assert.ok(response.ok, `${method} ${path}: ${text.slice(0, 400)}`);
    return text;
  }

  get(path, user) {
    return this.send("GET", user, path);
  }

  async post(user, path, body) {
    return JSON.parse(await this.send("POST", user, path, body));
  }

  /** As the director, a few at a time. */
  async postAll(path, bodies) {
    for (let first = 0; first < bodies.length; first += 32) {
      const some = bodies.slice(first, first + 32);
      await Promise.all(some.map((body) => this.post("director", path, body)));
    }
  }

  /**
   * Counts a reply's bytes and keeps only its start, so that a large one does not slow the client.
   * `status` is undefined unless it came whole.
   */
  weigh({ method = "GET", user, path, body, signal }) {
    const parts = this.#parts(user, body);
    const reply = { bytes: 0 };
    return new Promise((resolve) => {
      const options = { method, headers: parts.headers, signal, agent: false };
      const asking = request(this.url + path, options, (response) => {
        response.on("data", (chunk) => {
          reply.start ??= chunk.toString("utf8", 0, 400);
          reply.bytes += chunk.length;
        });
        response.on("end", () => resolve({ ...reply, status: response.statusCode }));
        response.on("error", () => resolve(reply));
      });
      asking.on("error", () => resolve(reply)).end(parts.body);
    });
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
