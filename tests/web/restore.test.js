// A host goes back to a backup, or changes the key, while browsers remember what they saw.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { startDaemon } from "../support/daemon.js";
import { answerDialog, follow, press, sees } from "./support/hands.js";
import { useStage } from "./support/stage.js";
import { stageWar } from "./support/war.js";

const PROGRAM = process.env.HERALD_PROGRAM ?? "build-test/herald";
const herald = (...words) => execFileSync(PROGRAM, words, { encoding: "utf8" });

/** What a browser complains of while the server is away, and when it is refused its old head. */
const expected = /ERR_|40[49]/;

describe("a browser that outlasts its server", () => {
  const stage = useStage();
  const scratch = mkdtempSync(join(tmpdir(), "herald-"));
  after(() => rmSync(scratch, { recursive: true }));
  let servedFrom;

  function backUp(name) {
    herald("backup", "--data", servedFrom ?? stage.daemon.data, join(scratch, name));
    return join(scratch, name);
  }

  /** Serves a data directory at the same address. */
  async function serve(data, whileStopped = () => {}) {
    const { host } = new URL(stage.daemon.url);
    await stage.daemon.stop();
    whileStopped();
    stage.daemon = await startDaemon({ admin: false, flags: ["--data", data, "--listen", host] });
    servedFrom = data;
  }

  /** Until it has, a browser has no evidence. */
  async function hasKept(page, war) {
    const { head } = await war.get("");
    await page.waitForFunction(
      ([id, mark]) => localStorage[`herald:witnessed:${id}`]?.includes(mark),
      [war.id, head],
    );
  }

  it("warns that a restore has erased a roll, whether it was checked or only seen", async () => {
    const war = await stageWar(stage);
    await war.file();
    const backup = backUp("before-the-roll");
    const address = `${war.path}/battles/1`;
    const watcher = await stage.visit(null, address, { expected });
    const checker = await stage.visit("ann", address, { expected });
    await war.post("dirk", "/battles/1/attacks/1/roll");
    await press(checker, "Check this roll");
    await sees(checker, "This roll checks out");
    await war.post("dirk", "/battles/1/attacks/1/rulings", { text: "It stands." });
    for (const page of [watcher, checker]) await hasKept(page, war);
    await stage.open(checker, "/sandbox");

    await serve(backup);
    await sees(watcher, "The log has changed.");
    await sees(watcher, "It lapsed when the campaign was restored");
    assert.equal(await watcher.getByText("rolled by dirk").count(), 0);
    await war.roll({ note: "After the restore." });
    await sees(watcher, "After the restore.");
    await watcher.locator(".live.on").waitFor();

    await stage.open(checker, address);
    await follow(checker, "See the evidence");
    const evidence = checker.locator("section", { hasText: "No longer in the log" });
    await sees(evidence, "rolled attack 1 in battle 1");
    assert.equal(await checker.getByText("still holds all").count(), 0);
    await answerDialog(checker, "Forget these lines");
    await sees(checker, "The log still holds all that was kept");
    assert.equal(await checker.locator("#alarms").innerText(), "");
  });

  it("raises no alarm over a restore that erased nothing", async () => {
    const war = await stageWar(stage);
    await war.roll();
    const page = await stage.visit(null, `${war.path}/log`, { expected });
    await hasKept(page, war);
    await serve(backUp("up-to-date"));
    await sees(page, "restored the campaign from a backup");
    await hasKept(page, war);
    assert.equal(await page.locator("#alarms").innerText(), "");
  });

  it("follows a rotation of the key that falls between a filing and its roll", async () => {
    await serve(backUp("to-rotate"));
    const war = await stageWar(stage);
    await war.file();
    const { public_key: old } = await war.get("");
    const page = await stage.visit(null, `${war.path}/battles/1`, { expected });
    await hasKept(page, war);
    await serve(servedFrom, () => herald("key", "rotate", "--data", servedFrom));
    await war.post("dirk", "/battles/1/attacks/1/roll");
    await press(page, "Check this roll");
    const { public_key: next } = await war.get("");
    assert.notEqual(next, old);
    for (const text of ["This roll checks out", old, next]) await sees(page, text);
    assert.equal(await page.locator("#alarms").innerText(), "");
  });

  it("warns of a new key that the old one did not announce", async () => {
    const war = await stageWar(stage);
    await war.roll();
    const page = await stage.visit(null, `${war.path}/battles/1`, { expected });
    await hasKept(page, war);
    const [log, data] = [join(scratch, "war.jsonl"), join(scratch, "imitation")];
    writeFileSync(log, await war.get("/log.jsonl"));
    herald("user", "add", "nina", "--data", data);
    herald("import", log, "--data", data, "--owner", "nina");
    await serve(data);

    await sees(page, "The key has changed.");
    await press(page, "Check this roll");
    await sees(page.locator(".findings .bad"), "The key.");
    await follow(page, "See the evidence");
    await answerDialog(page, "Accept the new key");
    await page.locator("#alarms:empty").waitFor({ state: "attached" });
  });
});
