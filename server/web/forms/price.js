// What a form for upkeep says before it is sent: the price, and whether it will wait for a director.
/** @import { Field, Json, Nation, War } from '../lib/types.js' */
import { effectsView } from "../components/effects.js";
import { following } from "../components/following.js";
import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { isRequest, outcomeOf } from "../lib/requests.js";
import { hasBlock } from "../lib/rulesets.js";
import { asProblem } from "./faults.js";
import { toast } from "./form.js";
import { flagField } from "./inputs.js";
import { shownField } from "./shown.js";

/** @param {Nation} nation */
export function mustAsk(nation) {
  return nation.rights.includes("request");
}

/** Whether the user may raise and research for it, or ask to. @param {Nation} nation */
export function keepsUp(nation) {
  return nation.verbs.includes("upkeep") || mustAsk(nation);
}

/** In a battle, a player may still raise units that are not committed to it. @param {Nation} nation */
export function mayRaise(nation) {
  return keepsUp(nation) || nation.verbs.includes("reserves");
}

/** Gives a dialog's `done`, which also says so if a request now waits. @param {(reply: unknown) => unknown} done */
export function tellingOfRequest(done) {
  return async (/** @type {unknown} */ reply) => {
    await done(reply);
    if (isRequest(reply)) toast(outcomeOf(reply, ""));
  };
}

/** @param {War} war @param {Nation} nation @param {Json} upkeep */
async function priceOf(war, nation, upkeep) {
  try {
    const { effects } = await post(`${war.path}/nations/${nation.id}/upkeep/preview`, upkeep);
    return effectsView(war, { ...effects, units: [], technologies: [] }, "Nothing.");
  } catch (error) {
    return h("p", "notice bad", asProblem(error).message);
  }
}

/**
 * The fields that follow the others, where the ruleset has a price.
 * @param {War} war @param {Nation} nation @param {"on raise" | "on research"} block
 * @param {Field[]} watched @param {() => Json | null} upkeep Null until enough is filled in.
 */
export function priceFields(war, nation, block, watched, upkeep) {
  if (!hasBlock(war, block)) return {};
  const hint = "The nation pays nothing, as when a war moves in.";
  const free = nation.rights.includes("stats") && flagField("Free", { hint });
  const relay = h("div");
  for (const field of free ? [...watched, free] : watched)
    field.node.addEventListener("input", () => relay.dispatchEvent(new Event("input")));
  const question = () => upkeep() && { ...upkeep(), free: free ? free.read() : undefined };
  const slot = following(relay, question, async (asked) =>
    asked
      ? priceOf(war, nation, asked)
      : h("p", "muted", "It is shown once the rest is filled in."),
  );
  slot.ariaLive = "polite";
  return { free, price: shownField(h("p", "eyebrow", "What it costs"), slot) };
}
