// The console in Debian's Firefox, driven by WebDriver BiDi. Playwright drives only its own build.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import puppeteer from "puppeteer-core";
import { startDaemon } from "../support/daemon.js";
import { callApi } from "./support/stage.js";
import { stageWar } from "./support/war.js";

const PATIENCE_MS = 60000;

/** As much of a stage as it takes to set up a war. */
function apiOf(daemon) {
  const tokens = new Map([["admin", daemon.adminToken]]);
  const api = (user, ...call) => callApi(daemon.url, tokens.get(user), ...call);
  const addUser = async (name) => {
    const user = { name, password: `${name}'s password` };
    if (!tokens.has(name)) tokens.set(name, (await api("admin", "POST", "/users", user)).token);
  };
  return { api, addUser, tokens };
}

describe("the console in Firefox", () => {
  let daemon, browser, page, stage;
  const errors = [];

  const sees = (text) =>
    page.waitForFunction((wanted) => document.body.textContent.includes(wanted), {}, text);
  const press = (name) =>
    page.locator(`::-p-xpath(//button[.="${name}"][not(@aria-disabled)])`).click();
  const open = async (address) => {
    await page.evaluate((hash) => void (location.hash = hash), address);
    await page.waitForSelector(`main[aria-busy="false"][data-address="#${address}"]`);
  };

  before(async () => {
    const launching = puppeteer.launch({
      browser: "firefox",
      executablePath: "/usr/bin/firefox-esr",
      timeout: PATIENCE_MS,
      extraPrefsFirefox: { "network.proxy.type": 0 },
    });
    [daemon, browser] = await Promise.all([startDaemon(), launching]);
    stage = apiOf(daemon);
    await stage.addUser("ann");
    [page] = await browser.pages();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(`${daemon.url}/#/sign-in`);
    await page.locator('input[autocomplete="username"]').fill("ann");
    await page.locator('input[type="password"]').fill("ann's password");
    await press("Sign in");
    await sees("You are in no campaign yet");
  });
  after(() => Promise.all([browser?.close(), daemon?.stop()]));

  it("files, seals and reveals, hears of the roll live, checks it, and keeps its lines", async () => {
    const war = await stageWar(stage, { sealed: true });
    await open(`${war.path}/battles/1/new-attack`);
    for (const unit of ["Iron Horse", "Long Guns"])
      await page.locator(`::-p-xpath(//label[contains(., "${unit}")]//input)`).click();
    await sees("58.3%");
    await press("File the attack");
    await press("Seal");
    await sees("ann has sealed");
    await war.post("dirk", "/battles/1/attacks/1/approve");
    await press("Reveal");
    await sees("ann has sealed and revealed");
    await war.post("dirk", "/battles/1/attacks/1/roll");
    await press("Check this roll");
    await sees("This roll checks out");
    await open(`${war.path}/kept-lines`);
    await sees("The log still holds all that was kept: 4 lines.");
    assert.deepEqual(errors, []);
  });

  it("draws each tab of a campaign within a phone's width", async () => {
    const war = await stageWar(stage);
    await war.roll();
    await page.setViewport({ width: 360, height: 740 });
    const tabs = ["battles/1", "nations/avar", "units", "technologies", "rules", "log", "audit"];
    for (const tab of [...tabs, "council"]) {
      await open(`${war.path}/${tab}`);
      const found = await page.evaluate(() => ({
        drawn: Boolean(document.querySelector(".tabs")),
        fits: document.documentElement.scrollWidth <= innerWidth,
      }));
      assert.deepEqual({ tab, ...found }, { tab, drawn: true, fits: true });
    }
    assert.deepEqual(errors, []);
  });
});
