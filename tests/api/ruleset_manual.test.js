// Every ruleset and roll that the game master's manual prints is run, and does what the page says.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { startDaemon } from "../support/daemon.js";
import { repositoryPath } from "../support/tool.js";

const pageOf = (name) => readFileSync(repositoryPath(`api-docs/play/${name}.md`), "utf8");

function blocksOf(page, language) {
  const blocks = [...pageOf(page).matchAll(/^```(\S*)\n(.*?)^```$/gms)];
  const wanted = blocks.filter((block) => block[1] === language).map((block) => block[2]);
  assert.ok(wanted.length, `${page} has no ${language} block`);
  return wanted;
}

/** The cells of each row that begins with a formula, in the table under a heading. */
function rowsUnder(page, heading) {
  const section = pageOf(page).split(`## ${heading}\n`)[1].split("\n## ")[0];
  const rows = section.split("\n").filter((line) => line.startsWith("| `"));
  assert.ok(rows.length, heading);
  return rows.map((row) => row.slice(2, -2).split(" | "));
}

const formulasIn = (cell) => [...cell.matchAll(/`(.+?)`/g)].map((match) => match[1]);

/** A value for each member that has no default. */
function filledIn(schema) {
  const valueOf = ({ enum: choices, maximum }) => choices?.[0] ?? Math.ceil(maximum / 20);
  return Object.fromEntries(
    (schema.required ?? []).map((name) => [name, valueOf(schema.properties[name])]),
  );
}

function fightFor(rules, action) {
  const side = (nation) =>
    Array.from({ length: Math.min(2, action[nation].max) }, (_, index) => ({
      id: `${nation}-${index}`,
      nation,
      stats: filledIn(rules.stats),
    }));
  return {
    action: action.id,
    attackers: side("attackers"),
    defenders: side("defenders"),
    nations: [{ id: "attackers" }, { id: "defenders" }],
    situation: filledIn(action.situation),
  };
}

describe("the manual of rulesets", () => {
  let daemon;
  before(async () => (daemon = await startDaemon({ admin: false })));
  after(() => daemon.stop());

  const send = (path, body) =>
    fetch(`${daemon.url}/v1${path}`, { method: "POST", body: JSON.stringify(body) });

  async function ask(path, body) {
    const response = await send(path, body);
    const reply = await response.json();
    assert.equal(response.status, 200, JSON.stringify(reply));
    return reply;
  }

  for (const ruleset of [...blocksOf("rulesets", "rules"), ...blocksOf("recipes", "rules")]) {
    it(`${ruleset.split("\n")[0]} is sound, and runs`, async () => {
      const rules = await ask("/rulesets/check", { ruleset });
      assert.deepEqual(rules.warnings, []);
      const own = rules.actions.filter(({ id }) => ruleset.includes(`action ${id}:`));
      assert.ok(own.length);
      for (const action of own) {
        const { exchanges } = await ask("/rulesets/resolve", {
          ruleset,
          ...fightFor(rules, action),
        });
        assert.notEqual(exchanges[0].outcome, "fault", exchanges[0].summary);
      }
    });
  }

  it("builds the tutorial's ruleset of the parts that it shows", () => {
    const [whole] = blocksOf("rulesets", "rules");
    for (const part of blocksOf("rulesets", "rules-part")) assert.ok(whole.includes(part), part);
  });

  it("shows the tutorial's fight as it comes out", async () => {
    const [ruleset] = blocksOf("rulesets", "rules");
    const fight = JSON.parse(blocksOf("rulesets", "json")[0]);
    const { exchanges, after: left } = await ask("/rulesets/resolve", { ruleset, ...fight });
    const shown = blocksOf("rulesets", "text")[0].trimEnd().split("\n");
    assert.deepEqual(exchanges[0].explanation.slice(0, shown.length), shown);
    assert.deepEqual([left.foot.men, left.horse.men], [2700, 850]);
  });

  it("gives the right total for each way to write a roll", async () => {
    for (const [roll, , faces, total] of rowsUnder("dice", "Ways to write a roll")) {
      const request = { formula: formulasIn(roll)[0], dice: JSON.parse(`[${faces}]`) };
      const { exchanges } = await ask("/dice/roll", request);
      assert.equal(exchanges[0].values.total, Number(total), roll);
    }
  });

  it("offers rolls that work in place of those that are refused", async () => {
    for (const [roll, choices] of rowsUnder("dice", "Rolls that Herald asks about")) {
      assert.equal((await send("/dice/roll", { formula: formulasIn(roll)[0] })).status, 422, roll);
      for (const formula of formulasIn(choices)) await ask("/dice/roll", { formula });
    }
  });
});
