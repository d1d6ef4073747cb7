// A real daemon and a real browser, for one file of tests.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";
import { startDaemon } from "../../support/daemon.js";

const PATIENCE_MS = Number(process.env.HERALD_PATIENCE ?? 60000);

/** `HERALD_LAG=300` holds up each request and reply by up to so many milliseconds, which brings out races. */
const LAG_MS = Number(process.env.HERALD_LAG ?? 0);

/** All but the first start processes of their own for each window, which slows every test. */
const UNWANTED_FEATURES = [
  "HttpsUpgrades",
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
];

/** A name for the daemon's own address that browsers do not count as secure. */
export const INSECURE_HOST = "herald.test";

/** The headless shell is the same engine without the browser around it, and far quicker to open a page in. */
const FIND_CHROMIUM = "command -v chromium-headless-shell || command -v chromium";

export function launchBrowser() {
  const executablePath = execFileSync("sh", ["-c", FIND_CHROMIUM], { encoding: "utf8" }).trim();
  const args = [
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
    `--disable-features=${UNWANTED_FEATURES}`,
  ];
  return chromium.launch({ executablePath, args });
}

/** Calls the API, and insists that it succeeds. */
export async function callApi(url, token, method, path, body) {
  const sheet = typeof body === "string";
  const headers = {
    "Content-Type": sheet ? "text/csv" : "application/json",
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const response = await fetch(`${url}/v1${path}`, {
    method,
    headers,
    body: sheet ? body : JSON.stringify(body),
  });
  const text = await response.text();
  assert.ok(response.ok, `${method} ${path}: ${text}`);
  return response.headers.get("Content-Type") === "application/json" ? JSON.parse(text) : text;
}

/** Has a browser begin with this user's token. */
export function signIn(context, name, token) {
  return context.addInitScript(
    (session) => location.host && (localStorage["herald:session"] ??= session),
    JSON.stringify({ name, token }),
  );
}

/** Goes to an address of the console, and waits until its view is drawn. */
export async function open(page, origin, address) {
  await page.goto(`${origin}/#${address}`);
  await page.locator(`main[aria-busy="false"][data-address="#${address}"]`).waitFor();
}

/** Runs in the page. */
function lagFetch(mostMs) {
  const { fetch } = window;
  const lag = (value) =>
    new Promise((resume) => setTimeout(resume, Math.random() ** 2 * mostMs, value));
  window.fetch = (...request) =>
    lag()
      .then(() => fetch(...request))
      .then(lag);
}

class Stage {
  tokens = new Map();
  #contexts = [];
  #complaints = [];

  async start(options) {
    [this.daemon, this.browser] = await Promise.all([startDaemon(options), launchBrowser()]);
    this.tokens.set("admin", this.daemon.adminToken);
    for (const [, name, token] of this.daemon.stdout.matchAll(/^ {2}(\S+) +(herald_\w+)$/gm))
      this.tokens.set(name, token);
  }

  api(user, method, path, body) {
    return callApi(this.daemon.url, this.tokens.get(user), method, path, body);
  }

  async addUser(name, password) {
    if (!this.tokens.has(name))
      this.tokens.set(name, (await this.api("admin", "POST", "/users", { name, password })).token);
  }

  /**
   * A browser of its own for `user`, or for someone signed out. Any error in its console fails the test, except
   * for the failed requests whose messages match `expected`. With `clock`, the test may skip ahead by `page.clock`.
   */
  async visit(user, address, { expected, clock, origin = this.daemon.url, ...options } = {}) {
    const context = await this.browser.newContext({
      permissions: ["clipboard-read", "clipboard-write"],
      reducedMotion: "reduce",
      ...options,
    });
    if (user) await signIn(context, user, this.tokens.get(user));
    if (clock) await context.clock.install();
    if (LAG_MS) await context.addInitScript(lagFetch, LAG_MS);
    this.#contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    page.on("pageerror", (error) => this.#complaints.push(error.stack));
    page.on(
      "console",
      (message) =>
        message.type() === "error" &&
        !expected?.test(message.text()) &&
        this.#complaints.push(message.text()),
    );
    if (address) await open(page, origin, address);
    return page;
  }

  open(page, address) {
    return open(page, this.daemon.url, address);
  }

  async clear() {
    const complaints = this.#complaints.splice(0);
    await Promise.all(this.#contexts.splice(0).map((context) => context.close()));
    this.#complaints.length = 0;
    assert.deepEqual(complaints, [], "The browser's console has errors.");
  }
}

/** Call it inside a `describe`. @param {object} [options] For the daemon. */
export function useStage(options) {
  const stage = new Stage();
  before(() => stage.start(options));
  afterEach(() => stage.clear());
  after(() => Promise.all([stage.browser?.close(), stage.daemon?.stop()]));
  return stage;
}
