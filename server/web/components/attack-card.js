// One attack, from its filing to its result.
/** @import { Action, Attack, Named, Odds, Result, War } from '../lib/types.js' */
/** @import { Subject } from './attack-verbs.js' */
import { asProblem } from "../forms/form.js";
import { get } from "../lib/api.js";
import { fill, h, helpLink, joined, outsideLink } from "../lib/dom.js";
import { duringVisit } from "../lib/visit.js";
import { some, when, words } from "../lib/words.js";
import { afterTheRoll, asFiled, sinceFiling } from "./attack-story.js";
import { attackVerbs } from "./attack-verbs.js";
import { checker } from "./checker.js";
import { reportCopier } from "./copy.js";
import { oddsChart } from "./odds-chart.js";
import { oddsInBrief, warningList } from "./order-summary.js";
import { badge } from "./parts.js";
import { resultView } from "./result.js";

const NAMES_IN_TITLE = 3;

/**
 * @param {War} war
 * @param {Attack} attack
 * @param {boolean} all Or only those in the title.
 * @returns {Promise<Named[]>}
 */
async function unitsOf(war, attack, all) {
  if (attack.input) return [...(attack.input.attackers ?? []), ...(attack.input.defenders ?? [])];
  return Promise.all(
    [attack.attackers, attack.defenders].flatMap((ids) =>
      ids.map((id, index) => (all || index < NAMES_IN_TITLE ? war.unit(id) : { id })),
    ),
  );
}

/** @param {War} war @param {string} id @returns {Action} */
function actionOf(war, id) {
  const none = { min: 0, max: 0 };
  return (
    war.rules.actions.find((action) => action.id === id) ?? {
      id,
      title: words(id),
      description: "",
      attackers: none,
      defenders: none,
      outcomes: [],
      situation: {},
    }
  );
}

/** @param {Subject} subject @param {'h2' | 'h3'} level @param {boolean} [brief] */
function head({ war, attack, action, units }, level, brief) {
  const names = (/** @type {string[]} */ ids) =>
    some(
      ids.map((id) => units.find((unit) => unit.id === id)?.name ?? id),
      NAMES_IN_TITLE,
    );
  const title = attack.attackers.length
    ? [
        names(attack.attackers),
        attack.defenders.length > 0 && [h("em", "", " against "), names(attack.defenders)],
      ]
    : action.title;
  return h(
    "header",
    "attack-head",
    h(
      "div",
      "",
      h(
        "p",
        "eyebrow",
        joined([`Attack ${attack.id}`, attack.round > 0 && `Round ${attack.round}`, action.title]),
      ),
      h(
        level,
        "",
        h("a", { href: `${war.href}/battles/${attack.battle}/attacks/${attack.id}` }, title),
      ),
      h(
        "p",
        "muted small",
        joined([
          `Filed by ${attack.filed_by}`,
          !brief && when(attack.filed_at),
          !brief && attack.result && `rolled by ${attack.ended_by}`,
          attack.post_url && outsideLink(attack.post_url, "The post"),
          !brief &&
            attack.assurance &&
            helpLink("play/trust.html#what-a-roll-proves", "What a roll proves"),
        ]),
      ),
    ),
    attack.assurance && !brief
      ? h("span", { class: "wax", "data-assurance": attack.assurance }, words(attack.assurance))
      : badge(attack.status),
  );
}

/**
 * All that the odds follow from. If some of the units were not read, any entry may have changed them.
 * @param {Subject} subject
 */
function basisOfOdds({ war, attack, units }) {
  const unread = !attack.input && units.some(({ name }) => !name);
  const terms = [attack.status, attack.situation, attack.repeat];
  return JSON.stringify([terms, units, war.rules.entry, unread && war.campaign.head]);
}

/**
 * Odds are slow work for the server, so they are asked for only once they can be seen, and again
 * only if they may have moved.
 * @param {Subject} subject @param {boolean} brief
 */
function oddsWhenSeen(subject, brief) {
  const { war, attack, action, units, path } = subject;
  /** @type {{basis: string, odds?: Odds, refusal?: string}} */
  const last = duringVisit(`${path}/odds`, { basis: "" });
  const chart = () => {
    if (last.refusal) return h("p", "notice", last.refusal);
    if (!last.odds) return h("p", "muted small", "Working out the odds…");
    if (brief) return oddsInBrief(last.odds, attack.repeat);
    const { stats, nation_stats: nationStats } = war.rules;
    return oddsChart(last.odds, { action, stats, nationStats, units, repeat: attack.repeat });
  };
  const slot = h("div", brief ? "" : "attack-odds", chart());
  const basis = basisOfOdds(subject);
  if (basis === last.basis) return slot;

  /** @param {IntersectionObserverEntry[]} sightings */
  const onSight = async (sightings) => {
    if (!sightings.some((sighting) => sighting.isIntersecting)) return;
    watcher.disconnect();
    const found = await get(`${path}/odds`).then(
      (odds) => ({ basis, odds, refusal: "" }),
      (error) => ({ basis: "", refusal: asProblem(error).message }),
    );
    Object.assign(last, found);
    fill(slot, chart());
  };
  const watcher = new IntersectionObserver(onSight, { rootMargin: "600px" });
  watcher.observe(slot);
  return slot;
}

