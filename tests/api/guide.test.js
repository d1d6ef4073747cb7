// The bot in api-docs/reference/front-ends.md runs as it is printed.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { startDaemon } from "../support/daemon.js";
import { repositoryPath } from "../support/tool.js";
import { playBattle } from "./typed_battle.js";

test("the guide's bot prints each exchange", { timeout: 60_000 }, async (t) => {
  const daemon = await startDaemon();
  t.after(() => daemon.stop());
  const { summaries } = await playBattle(daemon.url, daemon.adminToken);

  const [, source] = /```js\n(.*?)```/s.exec(
    readFileSync(repositoryPath("api-docs/reference/front-ends.md"), "utf8"),
  );
  const env = { CAMPAIGN_URL: `${daemon.url}/v1/campaigns/war`, TOKEN: daemon.adminToken };
  const bot = spawn(process.execPath, ["--input-type=module", "--eval", source], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const printed = [];
  for await (const line of createInterface(bot.stdout))
    if (printed.push(line) === summaries.length) bot.kill();

  assert.deepEqual(
    printed,
    summaries.map((summary) => `Battle 1, attack 1: ${summary}`),
  );
});
