// What must hold of every view: hostile names stay text, it fits a phone, and axe finds nothing serious.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import axe from "axe-core";
import { startDaemon } from "../support/daemon.js";
import { press, sees } from "./support/hands.js";
import { WEB, importFromConsole, sourceOf } from "./support/source.js";
import { useStage } from "./support/stage.js";
import { stageWar } from "./support/war.js";

const MARKUP = '<img src=x onerror=alert(1)><b id="planted">';
const hostile = (plain) => `${MARKUP}${plain}${"W".repeat(50)}`;

/** Runs in the page. */
async function inspect() {
  const { violations } = await window.axe.run(document, { resultTypes: ["violations"] });
  return {
    serious: violations
      .filter(({ impact }) => ["serious", "critical"].includes(impact))
      .map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    planted: document.querySelectorAll('#planted, img[src="x"]').length,
    overflow: Math.max(0, document.documentElement.scrollWidth - innerWidth),
    headings: document.querySelectorAll("h1").length,
  };
}

describe("every view", () => {
  const stage = useStage();
  let war;
  let addresses;

  before(async () => {
    war = await stageWar(stage, { name: hostile });
    await war.post("olga", "/members", { user: "dirk", owner: true });
    await war.post("ann", "/technologies", { id: "radar", name: hostile("Radar") });
    await war.post("dirk", "/nations/avar/technologies", { technology: "radar" });
    await war.post("dirk", "/battles/1/rounds");
    const order = {
      note: hostile("Note"),
      post_url: 'https://forum.example/"><b',
      situation: { modifiers: [{ label: hostile("Smoke"), value: -9 }] },
    };
    await war.roll(order);
    await war.post("dirk", "/battles/1/attacks/1/rulings", { text: hostile("Ruling") });
    await war.file(order);
    await war.post("bea", "/battles/1/attacks/2/answer", { note: hostile("Answer") });
    const { code } = await war.post("olga", "/invites", { nation: "avar" });
    await war.post("ann", "/secrets", { nation: "avar", text: hostile("Plan") });
    await war.post("dirk", "/rolls", { formula: "2d6", purpose: hostile("Weather") });
    const within = [
      "",
      "/battles",
      "/new-battle",
      "/battles/1",
      "/battles/1/new-attack",
      "/battles/1/orders",
      "/battles/1/review",
      "/battles/1/attacks/1",
      "/nations",
      "/nations/avar",
      "/nations/avar/new-unit",
      "/nations/avar/sheet",
      "/sheets/nations",
      "/nations/avar/new-action",
      "/turns",
      "/turns/1",
      "/units",
      "/units/tanks",
      "/technologies",
      "/rules",
      "/house-rules",
      "/ruleset",
      "/rolls",
      "/secrets",
      "/log",
      "/log/3",
      "/kept-lines",
      "/audit",
      "/council",
    ];
    addresses = [
      "/",
      "/sign-in",
      "/setup/code",
      `/join/${code}`,
      "/reset/code",
      "/account",
      "/inbox",
      "/new-campaign",
      "/sandbox",
      "/sandbox/custom",
      "/dice",
      "/discord/code",
      ...within.map((rest) => war.path + rest),
    ];
  });

  async function assertSound(page, where) {
    assert.deepEqual(
      { where, ...(await page.evaluate(inspect)) },
      { where, serious: [], planted: 0, overflow: 0, headings: 1 },
    );
  }

  async function tour(options, stops) {
    const page = await stage.visit("dirk", "/sign-in", options);
    await page.evaluate(axe.source);
    for (const address of stops) {
      await stage.open(page, address);
      await assertSound(page, address);
    }
    return page;
  }

  it("is on the tour", async () => {
    const { findRoute } = await importFromConsole("shell/routes.js");
    assert.deepEqual(
      [...new Set(addresses.map((address) => `${findRoute(address).route.view}.js`))].sort(),
      readdirSync(new URL("views", WEB)).sort(),
    );
  });

  // The made-up setup and reset links are refused.
  it("is sound at 360 px, in the light", () =>
    tour(
      { viewport: { width: 360, height: 740 }, colorScheme: "light", expected: /403/ },
      addresses,
    ));

  it("is sound on a desktop, in the dark, with its odds, a check and a dialog open", async () => {
    const page = await tour({ colorScheme: "dark" }, [
      "/",
      "/inbox",
      "/sandbox",
      ...["", "/audit", "/council", "/battles/1"].map((rest) => war.path + rest),
    ]);
    // Odds are asked for only once they are near the screen.
    await page.getByRole("article", { name: "Attack 2" }).scrollIntoViewIfNeeded();
    await sees(page, "Exact odds.");
    await press(page, "Check this roll");
    for (const text of [
      "This roll checks out",
      ...["Note", "Ruling", "Answer", "Smoke", "Avar"].map(hostile),
    ])
      await sees(page, text);
    await assertSound(page, "the check");
    await press(page, "Amend");
    await page.getByRole("dialog").waitFor();
    await assertSound(page, "the dialog");
  });

  it("comes with a policy under which the browser refuses markup", async () => {
    const page = await stage.visit(null, "/sign-in", { expected: /TrustedHTML/ });
    await assert.rejects(
      page.evaluate(() => void (document.body.innerHTML = "<b>x</b>")),
      /TrustedHTML/,
    );
    const { headers } = await fetch(stage.daemon.url);
    assert.match(
      headers.get("Content-Security-Policy"),
      /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
    );
    assert.equal(headers.get("Referrer-Policy"), "no-referrer");
  });

  it("loads under 200 KB from cold, all from the daemon, even at a battle", async () => {
    const page = await stage.visit(null, `${war.path}/battles/1`);
    const loaded = await page.evaluate(() =>
      performance
        .getEntries()
        .filter((entry) => entry.transferSize)
        .map((entry) => [entry.name, entry.transferSize]),
    );
    assert.deepEqual(
      loaded.filter(([url]) => !url.startsWith(stage.daemon.url)),
      [],
    );
    const bytes = loaded.reduce((total, [, size]) => total + size, 0);
    assert.ok(bytes > 50000 && bytes < 200000, `${bytes} bytes`);
  });

  it("names no rule system", async () => {
    const names = (await stage.api(null, "GET", "/systems")).items.map(({ id }) =>
      id.replace("-", "."),
    );
    const files = readdirSync(WEB, { recursive: true }).filter((name) => name.includes("."));
    assert.deepEqual(
      files.filter((name) => new RegExp(names.join("|"), "i").test(sourceOf(name))),
      [],
    );
  });
});

