// One attack, from its filing to its result. The card stays in its place as the attack moves on.
/** @import { Action, Attack, Named, War } from '../lib/types.js' */
/** @import { Subject } from './attack-verbs.js' */
import { asProblem, press } from "../forms/form.js";
import { get } from "../lib/api.js";
import { fill, h, joined, outsideLink } from "../lib/dom.js";
import { same } from "../lib/merge.js";
import { some, when, words } from "../lib/words.js";
import { afterTheRoll, beforeTheRoll } from "./attack-story.js";
import { attackVerbs } from "./attack-verbs.js";
import { reportCopier } from "./copy.js";
import { oddsChart } from "./odds-chart.js";
import { badge } from "./parts.js";
import { resultView } from "./result.js";

const NAMES_IN_TITLE = 3;

/** @param {War} war @param {Attack} attack @param {boolean} all Or only those in the title. @returns {Promise<Named[]>} */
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

/** @param {Subject} subject @param {'h2' | 'h3'} level */
function head({ war, attack, action, units }, level) {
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
          when(attack.filed_at),
          attack.result && `rolled by ${attack.ended_by}`,
          attack.post_url && outsideLink(attack.post_url, "The post"),
        ]),
      ),
    ),
    attack.assurance
      ? h("span", { class: "wax", "data-assurance": attack.assurance }, words(attack.assurance))
      : badge(attack.status),
  );
}

/**
 * Odds are slow work for the server, so they are asked for only once they can be seen.
 * @param {Subject} subject
 */
function oddsWhenSeen({ war, attack, action, units, path }) {
  const slot = h("div", "attack-odds", h("p", "muted small", "Working out the odds…"));
  const watcher = new IntersectionObserver(
    async (sightings) => {
      if (!sightings.some((sighting) => sighting.isIntersecting)) return;
      watcher.disconnect();
      fill(
        slot,
        await get(`${path}/odds`).then(
          (odds) =>
            oddsChart(odds, { action, stats: war.rules.stats, units, repeat: attack.repeat }),
          (error) => h("p", "notice", asProblem(error).message),
        ),
      );
    },
    { rootMargin: "600px" },
  );
  watcher.observe(slot);
  return slot;
}

/** @param {Subject} subject @param {{level: 'h2' | 'h3', alone?: boolean}} settings */
function body(subject, { level, alone }) {
  const { war, attack, path } = subject;
  const findings = h("div", { "aria-live": "polite" });
  const check = async () =>
    fill(findings, await (await import("./roll-check.js")).rollCheck(war, attack));
  return [
    head(subject, level),
    beforeTheRoll(subject),
    ["pending", "approved"].includes(attack.status) && oddsWhenSeen(subject),
    attack.result &&
      attack.input &&
      resultView(attack.result, attack.input, war.rules.stats, alone),
    afterTheRoll(subject),
    h(
      "div",
      "actions",
      attack.result && [
        reportCopier(path, "Copy the post", attack.verbs.length ? "primary" : ""),
        press("Check this roll", check),
      ],
      attackVerbs(subject),
    ),
    findings,
  ];
}

/** @param {War} war @param {Attack} first @param {{level: 'h2' | 'h3', alone?: boolean}} settings `alone` is for a page of its own. */
export async function attackCard(war, first, settings) {
  const path = `${war.path}/battles/${first.battle}/attacks/${first.id}`;
  const node = h("article", { class: "attack", tabindex: -1, "aria-label": `Attack ${first.id}` });
  let shown = first;
  let turn = Promise.resolve();

  /** @param {Attack} attack */
  const draw = async (attack) => {
    const units = await unitsOf(
      war,
      attack,
      Boolean(settings.alone) || attack.verbs.some((verb) => ["approve", "answer"].includes(verb)),
    );
    const focused = node.contains(document.activeElement);
    const justRolled = Boolean(attack.result && !shown.result);
    node.classList.toggle("fresh", justRolled);
    node.dataset.status = attack.status;
    fill(
      node,
      body(
        { war, attack, units, path, action: actionOf(war, attack.action), reload: () => reload() },
        settings,
      ),
    );
    shown = attack;
    if (focused)
      /** @type {HTMLElement} */ (
        (justRolled && node.querySelector(".copier button")) || node
      ).focus({ preventScroll: true });
  };
  /**
   * Reloads take turns, so that a slow reply never covers a newer one.
   * @param {boolean} unitsChanged Whether a waiting attack's odds may have moved.
   */
  const reload = (unitsChanged = false) => {
    turn = turn
      .catch(() => {})
      .then(async () => {
        const attack = await get(path);
        if (!same(attack, shown) || (unitsChanged && attack.status === "pending"))
          await draw(attack);
      });
    return turn;
  };
  await draw(first);
  return { node, reload, attack: () => shown };
}
