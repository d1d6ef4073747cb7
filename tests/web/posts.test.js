// Copying posts, and reading workings and tables, in a browser.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { answerDialog, clipboard, fillIn, press, sees } from "./support/hands.js";
import { useStage } from "./support/stage.js";

describe("posts and workings", () => {
  const stage = useStage({ flags: ["--demo"] });
  const BRIGADE_WAR = "/campaigns/river-war";

  it("offers each part of a post that is longer than the forum takes", async () => {
    const attack = `${BRIGADE_WAR}/battles/1/attacks/1`;
    const page = await stage.visit("director", attack);
    await fillIn(page, { Format: "SMF" });
    await answerDialog(page, "Length of the longest post", { Characters: 600 });
    await press(page, "Copy the post");
    await sees(page, "This post has");
    await press(page, "Copy part 2");
    await sees(page, "Copied.");
    const part = await stage.api(
      "director",
      "GET",
      `${attack}/report?format=phpbb&limit=600&part=2`,
    );
    assert.equal(await clipboard(page), part);
  });

  it("adds up a brigade's fire in men", async () => {
    const page = await stage.visit(null, `${BRIGADE_WAR}/battles/1/attacks/1`);
    const fold = page.locator("details", { hasText: "How it adds up" }).first();
    await fold.evaluate((details) => (details.open = true));
    await sees(page, "×24");
    assert.doesNotMatch(await fold.innerText(), /millionths|,000,000|×0\s/);
  });

  it("shows the tables' thousandths as factors and percentages", async () => {
    const page = await stage.visit(null, `${BRIGADE_WAR}/rules`);
    await page.locator("summary", { hasText: "Fortifications" }).click();
    await sees(page, "×0.67, ×0.5, ×0.4, ×0.33, ×0.29");
    await page.locator("summary", { hasText: "Morale check" }).click();
    await sees(page, "2.5%");
  });
});
