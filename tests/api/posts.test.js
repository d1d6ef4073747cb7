// Posts, as real Markdown parsers and a strict reader of BBCode see them. Seeded.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import discord from "discord-markdown-parser";
import MarkdownIt from "markdown-it";
import { startDaemon } from "../support/daemon.js";

const BBCODE = ["nationstates", "nationstates-rmb", "xenforo", "phpbb"];
const SMILEYS = [
  "8)",
  ";)",
  ";D",
  ":)",
  ":D",
  ":P",
  "8-)",
  "???",
  "^-^",
  "O0",
  "o_O",
  "(c)",
  "(TM)",
];
const PIECES = [
  ...SMILEYS,
  ...["a@b.com", "x@1.2.3.4", "mailto:a@b.org", "evil.com", "www.evil.com", "https://evil.com/x"],
  ...["//evil.com", "[a](b)", "<b>", "<@1>", "@everyone", "[/b]", "[/spoiler]", "[url=", "&amp;"],
  ...["**", "*", "_", "||", "|", "~~", "`", "\\", "> ", "# ", "- ", "1. ", "🚀", "大和"],
  ...["\u3000", "\u2003", "\u00a0", "\ufeff", " "],
];
const POST_URL = "https://forum.example/t/a_(b)[c]*d*||e||@everyone?x=1&y=2";

let daemon;
let wars = 0;
let seed = 7;
const tokens = {};

function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}

function hostileText() {
  return `${Array.from({ length: 5 }, () => PIECES[below(PIECES.length)]).join("")}z`;
}

async function send(user, path, body = {}) {
  const response = await fetch(`${daemon.url}/v1${path}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${tokens[user]}` },
    body: JSON.stringify(body),
  });
  assert.ok(response.ok, await response.clone().text());
  return response.json();
}

/** A round of sure hits, with `text()` in every field that a user writes. Gives its battle's path. */
async function battleWrittenIn(text, { attacks = 1, note = text() } = {}) {
  const war = `/campaigns/war-${++wars}`;
  await send("admin", "/campaigns", { id: `war-${wars}`, name: "War", system: "world-story" });
  await send("admin", `${war}/directors`, { user: "dora" });
  for (const id of ["a", "b"]) {
    await send("admin", `${war}/nations`, { id, name: `\u3000${id}${text()}\u2003` });
    const stats = { class: "artillery", ready: 99 };
    await send("admin", `${war}/units`, { id, nation: id, name: `${text()}${id}\u3000`, stats });
  }
  const battle = `${war}/battles/1`;
  await send("dora", `${war}/battles`, { title: `${text()}\u3000`, sides: [["a"], ["b"]] });
  await send("dora", `${battle}/accept`);
  await send("dora", `${battle}/rounds`);
  for (let count = 0; count < attacks; count++) {
    const situation = { modifiers: [{ label: text(), value: -30 }] };
    const shot = { action: "shot", attackers: ["a"], defenders: ["b"], post_url: POST_URL };
    await send("dora", `${battle}/attacks`, { ...shot, situation, note });
  }
  await send("dora", `${battle}/roll`);
  await send("dora", `${battle}/attacks/1/rulings`, { text: note });
  return battle;
}

async function partsOf(path, format, limit = 100000) {
  const parts = [];
  for (let total = 1; parts.length < total;) {
    const query = `format=${format}&limit=${limit}&part=${parts.length + 1}`;
    const response = await fetch(`${daemon.url}/v1${path}/report?${query}`);
    assert.equal(response.status, 200);
    total = Number(response.headers.get("Herald-Parts"));
    parts.push(await response.text());
  }
  return parts;
}

function elementsOf(html) {
  return html.match(/<[a-z]+|<!--/g);
}

function nodeTypes(nodes) {
  return nodes.flatMap(({ type, content }) => [
    ...(["text", "br", "newline", "twemoji", "emoticon"].includes(type) ? [] : [type]),
    ...(Array.isArray(content) ? nodeTypes(content) : []),
  ]);
}

