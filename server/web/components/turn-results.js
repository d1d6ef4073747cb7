// What the end of a turn brought, or would bring, nation by nation.
/** @import { Effects, Turn, TurnPreview, TurnResult } from '../lib/turn-types.js' */
/** @import { Named, War } from '../lib/types.js' */
import { press } from "../forms/form.js";
import { write } from "../lib/api.js";
import { fold, h } from "../lib/dom.js";
import { when } from "../lib/words.js";
import { diceThrown } from "./dice.js";
import { effectsView } from "./effects.js";
import { gradualList } from "./paged-list.js";
import { nationLink } from "./parts.js";

const SHOWN_AT_ONCE = 20;

/** @param {War} war @param {TurnResult} result @param {Effects} effects Of all nations. */
export function nationResult(war, { nation, outcome, summary, explanation, throws }, effects) {
  const own = {
    nations: effects.nations.filter(({ id }) => id === nation),
    units: effects.units.filter((unit) => unit.nation === nation),
    technologies: [],
  };
  const workings = () => [
    h(
      "div",
      "throws pools",
      throws.map((thrown) => diceThrown(thrown, undefined, true)),
    ),
    h(
      "ol",
      "explanation",
      explanation.map((line) => h("li", "", line)),
    ),
  ];
  return [
    !["resolved", "fault"].includes(outcome) && h("p", "outcome", outcome),
    summary && h("p", outcome === "fault" ? "notice bad" : "", summary),
    effectsView(war, own, "Nothing changes."),
    explanation.length > 0 && fold("How it adds up", workings),
  ];
}

/** @param {War} war @param {{results?: TurnResult[], effects?: Effects}} turn */
export function turnResults(war, { results = [], effects }) {
  if (!results.length || !effects)
    return h("p", "muted", "The end of a turn changes nothing by itself.");
  /** @param {TurnResult} result */
  const item = (result) =>
    h(
      "li",
      "shown",
      h("h3", "", nationLink(war, { id: result.nation, name: result.name })),
      nationResult(war, result, effects),
    );
  // A fault must not hide on a later page.
  const faultsFirst = [...results].sort(
    (one, other) => Number(other.outcome === "fault") - Number(one.outcome === "fault"),
  );
  return gradualList(faultsFirst, SHOWN_AT_ONCE, item, "stack");
}

/** @param {TurnPreview} preview */
export function previewNotices({ blocked, by_chance: byChance }) {
  return [
    blocked && h("p", "notice bad", "The turn cannot end yet. ", blocked.detail),
    byChance && h("p", "notice", "The end of a turn throws dice, so this is only an example."),
  ];
}

/** @param {Turn} turn */
export function deadlineOf({ deadline }) {
  if (!deadline) return "No deadline";
  return `${Date.parse(deadline) < Date.now() ? "Was due" : "Due"} by ${when(deadline)}`;
}

/** @param {War} war @param {Turn} turn @param {Named} nation @param {() => unknown} reload */
export function readyButton(war, turn, { id, name }, reload) {
  if (!war.campaign.me?.nations.includes(id)) return null;
  const ready = !turn.ready.includes(id);
  const say = () =>
    write("POST", `${war.path}/turns/current/ready`, { nation: id, ready }).then(reload);
  const button = ready
    ? press(`Say that ${name} is ready`, say, "primary")
    : press("Not ready after all", say, "quiet");
  button.dataset.revision = `${turn.number} ${ready}`;
  return button;
}
