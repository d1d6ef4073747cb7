// Getting in and out of the console.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  answerDialog,
  fillIn,
  follow,
  loseReply,
  press,
  sees,
  seesHeading,
  send,
  takeShown,
} from "./support/hands.js";
import { useStage } from "./support/stage.js";
import { stageWar } from "./support/war.js";

describe("a user", () => {
  const stage = useStage();

  async function signIn(page, name, password) {
    await fillIn(page, { "User name": name, Password: password });
    await press(page, "Sign in");
  }

  it("signs in by keyboard alone, and comes back to the page that they asked for", async () => {
    await stage.addUser("kim", "first password");
    const page = await stage.visit(null);
    await page.goto(`${stage.daemon.url}/#/inbox`);
    await page.locator("main:focus h1", { hasText: "Sign in" }).waitFor();
    await page.keyboard.press("Tab");
    await page.keyboard.type("kim");
    await page.keyboard.press("Tab");
    await page.keyboard.type("first password\n");
    await sees(page, "Nothing waits for you");
  });

  it("changes their password, signs out, and gets in only with the new one", async () => {
    await stage.addUser("lee", "first password");
    const page = await stage.visit("lee", "/account", { expected: /401/ });
    await answerDialog(page, "Change password", {
      "Current password": "first password",
      "New password": "second password",
    });
    await sees(page, "Your password is set.");
    await press(page, "Sign out");
    await seesHeading(page, "A true record of your wars");
    await assert.rejects(stage.api("lee", "GET", "/me"));
    await follow(page, "Sign in");
    await signIn(page, "lee", "first password");
    await sees(page, "The name or the password is wrong.");
    await signIn(page, "lee", "second password");
    await seesHeading(page, "Yours");
  });

  it("resets a password by a link from the admin", async () => {
    await stage.addUser("max");
    const admin = await stage.visit("admin", "/account");
    await press(admin, "Reset link for max");
    const page = await stage.visit(null, new URL(await takeShown(admin)).hash.slice(1));
    await fillIn(page, { "New password": "a fresh password" });
    await press(page, "Set it and sign in");
    await seesHeading(page, "Yours");
    assert.equal(
      (await stage.api(null, "POST", "/sessions", { name: "max", password: "a fresh password" }))
        .name,
      "max",
    );
  });

  it("signs in with a token, which still works after they sign out", async () => {
    const page = await stage.visit(null, "/sign-in");
    await page.getByText("I have a token instead").click();
    await fillIn(page, { Token: stage.tokens.get("admin") });
    await press(page, "Use the token");
    await follow(page, "admin");
    await press(page, "Sign out");
    await seesHeading(page, "A true record of your wars");
    assert.equal((await stage.api("admin", "GET", "/me")).name, "admin");
  });

  it("accepts an invite with the account that they have", async () => {
    const war = await stageWar(stage, { battle: "none", visibility: "private" });
    await stage.addUser("noor");
    const page = await stage.visit(
      "noor",
      `/join/${(await war.post("olga", "/invites", { nation: "avar" })).code}`,
    );
    await press(page, "Join as noor");
    await sees(page, "Played by ann and noor");
  });

  it("is added by the admin with no token, and their link shows its form only once", async () => {
    const admin = await stage.visit("admin", "/account");
    const added = admin.waitForResponse((reply) => reply.request().method() === "POST");
    await answerDialog(admin, "Add a user", { "User name": "pat" });
    assert.ok(!(await (await added).json()).token);
    const link = new URL(await takeShown(admin)).hash.slice(1);
    const page = await stage.visit(null, link, { expected: /ERR_FAILED|403/ });
    await fillIn(page, { "New password": "a fresh password" });
    await loseReply(page, /password-resets$/);
    await press(page, "Set it and sign in");
    await sees(page, "Herald did not answer.");
    await press(page, "Set it and sign in");
    await seesHeading(page, "Yours");
    for (const spent of [link, "/setup/0123"]) {
      await stage.open(page, spent);
      await seesHeading(page, "This link could not be used");
      assert.equal(await page.locator("form").count(), 0);
    }
  });

  it("joins, and changes their password, although the first reply to each is lost", async () => {
    const war = await stageWar(stage, { battle: "none" });
    const { code } = await war.post("olga", "/invites", { nation: "avar" });
    const page = await stage.visit(null, `/join/${code}`, { expected: /ERR_FAILED|403/ });
    await fillIn(page, { "User name": "quin", Password: "first password" });
    await loseReply(page, /users$/);
    await press(page, "Create an account and join");
    await sees(page, "Herald did not answer.");
    await press(page, "Create an account and join");
    await sees(page, "Played by ann and quin");

    await follow(page, "quin");
    await press(page, "Change password");
    await fillIn(page, { "Current password": "first password", "New password": "second password" });
    await loseReply(page, /password$/);
    await press(page, "Change password");
    await sees(page, "Herald did not answer.");
    await send(page);
    await sees(page, "Your password is set.");
  });

  it("can still read what is public after their session has ended", async () => {
    const war = await stageWar(stage, { battle: "none" });
    stage.tokens.set("gone", `herald_${"0".repeat(64)}`);
    const page = await stage.visit("gone", war.path, { expected: /401/ });
    await seesHeading(page, "The state of the war");
    await page.getByRole("link", { name: "Sign in" }).waitFor();
  });
});
