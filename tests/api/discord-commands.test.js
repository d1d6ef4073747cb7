// Slash commands, buttons and forms: answered at once, and then all deferred.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { SHOT, useGuild } from "../support/discord/guild.js";
import { command, press, submit, typing } from "../support/discord/payloads.js";
import { textOf } from "../support/discord/stand-in.js";

const ATTACK = { attacker: "north tanks", target: "south-tanks" };
const ELSEWHERE = { channel: "5" };

for (const deferAfter of ["2500", "0"]) {
  describe(`commands that are deferred after ${deferAfter} ms`, () => {
    const guild = useGuild(["--discord-defer-ms", deferAfter]);
    const send = (payload) => guild.discord.send(payload);

    /** Gives what the asker alone is told. */
    async function refusal(payload) {
      const answer = await send(payload);
      if (answer.isPrivate) return answer.text;
      assert.match(answer.text, /^That was not done/);
      const apart = await guild.discord.next(payload.token);
      assert.equal(apart.flags, 64);
      return textOf(apart);
    }

    it("let anyone roll unofficially, and see odds", async () => {
      const stranger = { id: "77", name: "stranger", channel: "5" };
      const roll = await send(command(stranger, "roll", { formula: "1d1+4" }));
      assert.match(roll.text, /\*\*5\*\*[^]*unofficial/);
      assert.equal(roll.isPrivate, false);
      if (deferAfter === "0") assert.ok(roll.deferred);
      const odds = await send(command(stranger, "odds", { formula: "2d6" }));
      assert.match(
        odds.text,
        /From 2 to 12, and 7 on average[^]*7:\*\* 16.7%; this or more, 58.3%/,
      );
      assert.match(
        (await send(command(stranger, "odds", { formula: "6 / (d4 - 1)" }))).text,
        /fault 25.0%[^]*From 2 to 6, and 3.6+7 on average[^]*2:\*\* 25.0%; this or more, 75.0%/,
      );
      assert.match(await refusal(command(stranger, "roll", { formula: "9999999d6" })), /dice/);
      assert.match(await refusal(command(stranger, "inbox")), /Type \/link first/);
      assert.match(await refusal(command(stranger, "nothing")), /does not know that command/);
    });

    it("make only a director's roll in the channel official, and keep a secret one private", async () => {
      const war = await guild.war();
      const formula = "1d1+76";
      for (const asker of [war.as("nora"), war.as("dora", ELSEWHERE), war.as("stranger")])
        assert.match((await send(command(asker, "roll", { formula }))).text, /unofficial/);
      assert.equal(await war.count("roll.made"), 0);

      const open = await war.type("dora", "roll", { formula, purpose: "Weather" });
      assert.match(open.text, /Official roll by dora: Weather\n\*\*77/);
      const secret = await war.type("dora", "roll", { formula, purpose: "Spies", secret: true });
      assert.match(secret.text, /Official roll by dora: Spies\n\*\*77/);
      assert.deepEqual([open.isPrivate, secret.isPrivate], [false, true]);
      assert.deepEqual([await war.count("roll.made"), await war.count("roll.hidden")], [1, 1]);
    });

    it("post an attack with its odds, and roll it once, for its director alone", async () => {
      const war = await guild.war();
      const { message, text } = await war.type("nora", "attack", {
        ...ATTACK,
        repeat: 20,
        situation: "-1 smoke",
      });
      assert.match(text, /North Tanks \(North\) against South Tanks[^]*smoke[^]*Odds:.*%/);
      assert.deepEqual(message.allowed_mentions.users, [guild.ids.dora]);
      for (const user of ["nora", "olga"])
        assert.match(await refusal(press(war.as(user), message, "Roll attack 1")), /director/i);
      assert.equal(await war.count("attack.rolled"), 0);

      const presses = [1, 2, 3].map(() => send(press(war.as("dora"), message, "Roll attack 1")));
      const [first, ...others] = await Promise.all(presses);
      assert.ok(first.edits);
      assert.deepEqual(first.message.components, []);
      assert.match(first.message.embeds[0].description, /^- \W*South Tanks/);
      for (const other of others) assert.equal(other.text, first.text);
      assert.equal(await war.count("attack.rolled"), 1);
    });

    it("give the average losses of an attack that has only one outcome", async () => {
      const war = await guild.war();
      const ruleset = `ruleset "Raids"
        based on world-story
        action raid: 1 attacker, 1 defender
          defender.ready -= d6`;
      await guild.ok("olga", "PUT", `/campaigns/${war.id}/rules`, { ruleset, reason: "Raids." });
      const { text } = await war.type("nora", "attack", { ...ATTACK, action: "raid" });
      assert.deepEqual(text.match(/.*on average.*/g), [
        "- **South Tanks** is left with ready 95.5, on average.",
      ]);
    });

    it("reject an attack with its director's reason", async () => {
      const war = await guild.war();
      const { message } = await war.type("nora", "attack", ATTACK);
      assert.match(await refusal(press(war.as("sam"), message, "Reject attack 1")), /director/);
      const form = (await send(press(war.as("dora"), message, "Reject attack 1"))).message;
      assert.match(await refusal(submit(war.as("sam"), form, "No.", message)), /director/i);
      const { text, edits } = await send(submit(war.as("dora"), form, "Out of range.", message));
      assert.match(text, /rejected by dora.*Out of range/);
      assert.ok(edits);
    });

    it("refuse what the API would, and file nothing", async () => {
      const war = await guild.war();
      assert.match(await refusal(command(war.as("sam"), "attack", ATTACK)), /North/);
      assert.match(
        await refusal(command(war.as("nora"), "attack", { ...ATTACK, target: "Ghosts" })),
        /Ghosts/,
      );
      assert.match(
        await refusal(command(war.as("nora"), "status", { campaign: "../me?x=%" })),
        /no such/,
      );
      assert.equal(await war.count("attack.filed"), 0);
    });

    it("take open and secret orders in a form, naming each bad line", async () => {
      const war = await guild.war();
      const form = (await war.type("nora", "orders")).message;
      const post = "At dawn.\nNorth Tanks -> South Tanks: x2\nNorth Tanks -> South Tanks";
      assert.match(
        await refusal(submit(war.as("nora"), form, `${post}\nNobody -> South Tanks`)),
        /^[^\n]*Line 4:[^\n]*$/,
      );
      const open = await send(submit(war.as("nora"), form, post));
      assert.match(open.text, /Attack 1:.*2 times[^]*Attack 2:/);
      assert.ok(!(await send(press(war.as("dora"), open.message, "Roll attack 2"))).edits);
      assert.equal((await war.get("/battles/1/attacks/2")).status, "rolled");

      const secretForm = (await war.type("sam", "orders", { secret: true })).message;
      const secret = await send(submit(war.as("sam"), secretForm, "South Tanks -> North Tanks"));
      assert.ok(secret.isPrivate);
      assert.deepEqual([await war.count("orders.hidden"), await war.count("attack.filed")], [1, 2]);
    });

    it("answer about a private campaign openly only in its own channel, and never to outsiders", async () => {
      const war = await guild.war({ visibility: "private" });
      const named = { campaign: war.id };
      assert.equal((await war.type("nora", "status")).isPrivate, false);
      const thread = war.as("nora", { channel: "6", parent: war.channel });
      assert.equal((await send(command(thread, "status"))).isPrivate, false);

      const away = await send(
        command(war.as("nora", ELSEWHERE), "attack", { ...ATTACK, ...named }),
      );
      assert.ok(away.isPrivate);
      const shown = { ...away.message, flags: 0 };
      assert.ok((await send(press(war.as("dora", ELSEWHERE), shown, "Roll attack 1"))).isPrivate);

      const outsider = war.as("eve", ELSEWHERE);
      assert.deepEqual(
        await refusal(command(outsider, "status", named)),
        await refusal(command(outsider, "status", { campaign: "none" })),
      );
      assert.doesNotMatch(await refusal(command(war.as("eve"), "status")), /Lake|Ford/);
      for (const option of ["battle", "target", "action", "campaign"]) {
        const { message } = await send(typing(war.as("eve"), "attack", { [option]: "" }));
        assert.deepEqual(message.choices, []);
      }
    });

    it("suggest one's own units, the enemy's, battles and actions, within Discord's limits", async () => {
      const war = await guild.war({ tanks: "大和".repeat(40) });
      const values = async (options) =>
        (await send(typing(war.as("nora"), "attack", options))).message.choices.map(
          ({ value }) => value,
        );
      assert.deepEqual(await values({ attacker: "" }), ["north-tanks"]);
      assert.deepEqual(await values({ target: "SOUTH 大" }), ["south-tanks"]);
      assert.deepEqual(await values({ target: "zz" }), []);
      assert.deepEqual(await values({ battle: "ford" }), [1]);
      assert.deepEqual(await values({ action: "sho" }), ["shot"]);
      assert.deepEqual(await values({ action: "dice" }), []);
    });

    it("show who is waited for, and what waits", async () => {
      const war = await guild.war();
      await war.post("dora", "/battles/1/rounds", { deadline: "2090-03-01T18:30:00Z" });
      await war.post("nora", "/battles/1/pass", { nation: "north" });
      assert.match(
        (await war.type("stranger", "status")).text,
        /2090-03-01 at 18:30 UTC[^]*Waiting for:\*\* South\./,
      );
      await guild.addUser("ivy");
      await war.post("olga", "/directors", { user: "ivy" });
      await war.post("dora", "/battles/1/release");
      await war.post("ivy", "/battles/1/accept");
      await war.post("sam", "/battles/1/attacks", {
        ...SHOT,
        attackers: SHOT.defenders,
        defenders: SHOT.attackers,
      });
      const inbox = await war.type("ivy", "inbox");
      assert.match(inbox.text, /Roll or reject\*\* attack 1 by sam in The Ford/);
      assert.ok(inbox.isPrivate);
      const rolled = await send(press(war.as("ivy"), inbox.message, "Roll attack 1"));
      assert.deepEqual([rolled.edits, rolled.isPrivate], [false, false]);
    });

    it("say that a nation is ready", async () => {
      const war = await guild.war();
      assert.match(
        (await war.type("nora", "ready")).text,
        /North is ready[^]*Waiting for:\*\* South\./,
      );
      assert.match(
        await refusal(command(war.as("nora"), "ready", { nation: "south" })),
        /South|south/,
      );
      assert.deepEqual((await war.get("/turns/current")).ready, ["north"]);
    });

    it("keep users' text plain, and a long result within the limits", async () => {
      const war = await guild.war({ tanks: `@everyone <@1> ${"*".repeat(70)}` });
      const note = "@here ||x|| ".repeat(300);
      const filed = await war.type("nora", "attack", {
        attacker: "north-tanks",
        target: "south-tanks",
        repeat: 12,
        note,
      });
      const rolled = await send(press(war.as("dora"), filed.message, "Roll attack 1"));
      for (const { message } of [filed, rolled])
        assert.doesNotMatch(JSON.stringify(message.embeds), /@everyone|@here|<@1>/);
    });
  });
}
