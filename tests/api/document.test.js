// The OpenAPI document itself.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { startDaemon } from "../support/daemon.js";
import { repositoryPath, runTool } from "../support/tool.js";

const daemon = await startDaemon({ admin: false });
const served = await (await fetch(`${daemon.url}/openapi.json`)).text();
await daemon.stop();

const KEPT = repositoryPath("api-docs/openapi.json");
const { paths, components } = JSON.parse(served);
const operations = Object.values(paths).flatMap(Object.values);

test("the kept document is the one that is served", () => {
  assert.ok(
    readFileSync(KEPT, "utf8") === served,
    "api-docs/openapi.json is stale. To renew it, run: tests/api/renew-openapi",
  );
});

test("Redocly finds nothing wrong with it, nor with its examples", () => {
  runTool("redocly", "lint", "--config", repositoryPath("tests/api/redocly.yaml"), KEPT);
});

test("every error code has an example", () => {
  const shown = Object.values(components.responses).flatMap(({ content }) =>
    Object.keys(content?.["application/problem+json"]?.examples ?? {}),
  );
  assert.ok(shown.includes("unit-held"));
  assert.deepEqual(shown.sort(), [...components.schemas.problem.properties.code.enum].sort());
});

test("every JSON body and reply has an example", () => {
  const messages = operations.flatMap(({ requestBody, responses }) => [
    requestBody,
    ...Object.values(responses),
  ]);
  const names = messages.map((message) =>
    message?.content?.["application/json"]?.schema.$ref
      .split("/")
      .pop()
      .replace(/-page$/, ""),
  );
  assert.deepEqual(
    [...new Set(names)].filter((name) => name && !components.schemas[name].examples),
    [],
  );
});

test("an operation is named for its method and its path", () => {
  assert.equal(
    paths["/v1/campaigns/{campaign}/battles/{battle}/attacks/{attack}/roll"].post.operationId,
    "postCampaignBattleAttackRoll",
  );
  assert.equal(
    paths["/v1/campaigns/{campaign}/technologies"].get.operationId,
    "getCampaignTechnologies",
  );
  assert.equal(
    paths["/v1/campaigns/{campaign}/technologies/{technology}"].get.operationId,
    "getCampaignTechnology",
  );
  assert.equal(paths["/v1/campaigns/{campaign}/log/{seq}"].get.operationId, "getCampaignLogItem");
});

test("the console's pages are left out", () => {
  assert.deepEqual(
    Object.keys(paths).filter((path) => !/^\/(v1\/.*|healthz|metrics|openapi\.json)$/.test(path)),
    [],
  );
});
