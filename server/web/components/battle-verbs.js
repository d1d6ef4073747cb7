// The buttons for what the user may do to a battle, as its `verbs` say.
/** @import { Battle, Child, War } from '../lib/types.js' */
import { ask } from "../forms/dialog.js";
import { press, toast } from "../forms/form.js";
import { choiceField, converted, optionsOf } from "../forms/inputs.js";
import { getAll, write } from "../lib/api.js";
import { count } from "../lib/words.js";
import { linkButton } from "./parts.js";
import { sideName, sidesOf } from "./roster.js";

const MOST_SIDES = 8;

/** @param {War} war @param {Battle} battle @param {() => unknown} done */
async function admitNation(war, battle, done) {
  const nations = (await getAll(`${war.path}/nations`)).filter(
    ({ id }) => !battle.sides.flat().includes(id),
  );
  const sides = [
    ...sidesOf(battle).map((side) => `With ${sideName(side)}`),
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

/** @param {{rolled: number[], rejected: number[], left: number[]}} fates */
function tellFates({ rolled, rejected, left }) {
  toast(
    [
      `Rolled ${count(rolled.length, "attack")}.`,
      rejected.length && `${rejected.length} could no longer be made.`,
      left.length && `${left.length} must wait.`,
    ]
      .filter(Boolean)
      .join(" "),
  );
}

/** @param {War} war @param {Battle} battle @param {() => unknown} done @returns {Child} */
export function battleVerbs(war, battle, done) {
  const may = (/** @type {string} */ verb) => battle.verbs.includes(verb);
  const send = (/** @type {string} */ verb) =>
    write("POST", `${war.path}/battles/${battle.id}/${verb}`, {});
  /** @param {string} verb @param {string} label @param {string} intro */
  const grave = (verb, label, intro) =>
    may(verb) &&
    press(
      label,
      () =>
        ask({ title: `${label} this battle`, intro, grave: true, send: () => send(verb), done }),
      "quiet",
    );
  return [
    may("accept") && press("Accept and direct", () => send("accept").then(done), "primary"),
    may("roll") &&
      battle.unrolled_count > 0 &&
      press(
        `Roll all (${battle.unrolled_count})`,
        () => send("roll").then(tellFates).then(done),
        "primary",
      ),
    may("attacks") &&
      linkButton(
        "File an attack",
        `${war.href}/battles/${battle.id}/new-attack`,
        may("roll") ? "" : "primary",
      ),
    may("rounds") && press(`Begin round ${battle.round + 1}`, () => send("rounds").then(done)),
    may("nations") && press("Let a nation join", () => admitNation(war, battle, done), "quiet"),
    grave("decline", "Decline", "It will not be fought. A new one can be requested."),
    grave(
      "release",
      "Release",
      "It waits, as it stands, for another Battle Director to take it over.",
    ),
    grave("close", "Close", "It ends for good, and any attack that is not yet rolled is rejected."),
  ];
}
