// What the benchmarks share: timing, wrk, memory, and the table of figures.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

export const QUICK = process.argv.includes("--quick");

export const run = promisify(execFile);
export const built = (name) => join(process.env.BUILD, name);
export const numbers = (count) => Array.from({ length: count }, (_, index) => index);
export const median = (figures) => [...figures].sort((a, b) => a - b)[figures.length >> 1];
export const whole = (number) => Math.round(number).toLocaleString("en");
export const percent = (part, all) => `${Math.round((100 * part) / all)}%`;

/** Prints one row, and makes the run fail if its target was missed. */
export function report(work, figure, target, met) {
  console.log(`${met ? "ok  " : "MISS"}  ${work}: ${figure}  [${target}]`);
  if (!met) process.exitCode = 1;
}

export async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function medianOf(times, measure) {
  const figures = [];
  while (figures.length < times) figures.push(await measure());
  return median(figures);
}

/** A figure of /proc/PID/status, such as VmRSS; 0 once the process has ended. */
export function megabytes(pid, field) {
  try {
    return (
      Number(readFileSync(`/proc/${pid}/status`, "utf8").match(`${field}:\\s*(\\d+)`)[1]) / 1024
    );
  } catch {
    return 0;
  }
}

/** The milliseconds of processor time that a process has used, in steps of ten. */
export function processorTime(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15);
  return 10 * (Number(user) + Number(system));
}

/** One core's raw Ed25519 rates: {sign, verify}. */
export async function signatureRates() {
  return JSON.parse((await run(built("tests/bench/bench-signatures"))).stdout);
}

/** Runs wrk on one thread. A refused or lost request spoils the figure, so it is an error. */
export async function wrk(url, { connections, seconds, flags = [], operands = [] }) {
  const { stdout } = await run("wrk", [
    "-t1",
    `-c${connections}`,
    `-d${seconds}s`,
    "--latency",
    ...flags,
    url,
    "--",
    ...operands,
  ]);
  assert.doesNotMatch(stdout, /Non-2xx|Socket errors/);
  const [, p99, unit] = stdout.match(/^ +99% +([\d.]+)(\w+)/m);
  return {
    rate: Number(stdout.match(/Requests\/sec: +([\d.]+)/)[1]),
    p99: p99 * { us: 0.001, ms: 1, s: 1000 }[unit],
  };
}
