// What a campaign's ruleset gives it.
/** @import { War } from './types.js' */

/** The `system` of a campaign whose ruleset is based on none that is built in. */
export const CUSTOM_SYSTEM = "custom";

/** @param {War} war @param {"each turn" | "on raise" | "on research"} block */
export function hasBlock({ rules }, block) {
  return Boolean(rules.blocks?.includes(block));
}

/** Any campaign can have turns, but one with nothing to do in them is not shown any. @param {War} war */
export function playsInTurns({ campaign, rules }) {
  const nationStats = Object.keys(rules.nation_stats?.properties ?? {});
  return campaign.upkeep === "requests" || nationStats.length > 0 || Boolean(rules.blocks?.length);
}

/** Those that a nation's units can take outside a battle. @param {War} war */
export function peacefulActions({ rules }) {
  return rules.actions.filter(({ attackers, defenders }) => attackers.max > 0 && !defenders.min);
}
