// The real `herald serve`, on a fresh data directory and a free port.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PROGRAM =
  process.env.HERALD_PROGRAM ?? fileURLToPath(new URL("../../build-test/herald", import.meta.url));
const ANNOUNCEMENT = /^Herald is listening on (\S+)\n/m;

/**
 * Starts a daemon, and resolves once it listens.
 * @param {object} [options]
 * @param {string[]} [options.flags] More for `herald serve`. Rate limits are off unless these set one.
 * @param {boolean} [options.admin] Whether to add the user "admin" first. The demo and the setup
 *   link need a server without users.
 */
export async function startDaemon({ flags = [], admin = !flags.includes("--demo") } = {}) {
  const directory = mkdtempSync(join(tmpdir(), "herald-"));
  const data = join(directory, "data");
  const adminToken = admin
    ? execFileSync(PROGRAM, ["user", "add", "admin", "--admin", "--data", data], {
        encoding: "utf8",
      }).trim()
    : "";

  const unlimited = flags.includes("--rate-limit") ? [] : ["--rate-limit", "0"];
  const child = spawn(PROGRAM, [
    "serve",
    "--data",
    data,
    "--listen",
    "127.0.0.1:0",
    ...unlimited,
    ...flags,
  ]);
  const closed = once(child, "close");
  process.once("exit", () => child.kill("SIGKILL"));

  let stdout = "";
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (text) => (stderr += text));
  /** @type {string} */
  const url = await new Promise((resolve, reject) => {
    child.stdout.setEncoding("utf8").on("data", (text) => {
      stdout += text;
      const announced = ANNOUNCEMENT.exec(stdout);
      if (announced) resolve(announced[1]);
    });
    closed.then(
      ([status]) =>
        reject(new Error(`The daemon ended with ${status} before it listened:\n${stderr}`)),
      reject,
    );
  });

  return {
    url,
    data,
    adminToken,
    get stdout() {
      return stdout;
    },
    /** Fails unless the daemon exits with 0, which under the sanitizers means that it leaked nothing. */
    async stop() {
      child.kill("SIGTERM");
      const [status, signal] = await closed;
      rmSync(directory, { recursive: true });
      assert.equal(status, 0, `The daemon ended with ${status ?? signal}:\n${stderr.slice(-8000)}`);
    },
  };
}
