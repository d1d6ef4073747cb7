// A client that openapi-typescript makes from the document.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { startDaemon } from "../support/daemon.js";
import { repositoryPath, runTool } from "../support/tool.js";
import { playBattle } from "./typed_battle.js";

test("its types admit a whole battle, and catch mistakes", (t) => {
  const directory = mkdtempSync(join(tmpdir(), "herald-client-"));
  t.after(() => rmSync(directory, { recursive: true }));
  const types = join(directory, "herald.d.ts");
  runTool(
    "openapi-typescript",
    repositoryPath("api-docs/openapi.json"),
    "--default-non-nullable=false",
    "--output",
    types,
  );

  const project = {
    extends: repositoryPath("tests/tsconfig.console.json"),
    compilerOptions: { paths: { "herald-api": [types] } },
    include: [repositoryPath("tests/api/typed_battle.js")],
  };
  writeFileSync(join(directory, "tsconfig.json"), JSON.stringify(project));
  runTool("tsc", "--project", directory);
});

test("it plays that battle", async (t) => {
  const daemon = await startDaemon();
  t.after(() => daemon.stop());
  const played = await playBattle(daemon.url, daemon.adminToken);

  assert.equal(played.refusal, "not-director");
  assert.deepEqual(
    played.faces.map((faces) => faces.length),
    [2, 2, 2],
  );
  assert.deepEqual(played.statsNow, played.statsAfter);
  assert.deepEqual(played.assurances, ["committed"]);
  assert.equal(played.status, "closed");
});
