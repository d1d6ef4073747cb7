// Properties of the merge patches with which the console edits units and house rules.
import assert from "node:assert/strict";
import { it } from "node:test";
import { importFromConsole } from "./support/source.js";

const { canonical, clashesOf, patchBetween, patched, withMember } =
  await importFromConsole("lib/merge.js");

const KEYS = ["a", "b", "10", "9", "constructor", "__proto__"];
let state = 1;
const below = (limit) => (state = (state * 48271) % 2147483647) % limit;

function randomObject(depth) {
  const makers = [
    () => below(3),
    () => below(2) === 1,
    () => [below(2)],
    () => "text",
    () => (depth ? randomObject(depth - 1) : {}),
  ];
  return Object.fromEntries(
    KEYS.filter(() => below(2)).map((key) => [key, makers[below(makers.length)]()]),
  );
}

it("the patch between two objects turns the one into the other", () => {
  for (let round = 0; round < 2000; round++) {
    const [before, after] = [randomObject(3), randomObject(3)];
    assert.deepEqual(patched(before, patchBetween(before, after)), after);
    assert.deepEqual(patchBetween(after, structuredClone(after)), {});
  }
});

it("an edit clashes with nothing that it has seen, or that is already as it wants", () => {
  let found = 0;
  for (let round = 0; round < 2000; round++) {
    const [base, theirs, mine] = [randomObject(2), randomObject(2), randomObject(2)];
    const patch = patchBetween(base, mine);
    assert.deepEqual(clashesOf(base, base, patch), []);
    assert.deepEqual(clashesOf(base, mine, patch), []);
    const clashes = clashesOf(base, theirs, patch);
    const seen = clashes.reduce(
      (within, clash) => withMember(within, clash.path, clash.theirs),
      base,
    );
    assert.deepEqual(clashesOf(seen, theirs, patch), []);
    found += clashes.length;
  }
  assert.ok(found > 1000);
});

it("canonical JSON orders keys as text, even those that look like numbers", () => {
  assert.equal(
    canonical({ b: ["é\n", null], 9: true, 10: { z: -1, a: 0 } }),
    '{"10":{"a":0,"z":-1},"9":true,"b":["é\\n",null]}',
  );
});
