// Who has moved in a battle's round, and by when they should.
/** @import { Battle, Child, Combatant, War } from '../lib/types.js' */
import { ask } from "../forms/dialog.js";
import { press } from "../forms/form.js";
import { write } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { senderAsSeen, weightyPress } from "./as-seen.js";
import { deadlineWords } from "./deadline.js";
import { badge, nationLink } from "./parts.js";

/** @type {Record<string, [string, string]>} The look and the words of each move's badge. */
const MOVES = {
  none: ["pending", "Not yet"],
  orders: ["active", "Orders given"],
  "secret-orders": ["sealed", "Secret orders"],
  passed: ["passed", "Passed"],
};

/** A battle that nobody plays by rounds of orders shows nothing of them. @param {Battle} battle */
export function playsByOrders({ status, deadline, roster }) {
  return status === "open" && (Boolean(deadline) || roster.some(({ move }) => move !== "none"));
}

/**
 * @param {War} war @param {Battle} battle @param {Combatant} nation @param {() => unknown} done
 * @param {boolean} [named] Whether its label says which nation.
 */
export function passButton(war, battle, { nation, name, move, players }, done, named) {
  const { me } = war.campaign;
  const speaks = me?.nations.includes(nation) || (battle.director === me?.user && !players.length);
  if (!speaks || !battle.verbs.includes("pass") || ["orders", "passed"].includes(move)) return null;
  const title = `Pass for ${name}`;
  const confirm = () =>
    ask({
      title,
      intro:
        move === "secret-orders"
          ? "Its secret orders for this round are set aside, and stay closed."
          : "This tells the director not to wait. You can still give orders while the round lasts.",
      send: () => write("POST", `${war.path}/battles/${battle.id}/pass`, { nation }),
      done,
    });
  return press(named ? title : "Pass", confirm, named ? "" : "small", title);
}

/**
 * Opening cannot be undone, so it asks first if a nation with players has yet to move.
 * @param {string} path @param {Battle} battle @param {() => unknown} reload @param {() => unknown} done
 */
export function openOrdersButton(path, battle, reload, done) {
  if (!battle.verbs.includes("orders/open")) return null;
  const send = senderAsSeen(path, battle, reload);
  const awaited = battle.roster.filter(({ move, players }) => move === "none" && players.length);
  const late = battle.deadline && new Date(battle.deadline).getTime() < Date.now();
  const names = new Intl.ListFormat("en-GB").format(awaited.map(({ name }) => name));
  const confirm = () =>
    ask({
      title: "Open the orders now?",
      label: "Open them anyway",
      intro: `No orders have come from ${names}, who could then read everyone else’s first.`,
      grave: true,
      send: () => send("orders/open"),
      done,
    });
  const open = awaited.length && !late ? confirm : () => send("orders/open").then(done);
  return weightyPress(battle, "Open the orders", open, "primary");
}

/** @param {War} war @param {Battle} battle @param {() => unknown} reload @returns {Child} */
export function moves(war, battle, reload) {
  const row = (/** @type {Combatant} */ nation) =>
    h(
      "li",
      "",
      nationLink(war, { id: nation.nation, name: nation.name }),
      badge(...MOVES[nation.move]),
      passButton(war, battle, nation, reload),
    );
  return [
    battle.deadline && h("p", "", deadlineWords(battle.deadline)),
    h("ul", { class: "moves", "aria-label": "Who has moved" }, battle.roster.map(row)),
  ];
}
