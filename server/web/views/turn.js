// A turn that has ended: what it brought each nation, and its report.
/** @import { Turn } from '../lib/turn-types.js' */
/** @import { Page, War } from '../lib/types.js' */
import { checker } from "../components/checker.js";
import { reportCopier } from "../components/copy.js";
import { columns, empty, heading, linkButton, panel, section } from "../components/parts.js";
import { turnResults } from "../components/turn-results.js";
import { get } from "../lib/api.js";
import { h, joined } from "../lib/dom.js";
import { when } from "../lib/words.js";

/** @param {War} war @param {Turn} turn */
function dicePanel(war, turn) {
  const check = checker(`${turn.entry} ${turn.ended_at}`, ({ campaignDiceCheck }) =>
    campaignDiceCheck(war, { kind: "turn", shown: turn }),
  );
  const about = h(
    "p",
    "small",
    "All nations’ dice were one roll, from a seed that was fixed beforehand.",
  );
  return panel("The dice", about, h("div", "actions", check.button), check.findings);
}

/** @param {Page} page @param {War} war */
export async function render({ params }, war) {
  const path = `${war.path}/turns/${params.turn}`;
  /** @type {Turn} */
  const turn = await get(path);
  const title = `Turn ${turn.number}`;
  const current = linkButton("See the current turn", `${war.href}/turns`);
  if (!turn.ended_at)
    return [
      heading(title),
      empty("It is under way", "Its report comes when a director ends it.", current),
    ];
  const entry = h("a", { href: `${war.href}/log/${turn.entry}` }, `entry ${turn.entry}`);
  return [
    heading(title, {
      below: joined([`Ended by ${turn.ended_by}, ${when(turn.ended_at)}`, entry]),
      actions: current,
    }),
    columns(
      [
        turn.note && h("blockquote", "", turn.note),
        section("What it brought", null, turnResults(war, turn)),
      ],
      [
        panel("For the forum", reportCopier(path, "Copy the report", "primary")),
        turn.seed && dicePanel(war, turn),
      ],
    ),
  ];
}
