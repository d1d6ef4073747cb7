// A nation's actions outside a battle: the card of one, and approving all that wait.
/** @import { NationAction } from '../lib/turn-types.js' */
/** @import { War } from '../lib/types.js' */
import { tell } from "../forms/dialog.js";
import { asProblem, press, toast } from "../forms/form.js";
import { get, write } from "../lib/api.js";
import { fill, fold, h } from "../lib/dom.js";
import { withNames } from "../lib/names.js";
import { count, words } from "../lib/words.js";
import { checker } from "./checker.js";
import { reportCopier } from "./copy.js";
import { filingCard, toastSettled } from "./filing-card.js";
import { oddsChart } from "./odds-chart.js";
import { resultView } from "./result.js";
import { situationTags } from "./stats.js";

const MOST_CHARTED = 12;

/** @param {War} war @param {NationAction} filed */
function pathOf(war, { nation, id }) {
  return `${war.path}/nations/${nation}/actions/${id}`;
}

/** The rules may have changed since it was filed. @param {War} war @param {NationAction} filed */
function ruleOf(war, { action }) {
  const gone = { title: words(action), outcomes: [], situation: {} };
  return war.rules.actions.find(({ id }) => id === action) ?? gone;
}

/** @param {War} war @param {NationAction} filed */
function oddsView(war, filed) {
  const slot = h("div", "", h("p", "muted", "Loading…"));
  const { stats, nation_stats: nationStats } = war.rules;
  const nations = [{ id: filed.nation, name: withNames(war.path, filed.nation) }];
  const draw = async () => {
    const [odds, ...units] = await Promise.all([
      get(`${pathOf(war, filed)}/odds`),
      ...filed.attackers.slice(0, MOST_CHARTED).map(war.unit),
    ]);
    const action = ruleOf(war, filed);
    return oddsChart(odds, { action, stats, units, repeat: filed.repeat, nations, nationStats });
  };
  draw()
    .catch((error) => h("p", "notice", asProblem(error).message))
    .then((content) => fill(slot, content));
  return slot;
}

/** @param {War} war @param {NationAction} filed */
function rolledView(war, filed) {
  const { result, input, workings } = filed;
  const source = { workings, nationStats: war.rules.nation_stats };
  const threwDice = result?.exchanges.some(({ throws }) => throws.length);
  const check = checker(`${filed.entry} ${filed.ended_at}`, ({ campaignDiceCheck }) =>
    campaignDiceCheck(war, { kind: "action", shown: filed }),
  );
  return [
    result && input && resultView(result, input, war.rules.stats, false, source),
    h(
      "div",
      "actions",
      reportCopier(pathOf(war, filed), "Copy the post"),
      threwDice && check.button,
    ),
    check.findings,
  ];
}

/** @param {NationAction} filed */
function canRoll({ verbs, blocked }) {
  return verbs.includes("roll") && !blocked;
}

/**
 * The nations' names must have been read.
 * @param {War} war @param {NationAction} filed @param {() => unknown} reload
 */
export function actionCard(war, filed, reload) {
  const path = pathOf(war, filed);
  const rule = ruleOf(war, filed);
  const title = `${withNames(war.path, filed.nation)}: ${rule.title}, ${count(filed.attackers.length, "unit")}`;
  const roll = async () => {
    const rolled = await write("POST", `${path}/roll`, {}).finally(reload);
    if (filed.by_chance) tell(title, rolledView(war, rolled));
    else toast("The action is approved.");
  };
  const approval = canRoll(filed) && press(filed.by_chance ? "Roll" : "Approve", roll, "primary");
  if (approval) approval.dataset.revision = path;
  const body = [
    situationTags(rule.situation, filed.situation, [], filed.repeat),
    filed.by_chance && fold("It throws dice: the odds", () => oddsView(war, filed)),
    filed.result && fold("How it came out", () => rolledView(war, filed)),
  ];
  return filingCard(war, filed, { path, title, body, approval, reload });
}

/**
 * It names those that were shown, so that none filed since is approved unseen.
 * @param {War} war @param {NationAction[]} actions Of one nation. @param {() => unknown} reload
 */
export function approveAllButton(war, actions, reload) {
  const ids = actions.filter(canRoll).map(({ id }) => id);
  if (ids.length < 2) return null;
  const { nation } = actions[0];
  const approve = async () => {
    const path = `${war.path}/nations/${nation}/actions/roll`;
    const { rolled, left } = await write("POST", path, { actions: ids }).finally(reload);
    toastSettled(rolled, left, "action");
  };
  const button = press(
    `Approve all ${ids.length} actions of ${withNames(war.path, nation)}`,
    approve,
  );
  button.dataset.revision = ids.join();
  return button;
}
