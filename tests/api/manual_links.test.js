// Every link in the README and the manual leads to a file, and to a heading if it names one.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, it } from "node:test";
import { repositoryPath } from "../support/tool.js";

const MANUAL = repositoryPath("api-docs");
const CONTENTS = join(MANUAL, "README.md");
const PAGES = readdirSync(MANUAL, { recursive: true })
  .filter((name) => name.endsWith(".md"))
  .map((name) => join(MANUAL, name));

const proseOf = (page) => readFileSync(page, "utf8").replace(/^```.*?^```$/gms, "");

function anchorsOf(page) {
  const headings = [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map((match) => match[1]);
  const anchorOf = (heading) => heading.replace(/[^\w -]/g, "").replaceAll(" ", "-");
  return headings.map((heading) => anchorOf(heading).toLowerCase());
}

function linksOf(page) {
  const links = proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g);
  return [...links].map(([written, path, anchor]) => ({
    where: `${page}: ${written}`,
    file: path ? join(dirname(page), path) : page,
    anchor,
  }));
}

const leadsSomewhere = ({ file, anchor }) =>
  existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));

describe("the manual", () => {
  it("has no broken link", () => {
    const links = [repositoryPath("README.md"), ...PAGES].flatMap(linksOf);
    const broken = links.filter((link) => !leadsSomewhere(link)).map(({ where }) => where);
    assert.deepEqual(broken, []);
  });

  it("lists every page in its contents", () => {
    const listed = [CONTENTS, ...linksOf(CONTENTS).map(({ file }) => file)];
    const unlisted = PAGES.filter((page) => !listed.includes(page));
    assert.deepEqual(unlisted, []);
  });
});
