// Who is in a battle, side by side.
/** @import { Battle, Combatant, War } from '../lib/types.js' */
import { h, joined } from "../lib/dom.js";
import { count, figure, signed, some, words } from "../lib/words.js";
import { badge, listRow, quotation } from "./parts.js";
import { shield } from "./shield.js";

const LARGE_ROSTER = 4;

/** @param {Battle} battle */
export function sidesOf(battle) {
  return battle.sides.map((_, number) => battle.roster.filter(({ side }) => side === number));
}

/** A side that has wholly left goes by those who were on it. @param {Battle} battle */
export function namedSides(battle) {
  return sidesOf(battle).map((present, number) =>
    present.length ? present : battle.departed.filter(({ side }) => side === number),
  );
}

/** @param {{name: string}[]} side */
export function sideName(side) {
  return some(
    side.map(({ name }) => name),
    3,
  );
}

/**
 * A rating is told only where it counts for something.
 * @param {{science: number, modifiers: Record<string, number>}} nation
 */
export function ratingOf({ science, modifiers }) {
  const effects = Object.entries(modifiers).map(([name, value]) => `${signed(value)}\u00a0${name}`);
  return effects.length ? `Rating ${figure(science)} (${effects.join(", ")})` : "";
}

/** @param {Battle} battle @returns {string} Empty if it was not closed with a winner. */
function outcomeOf(battle) {
  if (battle.winner === null) return "";
  if (battle.winner === "draw") return "A draw";
  return `Won by ${sideName(namedSides(battle)[battle.winner])}`;
}

/** @param {Battle} battle */
function ending(battle) {
  const outcome = outcomeOf(battle);
  const hasText = battle.note_entry ?? battle.reason_entry;
  if (!outcome && !hasText) return null;
  return h(
    "div",
    "remark ending",
    h("p", "outcome", outcome || words(battle.status)),
    hasText && quotation(battle.note ?? battle.reason),
  );
}

/** @param {War} war @param {Battle} battle @param {Combatant} nation @param {boolean} compact */
function combatant(war, battle, nation, compact) {
  const forces = `${war.href}/units?nation=${nation.nation}&battle=${battle.id}`;
  return h(
    "li",
    "combatant",
    shield(nation.nation, compact ? "medium" : "large"),
    h(
      "div",
      "",
      h(
        "a",
        { class: "combatant-name", href: `${war.href}/nations/${nation.nation}` },
        nation.name,
      ),
      h(
        "p",
        "muted small",
        joined([
          nation.players.length ? some(nation.players, 3) : "Run by the directors",
          `strength ${figure(nation.strength)}`,
          nation.units &&
            h("a", { href: forces }, `${count(nation.units.length, "unit")} committed`),
        ]),
      ),
      h("p", "muted small", ratingOf(nation)),
    ),
  );
}

/** @param {War} war @param {Battle} battle @param {boolean} compact */
function hosts(war, battle, compact) {
  return h(
    "div",
    `roster ${compact ? "compact" : ""} ${battle.sides.length === 2 ? "duel" : ""}`,
    sidesOf(battle).map((side, number) => [
      number > 0 && h("p", "against", "against"),
      h(
        "ul",
        {
          class: `host side-${number}`,
          "aria-label": `Side ${number + 1}`,
          tabindex: side.length > LARGE_ROSTER && 0,
        },
        side.map((nation) => combatant(war, battle, nation, compact)),
        !side.length && h("li", "muted", "Nobody is left on this side."),
      ),
    ]),
  );
}

/** @param {War} war @param {Battle} battle @param {boolean} compact */
export function roster(war, battle, compact = battle.roster.length > LARGE_ROSTER) {
  return [
    battle.sides.length
      ? hosts(war, battle, compact)
      : h("p", "muted", "A scene without sides: any member may ask for plain dice."),
    battle.departed.length > 0 &&
      h("p", "muted small", `Left the battle: ${sideName(battle.departed)}.`),
    ending(battle),
  ];
}

/** @param {War} war @param {Battle} battle */
export function battleRow(war, battle) {
  const sides = namedSides(battle);
  return listRow(
    h("a", { href: `${war.href}/battles/${battle.id}` }, battle.title),
    joined([
      sides.map(sideName).join(" against ") || "A scene",
      battle.round > 0 && `round ${battle.round}`,
      count(battle.attack_count, "attack"),
      outcomeOf(battle) && h("strong", "", outcomeOf(battle)),
    ]),
    [
      battle.unrolled_count > 0 && badge("pending", `${battle.unrolled_count} waiting`),
      badge(battle.status),
    ],
    h(
      "span",
      "shields",
      sides.slice(0, 2).map(([first]) => first && shield(first.nation)),
    ),
  );
}
