// The console as a group meets it: under a path of a real proxy, over HTTPS and HTTP/2.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { clipboard, fillIn, press, sees, seesHeading } from "./support/hands.js";
import { freePort, startProxy } from "./support/proxy.js";
import { INSECURE_HOST, useStage } from "./support/stage.js";
import { stageWar } from "./support/war.js";

const port = await freePort();
/** Without HTTPS, a browser would give this host no cryptography and no clipboard. */
const origin = `https://${INSECURE_HOST}:${port}/herald`;
const behindProxy = { origin, ignoreHTTPSErrors: true };

describe("the console behind an HTTPS proxy", () => {
  const stage = useStage({ flags: ["--public-url", origin, "--trusted-proxies", "127.0.0.1"] });
  let stopProxy;
  before(async () => (stopProxy = await startProxy(port, stage.daemon.url)));
  after(() => stopProxy?.());

  it("seals, hears of the roll live, checks it, and copies a post that links to the proxy", async () => {
    const war = await stageWar(stage, { sealed: true });
    const attack = "/battles/1/attacks/1";
    await war.file();
    const page = await stage.visit("ann", war.path + attack, behindProxy);
    await press(page, "Seal");
    await sees(page, "ann has sealed");
    await war.post("dirk", `${attack}/approve`);
    await press(page, "Reveal");
    await sees(page, "ann has sealed and revealed");

    // Nobody signed in here, so nothing is polled: only the stream can bring the roll.
    const spectator = await stage.visit(null, war.path + attack, behindProxy);
    await war.post("dirk", `${attack}/roll`);
    await press(spectator, "Check this roll");
    await sees(spectator, "This roll checks out");
    await press(spectator, "Copy the post");
    await sees(spectator, "on the clipboard");
    assert.ok((await clipboard(spectator)).includes(`${origin}/#${war.path}${attack}`));
  });

  it("lets a newcomer in by an invite link", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const { url } = await war.post("olga", "/invites", { nation: "avar" });
    const page = await stage.visit(null, null, behindProxy);
    await page.goto(url);
    await fillIn(page, { "User name": "cora", Password: "a long password" });
    await press(page, "Create an account and join");
    await seesHeading(page, "Avar");
    assert.equal(page.url(), `${origin}/#${war.path}/nations/avar`);
  });
});
