// The turn, as one nation's page shows it: what its end will bring, and the nation's stats until now.
/** @import { Turn, TurnPreview } from '../lib/turn-types.js' */
/** @import { Nation, War } from '../lib/types.js' */
import { get, getAll } from "../lib/api.js";
import { h, joined } from "../lib/dom.js";
import { hasBlock, playsInTurns } from "../lib/rulesets.js";
import { badge, panel } from "./parts.js";
import { turnCharts } from "./turn-chart.js";
import { deadlineOf, nationResult, previewNotices, readyButton } from "./turn-results.js";

/** @param {War} war @param {Nation} nation @param {() => unknown} reload */
export async function turnPanels(war, nation, reload) {
  if (!playsInTurns(war)) return null;
  const query = { nation: nation.id };
  /** @type {[Turn, TurnPreview | false, any[]]} */
  const [turn, preview, history] = await Promise.all([
    get(`${war.path}/turns/current`),
    hasBlock(war, "each turn") && get(`${war.path}/turns/current/preview`, query),
    getAll(`${war.path}/turns/stats`, query),
  ]);
  const standing = [
    h("a", { href: `${war.href}/turns` }, `Turn ${turn.number}`),
    deadlineOf(turn),
    turn.ready.includes(nation.id) && badge("active", "Ready"),
  ];
  const charts = turnCharts(war.rules.nation_stats, history, [nation]);
  return [
    panel(
      preview ? "When this turn ends" : "This turn",
      h("p", "small", joined(standing)),
      preview && [
        previewNotices({ ...preview, blocked: null }),
        preview.results.map((result) => nationResult(war, result, preview.effects)),
      ],
      h("div", "actions", readyButton(war, turn, nation, reload)),
    ),
    charts && panel("Over the turns", charts),
  ];
}