/** @param {Subject} subject */
function blockage({ war, attack: { blocked } }) {
  if (!blocked) return null;
  const holder = `${war.href}/battles/${blocked.battle}/attacks/${blocked.attack}`;
  return h(
    "p",
    "notice",
    blocked.detail,
    blocked.attack && [" ", h("a", { href: holder }, "See that attack")],
  );
}

/** @param {Attack} attack */
function hasOdds({ status, blocked }) {
  return ["pending", "approved"].includes(status) && blocked?.code !== "cannot-act";
}

/** @param {Result} result Such as "missed ×2, destroyed". */
function outcomesInBrief({ exchanges }) {
  const outcomes = exchanges.map(({ outcome }) => words(outcome).toLowerCase());
  const counted = [...new Set(outcomes)].map((outcome) => {
    const times = outcomes.filter((other) => other === outcome).length;
    return times > 1 ? `${outcome} ×${times}` : outcome;
  });
  return h("p", "", h("strong", "", "Result: "), counted.join(", "));
}

/**
 * A row of a round's review: the attack, then what bears on it, then what can be done.
 * @param {Subject} subject
 */
function briefBody(subject) {
  const { attack } = subject;
  return [
    h("div", "", head(subject, "h3", true), asFiled(subject)),
    h(
      "div",
      "",
      warningList(attack.warnings),
      blockage(subject),
      sinceFiling(subject),
      hasOdds(attack) && oddsWhenSeen(subject, true),
      attack.result && outcomesInBrief(attack.result),
      afterTheRoll(subject),
    ),
    h("div", "actions", attackVerbs(subject, true)),
  ];
}

/** @param {Subject} subject @param {boolean} alone */
function body(subject, alone) {
  const { war, attack, path } = subject;
  const check = checker(`${attack.entry} ${attack.ended_at}`, ({ attackCheck }) =>
    attackCheck(war, attack),
  );
  const copier =
    attack.result && reportCopier(path, "Copy the post", attack.verbs.length ? "primary" : "");
  copier?.setAttribute("data-next-step", "");
  // Without rounds or orders, a unit that fires twice is nothing to remark on.
  const warns = attack.round > 0 || attack.orders;
  return [
    head(subject, alone ? "h2" : "h3"),
    asFiled(subject),
    warns && warningList(attack.warnings),
    sinceFiling(subject),
    hasOdds(attack) && oddsWhenSeen(subject, false),
    attack.result &&
      attack.input &&
      resultView(attack.result, attack.input, war.rules.stats, alone, {
        workings: attack.workings,
        nationStats: war.rules.nation_stats,
        path,
      }),
    afterTheRoll(subject),
    blockage(subject),
    h("div", "actions", copier && [copier, check.button], attackVerbs(subject)),
    check.findings,
  ];
}

/**
 * @param {Pick<Subject, "war" | "battle" | "attack" | "reload">} about
 * @param {{alone?: boolean, brief?: boolean}} settings `alone` is for a page of its own, and `brief`
 *   for one of many.
 */
export async function attackCard(about, { alone = false, brief = false } = {}) {
  const { war, attack } = about;
  const path = `${war.path}/battles/${attack.battle}/attacks/${attack.id}`;
  const judged = attack.verbs.some((verb) => ["approve", "answer"].includes(verb));
  const units = await unitsOf(war, attack, alone || judged);
  const before = duringVisit(path, { rolled: Boolean(attack.result) });
  const justRolled = attack.result && !before.rolled;
  before.rolled = Boolean(attack.result);
  const subject = { ...about, units, path, action: actionOf(war, attack.action) };
  return h(
    "article",
    {
      class: ["attack", brief && "brief", justRolled && "fresh"].filter(Boolean).join(" "),
      tabindex: -1,
      "aria-label": `Attack ${attack.id}`,
      "data-key": path,
      "data-status": attack.status,
    },
    brief ? briefBody(subject) : body(subject, alone),
  );
}
