// Runs the benchmarks that are named, or all. tests/bench/run starts this.
import { views } from "./console.js";
import { growth } from "./growth.js";
import { odds } from "./odds.js";
import { attacks, idle, reads, streams } from "./serving.js";

const PARTS = { odds, idle, attacks, reads, streams, growth, views };

const named = process.argv.slice(2);
const unknown = named.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
for (const name of named.length ? named : Object.keys(PARTS)) await PARTS[name]();
