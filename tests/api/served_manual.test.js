// The manual as the daemon serves it, and the console's links into it.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { startDaemon } from "../support/daemon.js";
import { importFromConsole, sourceOf, WEB } from "../web/support/source.js";

const { HELP } = await importFromConsole("shell/routes.js");

const MANUAL = new URL("../../api-docs/", import.meta.url);
/** Addresses are resolved as they are behind a proxy, so one that leaves its path is dead. */
const PUBLIC = "https://example.org/war/";

function filesIn(folder, extension) {
  return readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(extension));
}

function captures(text, pattern) {
  return [...text.matchAll(pattern)].map((match) => match[1]);
}

describe("the served manual", () => {
  let daemon;

  const get = (path) => fetch(`${daemon.url}/${path}`, { redirect: "manual" });

  async function leadsSomewhere(link, from) {
    if (/^[a-z]+:/.test(link)) return true;
    const [address, anchor] = new URL(link, PUBLIC + from).href.split("#");
    if (!address.startsWith(PUBLIC)) return false;
    const response = await get(address.slice(PUBLIC.length));
    const text = await response.text();
    return response.ok && (!anchor || text.includes(` id="${anchor}"`));
  }

  async function deadAmong(links, from) {
    const dead = [];
    for (const link of new Set(links))
      if (!(await leadsSomewhere(link, from))) dead.push(`${from} → ${link}`);
    return dead;
  }

  before(async () => (daemon = await startDaemon({ admin: false })));
  after(() => daemon.stop());

  it("has every page, and each link, picture and anchor leads somewhere", async () => {
    const pages = filesIn(MANUAL, ".md").map((name) => `manual/${name.replace(/md$/, "html")}`);
    const dead = [];
    for (const page of ["manual/", ...pages]) {
      const html = await (await get(page)).text();
      assert.match(html, /<h1 id=/, page);
      assert.doesNotMatch(html, /raw HTML omitted/, page);
      dead.push(...(await deadAmong(captures(html, / (?:href|src)="([^"]*)"/g), page)));
    }
    assert.deepEqual(dead, []);
  });

  it("has what each of the console's help links names", async () => {
    const inPlace = filesIn(WEB, ".js").flatMap((name) =>
      captures(sourceOf(name), /helpLink\(\s*"([^"]*)"/g),
    );
    assert.ok(inPlace.includes("play/trust.html#what-a-roll-proves"));
    const links = [...inPlace, ...Object.values(HELP)];
    assert.deepEqual(await deadAmong(links, "manual/"), []);
  });

  it("says where a file of the source is, in place of a link to it", async () => {
    const html = await (await get("manual/reference/log-format.html")).text();
    assert.ok(html.includes("(in Herald’s source, at <code>schema/log/v1</code>)"));
  });

  it("comes under the console's policy", async () => {
    const policyOf = async (path) => (await get(path)).headers.get("Content-Security-Policy");
    assert.match(await policyOf("manual/"), /^default-src 'none'/);
    assert.equal(await policyOf("manual/play/dice.html"), await policyOf(""));
  });

  it("adds a missing slash, and serves nothing but its own files", async () => {
    const { status, headers } = await get("manual");
    assert.deepEqual([status, headers.get("Location")], [308, "manual/"]);
    for (const path of ["manual/play", "manual/play/none.html", "manual/..%2FCMakeLists.txt"])
      assert.equal((await get(path)).status, 404, path);
  });
});
