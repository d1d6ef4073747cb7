// A nation's stats: showing them, and setting them with a reason.
/** @import { Json, Nation, War } from '../lib/types.js' */
import { ask } from "../forms/dialog.js";
import { editing } from "../forms/edit.js";
import { press } from "../forms/form.js";
import { proseField } from "../forms/inputs.js";
import { schemaField } from "../forms/schema.js";
import { h } from "../lib/dom.js";
import { panel } from "./parts.js";
import { hasMembers, statsInFull } from "./stats.js";

/** @param {War} war @param {Json} [stats] */
export function nationStatsField({ rules: { nation_stats: schema = {} } }, stats) {
  return hasMembers(schema) && schemaField(schema, stats, { label: "Stats", required: true });
}

/** @param {War} war @param {Nation} nation @param {() => unknown} done */
function setStats(war, nation, done) {
  ask({
    title: "Set the stats",
    fields: {
      stats: nationStatsField(war, nation.stats),
      reason: proseField("Reason", { hint: "It goes into the log.", required: true }),
    },
    done,
    ...editing({
      path: `${war.path}/nations/${nation.id}`,
      resource: nation,
      valuesOf: ({ stats }) => ({ stats }),
    }),
  });
}

/** @param {War} war @param {Nation} nation @param {() => unknown} reload */
export function statsPanel(war, nation, reload) {
  const { nation_stats: schema = {} } = war.rules;
  if (!hasMembers(schema)) return null;
  return panel(
    "Stats",
    statsInFull(schema, nation.stats ?? {}),
    nation.rights.includes("stats") &&
      h(
        "div",
        "actions",
        press("Set the stats", () => setStats(war, nation, reload)),
      ),
  );
}
