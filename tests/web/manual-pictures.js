// Plays the manual's first war by the words that it prints, and renews its pictures.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { repositoryPath } from "../support/tool.js";
import {
  answerDialog,
  clipboard,
  fillIn,
  follow,
  press,
  sees,
  takeShown,
} from "./support/hands.js";
import { useStage } from "./support/stage.js";

const WINDOW = { viewport: { width: 1100, height: 800 } };
const WAR = "/campaigns/the-salt-war";

/** Saves the top of the page, down to the foot of `lowest`. */
async function picture(page, name, lowest) {
  await page.evaluate("scrollTo(0, 0)");
  await page.locator("#toasts").evaluate((toasts) => toasts.replaceChildren());
  const { y, height } = await lowest.boundingBox();
  await page.screenshot({
    path: repositoryPath(`api-docs/play/pictures/${name}.png`),
    clip: { x: 0, y: 0, width: WINDOW.viewport.width, height: y + height + 16 },
    fullPage: true,
  });
}

describe("the manual's first war", () => {
  const stage = useStage();

  async function found() {
    await stage.addUser("olga");
    const olga = await stage.visit("olga", "/", WINDOW);
    await follow(olga, "Found a campaign");
    await fillIn(olga, { Name: "The Salt War" });
    await press(olga, "Found the campaign");
    await sees(olga, "Before the first battle");
    await picture(olga, "first-steps", olga.locator(".panel", { has: olga.locator(".steps") }));
    for (const nation of ["Avar", "Brenn"]) {
      await answerDialog(olga, "Add a nation", { Name: nation });
      await olga.getByRole("link", { name: nation }).first().waitFor();
    }
    return olga;
  }

  async function invite(owner, name, toPlay) {
    await answerDialog(owner, "Make an invite link", { "To play": toPlay });
    const page = await stage.visit(null, new URL(await takeShown(owner)).hash.slice(1), WINDOW);
    await fillIn(page, { "User name": name, Password: "a long password" });
    await press(page, "Create an account and join");
    await page.waitForURL((url) => url.hash.startsWith(`#${WAR}`));
    return page;
  }

  async function raise(player, unit) {
    await follow(player, "Raise a unit");
    await fillIn(player, unit);
    await press(player, "Raise the unit");
    await player.getByRole("link", { name: unit.Name }).first().waitFor();
  }

  async function openBattle(player, director) {
    await stage.open(player, WAR);
    await follow(player, "Request a battle");
    await fillIn(player, { Title: "The ford" });
    await player.getByLabel("Nation", { exact: true }).last().selectOption("brenn");
    await press(player, "Request the battle");
    await sees(player, "Waiting for a Battle Director");
    await stage.open(director, "/inbox");
    await press(director, "Accept and direct");
  }

  async function fileAttack(player) {
    await follow(player, "File an attack");
    await player.getByLabel("Tanks").check();
    await player.getByLabel("Guns").check();
    await sees(player, "Exact odds.");
    await picture(player, "attack", player.locator(".panel", { hasText: "Exact odds." }));
    await fillIn(player, { Note: "At dawn the tanks come down to the water." });
    await press(player, "File the attack");
    await sees(player, "Filed by ann");
  }

  it("goes from no campaign to a checked roll and its post", async () => {
    const olga = await found();
    const ann = await invite(olga, "ann", "Avar");
    const bea = await invite(olga, "bea", "Brenn");
    const dirk = await invite(olga, "dirk", "No nation, as for a director");
    await answerDialog(olga, "Designate a director", { "User name": "dirk" });
    await raise(ann, { Name: "Tanks", Class: "Main battle tank", Ready: 12 });
    await raise(bea, { Name: "Guns", Class: "Artillery", Ready: 4 });
    await openBattle(ann, dirk);
    await fileAttack(ann);

    await stage.open(bea, "/inbox");
    await answerDialog(bea, "Answer", { "Your account": "There is fog on the river." });
    await stage.open(dirk, `${WAR}/battles/1`);
    await press(dirk, "Roll");
    await sees(dirk, "How it adds up");
    await picture(dirk, "battle", dirk.locator("article").first());
    await press(dirk, "Copy the post");
    await sees(dirk, "The post is on the clipboard.");
    assert.match(await clipboard(dirk), /There is fog on the river/);
    await press(ann, "Check this roll");
    await sees(ann, "This roll checks out");
  });
});