describe("the console's files", () => {
  let daemon;
  before(async () => (daemon = await startDaemon({ flags: ["--rate-limit", "1"], admin: false })));
  after(() => daemon?.stop());

  it("are compressed for a client that takes gzip, and for no other", async () => {
    const found = [];
    for (const codings of ["gzip, br", "identity", "gzip;q=0"]) {
      const response = await fetch(`${daemon.url}/console/shell/main.js`, {
        headers: { "Accept-Encoding": codings },
      });
      assert.equal(await response.text(), sourceOf("shell/main.js"));
      assert.equal(response.headers.get("Vary"), "Accept-Encoding");
      found.push(response.headers.get("Content-Encoding"));
    }
    assert.deepEqual(found, ["gzip", null, null]);
  });

  it("are outside the rate limit, and no others are served", async () => {
    const statuses = [];
    for (const path of [
      "",
      "console/shell/main.js",
      "console/styles/base.css",
      "console/shell/icon.svg",
      "console/..%2F../CMakeLists.txt",
    ]) {
      const response = await fetch(`${daemon.url}/${path}`);
      statuses.push(`${response.status} ${response.headers.get("Content-Type").split(";")[0]}`);
    }
    assert.deepEqual(statuses, [
      "200 text/html",
      "200 text/javascript",
      "200 text/css",
      "200 image/svg+xml",
      "404 application/problem+json",
    ]);
  });
});
