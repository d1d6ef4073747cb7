// What the console does for a player who does not trust the server. The lies are told between the
// browser and a real daemon.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { answerDialog, press, sees } from "./support/hands.js";
import { INSECURE_HOST, useStage } from "./support/stage.js";
import { stageWar } from "./support/war.js";

const PROGRAM = process.env.HERALD_PROGRAM ?? "build-test/herald";

/** Has the page see another body than the daemon sent. */
function falsify(page, pattern, change) {
  return page.route(pattern, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: await change(await response.text()) });
  });
}

async function failedChecks(page) {
  await press(page, "Check this roll");
  await sees(page, "This roll fails the check");
  assert.equal(await page.getByText("What this proves").count(), 0);
  return page
    .locator(".findings .bad strong")
    .allInnerTexts()
    .then((names) => names.map((name) => name.trim()));
}

const otherFace = (text) =>
  text.replace(/"faces":\[(\d)/, (_, face) => `"faces":[${(face % 6) + 1}`);

describe("a suspicious player", () => {
  const stage = useStage();

  it("checks a sound roll, and is told that the host could have foreseen it", async () => {
    const war = await stageWar(stage);
    await war.roll();
    await war.roll({
      repeat: 9,
      note: "Côte d’Azur 🚀",
      situation: { modifiers: [{ label: '大和 "\\', value: 1 }] },
    });
    const page = await stage.visit(null, `${war.path}/battles/1/attacks/2`);
    await press(page, "Check this roll");
    for (const text of [
      "This roll checks out",
      "18 dice fall as shown",
      "The host could foresee them",
      (await war.get("")).public_key,
    ])
      await sees(page, text);
  });

  it("is told that the host could have chosen a roll without a nonce", async () => {
    const war = await stageWar(stage);
    await war.roll({ nonce: "" });
    const page = await stage.visit(null, `${war.path}/battles/1/attacks/1`);
    await press(page, "Check this roll");
    await sees(page, "the host could have chosen them");
  });

  it("sees a tampered receipt fail", async () => {
    const war = await stageWar(stage);
    await war.roll();
    const page = await stage.visit(null, `${war.path}/battles/1/attacks/1`);
    await falsify(page, /receipt$/, otherFace);
    assert.deepEqual(await failedChecks(page), ["Signatures.", "This roll.", "Faces."]);
  });

  it("sees the sound receipt of another roll fail", async () => {
    const war = await stageWar(stage);
    await war.roll();
    await war.roll();
    const page = await stage.visit(null, `${war.path}/battles/1/attacks/2`);
    await falsify(page, /receipt$/, () => war.get("/battles/1/attacks/1/receipt"));
    assert.deepEqual(await failedChecks(page), ["This roll."]);
  });

  it("sees a page that shows other dice than were signed fail", async () => {
    const war = await stageWar(stage);
    await war.roll();
    const page = await stage.visit(null);
    await falsify(page, /v1.*attacks\/1$/, otherFace);
    await stage.open(page, `${war.path}/battles/1/attacks/1`);
    assert.deepEqual(await failedChecks(page), ["This roll."]);
  });

  it("is told that nothing was checked without HTTPS, and can still copy the post by hand", async () => {
    const war = await stageWar(stage);
    await war.roll();
    const page = await stage.visit(null, `${war.path}/battles/1/attacks/1`, {
      origin: stage.daemon.url.replace("127.0.0.1", INSECURE_HOST),
    });
    await press(page, "Check this roll");
    await sees(page, /without HTTPS.*Nothing has been checked/);
    await press(page, "Copy the post");
    assert.equal(
      await page.getByRole("textbox", { name: "The post" }).inputValue(),
      await war.get("/battles/1/attacks/1/report?format=nationstates"),
    );
  });

  it("is warned when one of their own lines leaves the log", async () => {
    const war = await stageWar(stage);
    const page = await stage.visit("dirk", `${war.path}/battles/1`);
    await answerDialog(page, "Release");
    await stage.open(page, `${war.path}/kept-lines`);
    await sees(page, "The log still holds all that was kept: 1 line.");
    await falsify(page, /\/log\?actor/, () => JSON.stringify({ items: [], next: null }));
    await page.reload();
    await sees(page, "The log has changed.");
    await sees(page.locator("section", { hasText: "No longer in the log" }), "released battle 1");
  });

  it("saves their lines and the log, which herald verify then finds to agree", async () => {
    const war = await stageWar(stage);
    await war.file();
    const page = await stage.visit("dirk", `${war.path}/battles/1`);
    await answerDialog(page, "Reject", { Reason: "Out of range." });
    const saved = async (view, button) => {
      await stage.open(page, war.path + view);
      const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
      return download.path();
    };
    const [receipts, log] = [
      await saved("/kept-lines", "Save them"),
      await saved("/log", "Download the log"),
    ];
    assert.equal(JSON.parse(readFileSync(receipts, "utf8")).entry.type, "attack.rejected");
    assert.equal(
      JSON.parse(
        execFileSync(PROGRAM, ["verify", log, "--receipt", receipts, "--json"], {
          encoding: "utf8",
        }),
      ).ok,
      true,
    );
  });

  it("is warned when the log holds another nonce than they sent", async () => {
    const war = await stageWar(stage);
    const page = await stage.visit("ann", `${war.path}/battles/1/new-attack`);
    await page.route(/attacks$/, (route) =>
      route.continue({
        postData: JSON.stringify({ ...route.request().postDataJSON(), nonce: "00" }),
      }),
    );
    await page.getByLabel("Iron Horse").check();
    await page.getByLabel("Long Guns").check();
    await press(page, "File the attack");
    await sees(page, "The log has changed.");
    await war.post("dirk", "/battles/1/attacks/1/roll");
    assert.deepEqual(await failedChecks(page), ["Your own lines."]);
  });
});
