// The buttons for what the user may do to a battle, as its `verbs` say.
/** @import { Battle, Child, War } from '../lib/types.js' */
import { deadlineField } from "../forms/deadline.js";
import { ask, tell } from "../forms/dialog.js";
import { press, toast } from "../forms/form.js";
import { choiceField, converted, optionsOf } from "../forms/inputs.js";
import { getAll, write } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { count } from "../lib/words.js";
import { senderAsSeen, weightyPress } from "./as-seen.js";
import { deadlineButton } from "./deadline.js";
import { forcesVerbs } from "./forces-verbs.js";
import { playsByOrders } from "./moves.js";
import { linkButton, listRow } from "./parts.js";
import { namedSides, sideName } from "./roster.js";

const MOST_SIDES = 8;

/** @param {War} war @param {Battle} battle @param {() => unknown} done */
async function admitNation(war, battle, done) {
  const nations = (await getAll(`${war.path}/nations`)).filter(
    ({ id }) => !battle.sides.flat().includes(id),
  );
  if (!nations.length) return toast("Every nation is in this battle already.");
  const sides = [
    ...namedSides(battle).map((side) => `With ${sideName(side)}`),
    "A side of its own",
  ].slice(0, MOST_SIDES);
  ask({
    title: "Let a nation join",
    done,
    send: (body) => write("POST", `${war.path}/battles/${battle.id}/nations`, body),
    fields: {
      nation: choiceField("Nation", optionsOf(nations), { blank: "Choose…" }),
      side: converted(
        choiceField(
          "Side",
          sides.map((label, index) => ({ value: String(index), label })),
        ),
        Number,
      ),
    },
  });
}

/**
 * @param {string} path
 * @param {{rolled: number[], rejected: number[], waiting: {attack: number, detail: string}[]}} fates
 */
function tellFates(path, { rolled, rejected, waiting }) {
  const summary = [
    `Rolled ${count(rolled.length, "attack")}.`,
    rejected.length && `${rejected.length} could no longer be made.`,
  ]
    .filter(Boolean)
    .join(" ");
  if (!waiting.length) return toast(summary);
  const rows = waiting.map(({ attack, detail }) =>
    listRow(h("a", { href: `#${path}/attacks/${attack}` }, `Attack ${attack}`), detail),
  );
  tell(`${count(waiting.length, "attack")} must wait`, h("p", "", summary), h("ul", "list", rows));
}

/** @param {string} path @param {Battle} battle @param {() => unknown} done */
export function rollAllButton(path, battle, done) {
  if (!battle.verbs.includes("roll") || !battle.unrolled_count) return null;
  const send = senderAsSeen(path, battle, done);
  const rollAll = async () => {
    const fates = await send("roll");
    await done();
    tellFates(path, fates);
  };
  return weightyPress(battle, `Roll all (${battle.unrolled_count})`, rollAll, "primary");
}

/**
 * A group that keeps deadlines is asked for the next one.
 * @param {string} path @param {Battle} battle @param {() => unknown} done
 */
export function beginRoundButton(path, battle, done) {
  if (!battle.verbs.includes("rounds")) return null;
  const send = senderAsSeen(path, battle, done);
  const round = `round ${battle.round + 1}`;
  const waiting = count(battle.unrolled_count, "attack still waits", "attacks still wait");
  const confirm = () =>
    ask({
      title: `Begin ${round}`,
      intro: battle.unrolled_count
        ? `${waiting}. What is not rolled first moves to ${round}, and is reported there.`
        : undefined,
      fields: { deadline: battle.deadline ? deadlineField("Deadline") : null },
      send: (body) => send("rounds", body),
      done,
    });
  const asks = battle.unrolled_count || battle.deadline;
  return weightyPress(battle, `Begin ${round}`, asks ? confirm : () => send("rounds").then(done));
}

/** @param {War} war @param {Battle} battle @param {() => unknown} done @returns {Child} */
export function battleVerbs(war, battle, done) {
  const path = `${war.path}/battles/${battle.id}`;
  const may = (/** @type {string} */ verb) => battle.verbs.includes(verb);
  const send = senderAsSeen(path, battle, done);
  // Once a round is played by orders, its panel has these.
  const unusedOrders = !playsByOrders(battle) && battle.sides.length > 0;
  const { commit, dismiss, decline, close } = forcesVerbs(war, battle, done);
  const release = () =>
    ask({
      title: "Release this battle",
      intro: "It waits, as it stands, for another Battle Director to take it over.",
      grave: true,
      send: () => send("release"),
      done,
    });
  return [
    may("accept") &&
      weightyPress(battle, "Accept and direct", () => send("accept").then(done), "primary"),
    rollAllButton(path, battle, done),
    may("attacks") &&
      linkButton(
        "File an attack",
        `${war.href}/battles/${battle.id}/new-attack`,
        may("roll") || playsByOrders(battle) ? "" : "primary",
      ),
    unusedOrders && may("orders") && linkButton("Give orders", `#${path}/orders`),
    commit,
    beginRoundButton(path, battle, done),
    unusedOrders && deadlineButton(path, battle, done),
    may("nations") && press("Let a nation join", () => admitNation(war, battle, done), "quiet"),
    dismiss,
    decline,
    may("release") && press("Release", release, "quiet"),
    close,
  ];
}
