// Properties of the reader with which the JSON editor finds a fault's place.
import assert from "node:assert/strict";
import { it } from "node:test";
import { importFromConsole } from "./support/source.js";

const { flawIn, spotIn } = await importFromConsole("lib/json-places.js");

const TEXT = '{\n "one": [1, {"two": "a \\" b"}, -2.5e3],\n "three": {"four": null, "five": []}\n}';
let state = 1;
const below = (limit) => (state = (state * 48271) % 2147483647) % limit;

function parses(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

it("finds a flaw in just those texts that are not JSON", () => {
  const strays = ["", ...'{}[],:"\\0e-. \n\t\u00a0x'];
  for (let round = 0; round < 5000; round++) {
    const at = below(TEXT.length);
    const text = TEXT.slice(0, at) + strays[below(strays.length)] + TEXT.slice(at + below(3));
    assert.equal(!flawIn(text), parses(text), text);
  }
});

it("refuses a name that is given twice, as the first would be lost", () => {
  assert.equal(flawIn('{"a": 1, "a": 2}').start, 9);
});

it("finds as much of a path as the text has", () => {
  const found = (...path) => TEXT.slice(spotIn(TEXT, path).start, spotIn(TEXT, path).end);
  assert.equal(found("one", "1", "two"), '"two"');
  assert.equal(found("one", "2"), "-2.5e3");
  assert.equal(found("three", "missing"), '"three"');
});
