// Asking for a repair, a recruit or any other action without defenders, for many units at once.
/** @import { Action, Json, Page, War } from '../lib/types.js' */
import { effectsView } from "../components/effects.js";
import { following } from "../components/following.js";
import { empty, heading, linkButton } from "../components/parts.js";
import { asProblem, form, toast } from "../forms/form.js";
import { changingField, checkAll, group } from "../forms/groups.js";
import { choiceField, proseField } from "../forms/inputs.js";
import { situationField } from "../forms/order.js";
import { shownField } from "../forms/shown.js";
import { unitChecklist } from "../forms/unit-checklist.js";
import { Problem, get, getAll, post, write } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { withNames } from "../lib/names.js";
import { peacefulActions } from "../lib/rulesets.js";
import { count, some } from "../lib/words.js";

/** As few filings as the action's limit on units allows, of even size. @param {Action} action @param {Json} order */
function filingsOf({ id, attackers: { max } }, { units, situation }) {
  const filings = Math.ceil(units.length / max);
  const edge = (/** @type {number} */ place) => Math.floor((place * units.length) / filings);
  return Array.from({ length: filings }, (_, place) => ({
    action: id,
    attackers: units.slice(edge(place), edge(place + 1)),
    situation,
  }));
}

/**
 * A refusal points at one filing, which the form knows only by its units.
 * @param {War} war @param {Json[]} filings @param {unknown} error
 */
function inFormTerms(war, filings, error) {
  if (!(error instanceof Problem) || !error.errors.length) return error;
  const errors = asProblem(error).errors.map(({ pointer, detail }) => {
    const [, , place, ...rest] = pointer.split("/");
    const ids = filings.length > 1 && filings[Number(place)]?.attackers;
    const whose = ids
      ? `${some(
          ids.map((/** @type {string} */ id) => withNames(war.path, id)),
          3,
        )}: `
      : "";
    if (rest[0] === "situation") return { pointer: `/${rest.join("/")}`, detail };
    return { pointer: pointer === "/note" ? pointer : "", detail: whose + detail };
  });
  return new Problem(error.status, { detail: errors[0].detail, errors });
}

/** @param {War} war @param {string} path @param {Json[] | null} actions */
async function forecast(war, path, actions) {
  if (!actions) return h("p", "muted", "Tick some units, and what would change appears here.");
  try {
    const { effects } = await post(`${path}/preview`, { actions });
    return effects
      ? effectsView(war, effects)
      : h("p", "muted", "It throws dice, so a director’s roll decides what comes of it.");
  } catch (error) {
    return h("p", "notice bad", asProblem(inFormTerms(war, actions, error)).message);
  }
}

/** @param {War} war @param {string} nation @param {Action[]} actions @param {any[]} roster @param {string} [first] */
function actionForm(war, nation, actions, roster, first) {
  const path = `${war.path}/nations/${nation}/actions`;
  const options = actions.map(({ id, title }) => ({ value: id, label: title }));
  const choice = choiceField("Action", options, { value: first });
  const action = () => actions.find(({ id }) => id === choice.read()) ?? actions[0];
  const situation = changingField((value) => situationField(action(), roster, value));
  choice.node.addEventListener("input", () => situation.redraw(undefined));
  const units = unitChecklist(war.rules.stats, roster);
  const note = proseField("Note", {
    hint: "Optional: anything that the director should know.",
    rows: 2,
  });
  const fields = group({ action: choice, situation, units, note });

  const send = async (/** @type {Json} */ order) => {
    const filings = filingsOf(action(), order);
    return write("POST", `${path}/batch`, { actions: filings, note: order.note }).catch((error) =>
      Promise.reject(inFormTerms(war, filings, error)),
    );
  };
  const done = () => {
    toast(
      `${action().title}, for ${count(units.read().length, "unit")}, now waits for a director.`,
    );
    location.assign(`${war.href}/nations/${nation}`);
  };
  const question = () =>
    checkAll([units, situation]).length ? null : filingsOf(action(), fields.read());
  const preview = following(fields.node, question, (filings) => forecast(war, path, filings));
  note.node.before(shownField(h("p", "eyebrow", "What it would do"), preview).node);
  return h("div", "panel", form(fields, "Ask for it", send, { draft: path, done }));
}

/** @param {Page} page @param {War} war */
export async function render({ params, query }, war) {
  const [nation, roster] = await Promise.all([
    get(`${war.path}/nations/${params.nation}`),
    getAll(`${war.path}/units`, { nation: params.nation, status: "active" }),
  ]);
  const href = `${war.href}/nations/${nation.id}`;
  const top = heading("Between battles", { arms: nation.id, above: h("a", { href }, nation.name) });
  const actions = peacefulActions(war);
  const obstacle = [
    !nation.rights.includes("act") && "Only its players, the directors and the owners may ask.",
    !actions.length && "Every action of these rules needs an enemy. A ruleset can add others.",
    !roster.length && "It has no units yet.",
  ].find(Boolean);
  return h(
    "div",
    "narrow",
    top,
    obstacle
      ? empty("You cannot ask for an action", obstacle, linkButton("See the nation", href))
      : actionForm(war, nation.id, actions, roster, query.get("action") ?? undefined),
  );
}
