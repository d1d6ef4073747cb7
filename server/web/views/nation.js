// A nation: its units, its technologies, and how its rating adds up.
/** @import { Holding, Nation, Page, War } from '../lib/types.js' */
import { invite, nationFields } from "../components/founding.js";
import { statsPanel } from "../components/nation-stats.js";
import { turnPanels } from "../components/nation-turn.js";
import { pagedList } from "../components/paged-list.js";
import {
  badge,
  columns,
  empty,
  heading,
  linkButton,
  listRow,
  panel,
  section,
} from "../components/parts.js";
import { research, revoke } from "../components/research.js";
import { sum } from "../components/result.js";
import { ratingOf } from "../components/roster.js";
import { buy, sell } from "../components/trade.js";
import { unitList } from "../components/unit-list.js";
import { fetchWaiting, settledFold, waitingSection } from "../components/waiting.js";
import { ask } from "../forms/dialog.js";
import { editing } from "../forms/edit.js";
import { press, toast } from "../forms/form.js";
import { keepsUp, mayRaise } from "../forms/price.js";
import { get } from "../lib/api.js";
import { h, joined } from "../lib/dom.js";
import { pick } from "../lib/merge.js";
import { nationNames } from "../lib/nations.js";
import { outcomeOf } from "../lib/requests.js";
import { peacefulActions } from "../lib/rulesets.js";
import { figure, signed, some } from "../lib/words.js";

const MOST_ACTION_LINKS = 3;

/** @param {Nation} nation */
function rating(nation) {
  const steps = nation.science_steps.map(({ label, value }) => ({ label, effect: signed(value) }));
  return (
    ratingOf(nation) &&
    panel(
      "How the rating adds up",
      sum("Rating", steps, nation.science),
      h("p", "muted small", ratingOf(nation)),
    )
  );
}

/** @param {Page} page @param {War} war @param {Nation} nation */
async function technologies(page, war, nation) {
  const nameOf = await nationNames(war);
  /** @param {Holding} holding */
  const row = (holding) => {
    const { name, from, science, military } = holding;
    return listRow(
      name,
      joined([
        from ? `Bought from ${nameOf(from)}` : "Researched",
        from && ratingOf(nation) && `fights at ${figure(science)}`,
        !military && "civil",
      ]),
      nation.rights.includes("stats") &&
        press(
          "Revoke",
          () => revoke(war, nation, holding, page.refresh),
          "quiet",
          `Revoke ${name}`,
        ),
    );
  };
  const list = await pagedList(
    `${war.path}/nations/${nation.id}/technologies`,
    {},
    row,
    h("p", "muted", "None yet."),
  );
  const { me } = war.campaign;
  const upkeep = keepsUp(nation);
  const sold = (/** @type {unknown} */ reply) =>
    page.refresh().then(() => toast(outcomeOf(reply, "The sale is recorded.")));
  return panel(
    "Technologies",
    list,
    h(
      "div",
      "actions",
      upkeep && [
        press("Research", () => research(war, nation, page.refresh)),
        press("Buy", () => buy(war, nation, page.refresh)),
      ],
      list.querySelector("li") &&
        (upkeep || me?.nations.includes(nation.id)) &&
        press("Sell", () => sell(war, nation, sold)),
    ),
  );
}

/** @param {Page} page @param {War} war @param {Nation} nation */
function ownerActions(page, war, nation) {
  const edit = () =>
    ask({
      title: "Edit the nation",
      label: "Save",
      fields: nationFields(nation),
      done: page.refresh,
      ...editing({
        path: `${war.path}/nations/${nation.id}`,
        resource: nation,
        valuesOf: (now) => pick(now, "name", "players", "science_adjustment"),
      }),
    });
  return (
    nation.verbs.includes("edit") && [
      press("Invite a player", () => invite(war, page.refresh, nation.id)),
      press("Edit", edit),
    ]
  );
}

/** @param {War} war @param {Nation} nation */
function actionLinks(war, nation) {
  const href = `${war.href}/nations/${nation.id}/new-action`;
  const actions = nation.rights.includes("act") ? peacefulActions(war) : [];
  return actions.length > MOST_ACTION_LINKS
    ? linkButton("Act between battles", href)
    : actions.map(({ id, title }) => linkButton(title, `${href}?action=${id}`));
}

/** @param {Page} page @param {War} war */
export async function render(page, war) {
  /** @type {Nation} */
  const nation = await get(`${war.path}/nations/${page.params.nation}`);
  const href = `${war.href}/nations/${nation.id}`;
  const upkeep = keepsUp(nation);
  const [units, held, turn, waiting, settled] = await Promise.all([
    unitList(
      war,
      { nation: nation.id },
      empty("No units yet", "They are raised one at a time, or pasted from a spreadsheet."),
    ),
    technologies(page, war, nation),
    turnPanels(war, nation, page.refresh),
    fetchWaiting(war, nation.id),
    settledFold(war, nation.id, page.refresh),
  ]);
  const raising = [
    linkButton("Raise a unit", `${href}/new-unit`, "primary"),
    linkButton("Paste from a spreadsheet", `${href}/sheet`),
  ];
  const acting = units.querySelector("li") && actionLinks(war, nation);
  const barred = nation.at_war
    ? "While this nation is in an open battle, a neutral director does its upkeep."
    : "In this campaign, directors do the upkeep.";
  return [
    heading(nation.name, {
      arms: nation.id,
      above: "Nation",
      below: [
        joined([
          nation.players.length ? `Played by ${some(nation.players, 6)}` : "Run by the directors",
          `strength ${figure(nation.strength)}`,
          h("a", { href: `${war.href}/battles?nation=${nation.id}` }, "its battles"),
        ]),
        " ",
        nation.at_war && badge("at-war"),
      ],
      actions: ownerActions(page, war, nation),
    }),
    !upkeep &&
      war.campaign.me?.nations.includes(nation.id) &&
      h(
        "p",
        "notice",
        barred,
        mayRaise(nation) && " Its uncommitted units are still yours to keep.",
      ),
    columns(
      [
        waitingSection(war, waiting, page.refresh),
        section("Units", [mayRaise(nation) && raising, acting], units),
        settled,
      ],
      [statsPanel(war, nation, page.refresh), turn, rating(nation), held],
    ),
  ];
}