/** The tags of a post, which must nest. */
function tagsOf(post) {
  const tags = [...post.matchAll(/\[(\/?)([a-z]+)(?:=[^\]]*)?\]/gi)];
  const open = [];
  for (const [, closing, name] of tags) {
    if (closing) assert.equal(open.pop(), name, post);
    else open.push(name);
  }
  assert.deepEqual(open, [], post);
  return tags.map(([, closing, name]) => closing + name);
}

const GFM = ["table", "autolink", "strikethrough"].flatMap((name) => ["-e", name]);

/** Each gives the structure that it finds in a post of its format. */
const PARSERS = [
  ["markdown", (input) => elementsOf(execFileSync("cmark-gfm", GFM, { input, encoding: "utf8" }))],
  ["markdown", (post) => elementsOf(new MarkdownIt({ html: true, linkify: true }).render(post))],
  ["discord", (post) => nodeTypes(discord.parse(post, "extended"))],
  ...BBCODE.map((format) => [format, tagsOf]),
];

before(async () => {
  daemon = await startDaemon();
  tokens.admin = daemon.adminToken;
  tokens.dora = (await send("admin", "/users", { name: "dora" })).token;
});
after(() => daemon.stop());

test("hostile text gives a parser the same structure as harmless text", async () => {
  const harmless = await battleWrittenIn(() => "z");
  const battles = [await battleWrittenIn(() => "z", { note: PIECES.join(" ") })];
  while (battles.length < 9) battles.push(await battleWrittenIn(hostileText));
  for (const page of ["", "/rounds/1", "/attacks/1"]) {
    for (const [format, parse] of PARSERS) {
      const [model] = await partsOf(harmless + page, format);
      assert.ok(parse(model).length > 3 && !parse(model).includes("everyone"));
      for (const battle of battles) {
        const [post] = await partsOf(battle + page, format);
        assert.deepEqual(parse(post), parse(model), post);
        assert.equal(
          SMILEYS.find((smiley) => post.includes(smiley)),
          undefined,
          post,
        );
      }
    }
  }
});

test("bold stays whole around wide spaces, and a round links to each player's post", async () => {
  const [post] = await partsOf(`${await battleWrittenIn(() => "z")}/rounds/1`, "markdown");
  const html = execFileSync("cmark-gfm", GFM, { input: post, encoding: "utf8" });
  assert.match(html, /<strong>Round 1: z<\/strong>/);
  const [, href] = /<a href="([^"]*)">post</.exec(html);
  assert.equal(decodeURIComponent(href.replaceAll("&amp;", "&")), POST_URL);
});

/** Its letters and digits, without the markup, numbering and heads that each part repeats. */
function substanceOf(post) {
  return post
    .replace(/^\(Part \d+ of \d+\)/, "")
    .replace(/\[\/?[a-z]+(=[^\]]*)?\]/gi, "")
    .replace(/Dice, by attack|Decisions and changes|How it adds up|Nation|Kind|Losses/g, "")
    .replace(/[^\p{L}\p{N}🚀]/gu, "");
}

test("parts fit their limit, are whole in their markup, and leave nothing out", async () => {
  const note = `${"word ".repeat(200)}${"🚀".repeat(600)}${"*".repeat(600)} the end`;
  const battle = await battleWrittenIn(hostileText, { attacks: 9, note });
  for (const path of [`${battle}/rounds/1`, `${battle}/attacks/1`]) {
    for (const format of [...BBCODE, "markdown", "discord", "text"]) {
      const limit = 500 + below(1500);
      const [whole] = await partsOf(path, format);
      const parts = await partsOf(path, format, limit);
      assert.ok(whole.includes("the end") && parts.length > 2);
      for (const [index, part] of parts.entries()) {
        assert.ok(part.length <= limit, part);
        assert.ok(part.startsWith(`(Part ${index + 1} of ${parts.length})\n\n`), part);
        if (BBCODE.includes(format)) tagsOf(part);
      }
      assert.equal(parts.map(substanceOf).join(""), substanceOf(whole));
    }
  }
});
