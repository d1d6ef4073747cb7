// The dialogs that commit forces to a battle, let a nation leave it, and end it.
/** @import { Battle, Combatant, Unit, War } from '../lib/types.js' */
import { ask } from "../forms/dialog.js";
import { ForcesPicker } from "../forms/forces-picker.js";
import { choiceField, converted, proseField } from "../forms/inputs.js";
import { Problem, get, write } from "../lib/api.js";
import { forcesOf } from "../lib/forces.js";
import { senderAsSeen } from "./as-seen.js";
import { namedSides, sideName } from "./roster.js";

/** @typedef {{war: War, battle: Battle, path: string, done: () => unknown}} Subject */

/** @param {Combatant[]} nations */
function nationField(nations) {
  const options = nations.map(({ nation, name }) => ({ value: nation, label: name }));
  return choiceField("Nation", options, { blank: "Choose…", required: true });
}

/**
 * The API takes the whole list, so what the user changed is laid over the list as it is by now.
 * @param {string} path @param {string} nation @param {string[]} seen @param {string[]} wanted
 */
async function sendForces(path, nation, seen, wanted) {
  if (!wanted.length && !seen.length)
    throw new Problem(422, { detail: "Choose the units that are to fight here." });
  /** @type {Battle} */
  const now = await get(path);
  const units = new Set(now.roster.find((one) => one.nation === nation)?.units);
  const [before, after] = [new Set(seen), new Set(wanted)];
  for (const id of wanted) if (!before.has(id)) units.add(id);
  for (const id of seen) if (!after.has(id)) units.delete(id);
  return write(
    "PUT",
    `${path}/forces/${nation}`,
    { units: [...units] },
    { revision: now.revision },
  );
}

/** @param {Subject} subject @param {Combatant} combatant */
async function commitFor({ war, battle, path, done }, { nation, name, units: list }) {
  const [units, committed] = await forcesOf(war, nation);
  const directs = battle.director === war.campaign.me?.user;
  /** @param {Unit} unit */
  const whyFixed = ({ id }) => {
    if (!Object.hasOwn(committed, id)) return "";
    if (committed[id] !== battle.id) return `Committed to battle ${committed[id]}`;
    return directs ? "" : "Committed";
  };
  const limits = directs
    ? ""
    : " You can add units that are unchanged since the battle opened. Only its director can take one away.";
  ask({
    title: `The forces of ${name}`,
    label: "Commit these units",
    intro: `Only these fight here, and they can be in no other battle.${limits}`,
    fields: { units: new ForcesPicker(units, war.rules.stats, list ?? [], whyFixed) },
    send: (body) => sendForces(path, nation, list ?? [], body.units),
    done,
  });
}

/** @param {Subject} subject */
export function commitForces(subject) {
  const { me } = subject.war.campaign;
  const own = subject.battle.roster.filter(
    ({ nation }) => subject.battle.director === me?.user || me?.nations.includes(nation),
  );
  if (own.length === 1) return commitFor(subject, own[0]);
  return ask({
    title: "Commit forces",
    label: "Choose its units",
    fields: { nation: nationField(own) },
    send: async (body) => own.find(({ nation }) => nation === body.nation),
    done: (combatant) => commitFor(subject, combatant),
  });
}

/** @param {Subject} subject */
export function dismissNation({ battle, path, done }) {
  ask({
    title: "Let a nation leave",
    intro: "Its units are free at once, and its losses stay in the record. It can join again.",
    fields: { nation: nationField(battle.roster) },
    send: ({ nation }) => write("DELETE", `${path}/nations/${nation}`),
    done,
  });
}

/** @param {Battle} battle */
function winnerField(battle) {
  const sides = namedSides(battle).flatMap((side, number) =>
    side.length ? { value: String(number), label: sideName(side) } : [],
  );
  const options = [...sides, { value: "draw", label: "A draw" }];
  const field = choiceField("Winner", options, { blank: "Name none" });
  return converted(field, (value) => (value && value !== "draw" ? Number(value) : value));
}

/** @param {Subject} subject */
export function closeBattle({ battle, path, done }) {
  const send = senderAsSeen(path, battle, done);
  ask({
    title: "Close this battle",
    intro: "It ends for good, and any attack that is not yet rolled is rejected.",
    grave: true,
    fields: {
      winner: battle.sides.length > 0 && winnerField(battle),
      note: proseField("Closing note", { hint: "Optional: how it ended, for the closing post." }),
    },
    send: (body) => send("close", body),
    done,
  });
}

/** @param {Subject} subject */
export function declineBattle({ battle, path, done }) {
  const send = senderAsSeen(path, battle, done);
  ask({
    title: "Decline this battle",
    intro: "It will not be fought. A new one can be requested.",
    grave: true,
    fields: { reason: proseField("Reason", { hint: "Optional." }) },
    send: (body) => send("decline", body),
    done,
  });
}
