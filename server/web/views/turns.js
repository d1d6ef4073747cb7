// The current turn: who is ready, what waits, what its end will bring, and the turns before it.
/** @import { Turn, TurnPreview } from '../lib/turn-types.js' */
/** @import { Nation, Page, War } from '../lib/types.js' */
import { MOST_LINES } from "../components/line-chart.js";
import { gradualList, pagedList } from "../components/paged-list.js";
import {
  badge,
  columns,
  heading,
  listRow,
  nationLink,
  panel,
  section,
} from "../components/parts.js";
import { turnCharts } from "../components/turn-chart.js";
import {
  deadlineOf,
  previewNotices,
  readyButton,
  turnResults,
} from "../components/turn-results.js";
import { fetchWaiting, waitingSection } from "../components/waiting.js";
import { deadlineField } from "../forms/deadline.js";
import { ask } from "../forms/dialog.js";
import { press } from "../forms/form.js";
import { proseField } from "../forms/inputs.js";
import { shownField } from "../forms/shown.js";
import { get, getAll, write } from "../lib/api.js";
import { fold, h, joined } from "../lib/dom.js";
import { withNames } from "../lib/names.js";
import { randomHex } from "../lib/random.js";
import { count, some, when } from "../lib/words.js";

const NATIONS_AT_ONCE = 20;

/** All is read afresh, as it cannot be undone. @param {War} war @param {number} number The turn that was shown. */
async function endTurn(war, number) {
  /** @type {[Turn, TurnPreview, unknown[][]]} */
  const [turn, preview, waiting] = await Promise.all([
    get(`${war.path}/turns/current`),
    get(`${war.path}/turns/current/preview`),
    fetchWaiting(war),
  ]);
  const late = turn.not_ready.map((id) => withNames(war.path, id));
  const unsettled = waiting.flat().length;
  const faults = preview.results
    .filter(({ outcome }) => outcome === "fault")
    .map(({ name }) => name);
  const nonce = preview.by_chance ? randomHex(32) : undefined;
  const shown = shownField(
    late.length > 0 && h("p", "notice", `Not ready: ${some(late, 12)}.`),
    unsettled > 0 &&
      h(
        "p",
        "notice",
        `${count(unsettled, "request or action", "requests or actions")} will go on waiting.`,
      ),
    faults.length > 0 &&
      h("p", "notice bad", `The rules fail for ${some(faults, 6)}, so nothing changes there.`),
    previewNotices(preview),
    fold("What it will bring", () => turnResults(war, preview)),
  );
  ask({
    title: `End turn ${number}`,
    intro: "This cannot be undone. The next turn begins at once.",
    grave: true,
    fields: {
      shown,
      deadline: deadlineField("Deadline of the next turn"),
      note: proseField("Note", { hint: "Optional: it goes into the turn’s report." }),
    },
    send: (body) => write("POST", `${war.path}/turns`, { ...body, turn: number, nonce }),
    done: () => location.assign(`${war.href}/turns/${number}`),
  });
}

/** @param {War} war @param {Turn} turn @param {Nation[]} nations @param {() => unknown} reload */
function readiness(war, turn, nations, reload) {
  const among = (/** @type {string[]} */ ids) => nations.filter(({ id }) => ids.includes(id));
  /** @param {Nation} nation */
  const row = (nation) =>
    listRow(nationLink(war, nation), some(nation.players, 3), [
      turn.ready.includes(nation.id) ? badge("active", "Ready") : badge("pending", "Not ready"),
      readyButton(war, turn, nation, reload),
    ]);
  const all = [...among(turn.not_ready), ...among(turn.ready)];
  return panel(
    `${turn.ready.length} of ${all.length} ready`,
    all.length
      ? gradualList(all, NATIONS_AT_ONCE, row)
      : h("p", "muted", "No nation has a player."),
  );
}

/** @param {War} war @param {Nation[]} nations */
async function charts(war, nations) {
  const isOwn = (/** @type {Nation} */ { id }) =>
    Number(war.campaign.me?.nations.includes(id) ?? 0);
  const charted = [...nations]
    .sort((one, other) => isOwn(other) - isOwn(one) || other.strength - one.strength)
    .slice(0, MOST_LINES);
  const drawn = turnCharts(
    war.rules.nation_stats,
    await getAll(`${war.path}/turns/stats`),
    charted,
  );
  const rest = "These are your nations and the strongest. Each other’s chart is on its own page.";
  return (
    drawn &&
    section("Over the turns", null, drawn, nations.length > MOST_LINES && h("p", "hint", rest))
  );
}

/** @param {War} war */
async function earlierTurns(war) {
  /** @param {Turn} turn */
  const row = ({ number, ended_at: ended, ended_by: by }) =>
    ended
      ? listRow(
          h("a", { href: `${war.href}/turns/${number}` }, `Turn ${number}`),
          `Ended by ${by}, ${when(ended)}`,
        )
      : listRow(`Turn ${number}`, "Under way");
  return panel(
    "Every turn",
    await pagedList(`${war.path}/turns`, { order: "desc", limit: 10 }, row, null),
  );
}

/** @param {Page} page @param {War} war */
export async function render(page, war) {
  const [turn, nations, preview, waiting] = await Promise.all([
    get(`${war.path}/turns/current`),
    getAll(`${war.path}/nations`),
    get(`${war.path}/turns/current/preview`),
    fetchWaiting(war),
  ]);
  const [history, earlier] = await Promise.all([
    charts(war, nations),
    turn.number > 1 && earlierTurns(war),
  ]);
  return [
    heading(`Turn ${turn.number}`, {
      below: joined([`Since ${when(turn.begun_at)}`, deadlineOf(turn)]),
      actions:
        turn.verbs.includes("end") &&
        press("End the turn", () => endTurn(war, turn.number), "primary"),
    }),
    columns(
      [
        waitingSection(war, waiting, page.refresh),
        history,
        section("When this turn ends", null, previewNotices(preview), turnResults(war, preview)),
      ],
      [readiness(war, turn, nations, page.refresh), earlier],
    ),
  ];
}
