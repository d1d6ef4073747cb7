// The console's line diff, and its rewriting of a ruleset's tables as the server then reads them.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { startDaemon } from "../support/daemon.js";
import { importFromConsole } from "./support/source.js";
import { callApi } from "./support/stage.js";

const { lineDiff, linesOf } = await importFromConsole("lib/line-diff.js");
const { sectionText, withTable } = await importFromConsole("lib/ruleset-text.js");

/** @returns {(below: number) => number} */
function seeded(seed) {
  let state = seed;
  return (below) => (state = (state * 48271) % 2147483647) % below;
}

describe("a line diff", () => {
  it("holds both texts whole, each line under its own number", () => {
    const pick = seeded(7);
    const text = () => Array.from({ length: pick(9) }, () => "abc"[pick(3)]).join("\n");
    for (let round = 0; round < 500; round++) {
      const [old, fresh] = [text(), text()];
      const lines = lineDiff(old, fresh);
      const without = (fate) => lines.filter((line) => line.fate !== fate).map((line) => line.text);
      assert.deepEqual([without("added"), without("removed")], [linesOf(old), linesOf(fresh)]);
      for (const { fate, number, text: line } of lines)
        assert.equal(linesOf(fate === "removed" ? old : fresh)[number - 1], line);
    }
  });

  it("keeps all that it can, whatever the line endings", () => {
    const fates = lineDiff("a\r\nb\r\nc\r\nd", "x\nb\nc\ny").map(({ fate }) => fate);
    assert.deepEqual(fates, ["removed", "added", "kept", "kept", "removed", "added"]);
  });
});

describe("a ruleset's text", () => {
  const LAYOUTS = {
    plain:
      "  kind  | price | note\n  foot  | 2     | slow # cheap\n\n  # mounted\n  horse | 10    | fast",
    markdown:
      '| kind | price | note |\r\n|---|:-:|---|\r\n| foot | 2 | “a|b” |\r\n| horse | 10 | 12" |',
    tabs: 'kind\tprice\tnote\nfoot\t\t2\t"#1"\nhorse\t10\tfast',
  };
  const ACTION = "action rest: 1 attacker\n  attacker.men += 1 # slowly";
  const rulesetOf = (rows) =>
    `ruleset "T"\nunit\n  men: 0 to 9, changing\ntable prices # gold\n${rows}\n${ACTION}\n\n# End.\n`;
  let daemon;
  before(async () => (daemon = await startDaemon()));
  after(() => daemon?.stop());
  const tableOf = async (ruleset) =>
    (await callApi(daemon.url, null, "POST", "/rulesets/check", { ruleset })).ruleset_tables[0];

  for (const [layout, rows] of Object.entries(LAYOUTS)) {
    it(`has its ${layout} table rewritten to just what was typed`, async () => {
      const text = rulesetOf(rows);
      const table = await tableOf(text);
      for (const typed of ["1,000", "a | b", "#2", "", "-", '6"', "a far longer cell"]) {
        const edited = [
          { place: 1, cells: ["horse", typed, table.rows[1][2]] },
          { cells: ["action", "7", typed] },
        ];
        const { rows: read } = await tableOf(withTable(text, table, edited));
        assert.deepEqual(
          read,
          edited.map(({ cells }) => cells),
        );
      }
    });
  }

  it("has a heading rewritten in each layout, and no row with it", async () => {
    for (const text of Object.values(LAYOUTS).map(rulesetOf)) {
      const table = await tableOf(text);
      const rows = table.rows.map((cells, place) => ({ place, cells }));
      const headings = ["sort", "price_in_gold", "note"];
      assert.deepEqual(await tableOf(withTable(text, table, rows, headings)), {
        ...table,
        headings,
      });
    }
  });

  it("changes in one line for one cell, which keeps its bars and its comment", async () => {
    const text = rulesetOf(LAYOUTS.plain);
    const table = await tableOf(text);
    const rows = table.rows.map((cells, place) => ({ place, cells: [...cells] }));
    rows[0].cells[1] = "350";
    assert.equal(withTable(text, table, rows), text.replace("| 2     |", "| 350   |"));
  });

  it("gives the lines of one action", () => {
    assert.equal(sectionText(rulesetOf(LAYOUTS.plain), "action rest"), ACTION);
  });
});
