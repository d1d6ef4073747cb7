// Runs the benchmarks that are named, or all. tests/bench/run starts this.
import { views } from "./console.js";
import { growth, verify } from "./growth.js";
import { odds } from "./odds.js";
import { orders } from "./orders.js";
import { scale } from "./scale.js";
import { attacks, idle, reads, streams } from "./serving.js";
import { stalls } from "./stalls.js";
import { turns } from "./turns.js";

const PARTS = {
  odds,
  orders,
  idle,
  attacks,
  verify,
  reads,
  streams,
  stalls,
  scale,
  turns,
  growth,
  views,
};

const named = process.argv.slice(2).filter((word) => word !== "--quick");
const unknown = named.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
for (const name of named.length ? named : Object.keys(PARTS)) await PARTS[name]();
