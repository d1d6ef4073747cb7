// Running one of the tools in tests/package.json.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const OFFLINE = { REDOCLY_TELEMETRY: "off", REDOCLY_SUPPRESS_UPDATE_NOTICE: "true" };

/** The full path of a file, from its path in the repository. */
export function repositoryPath(path) {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** Fails, with what the tool printed, unless it exits with 0. */
export function runTool(name, ...args) {
  const run = spawnSync(repositoryPath(`tests/node_modules/.bin/${name}`), args, {
    encoding: "utf8",
    env: { ...process.env, ...OFFLINE },
  });
  assert.equal(run.status, 0, `${name} ${args.join(" ")}\n${run.error ?? run.stdout + run.stderr}`);
}
