// A battle, or one round of it, followed live.
/** @import { Battle, Page, Round, War } from '../lib/types.js' */
import { battleVerbs } from "../components/battle-verbs.js";
import { chronicle } from "../components/chronicle.js";
import { reportCopier } from "../components/copy.js";
import { badge, columns, empty, filters, panel, section } from "../components/parts.js";
import { roster } from "../components/roster.js";
import { strengthChart } from "../components/strength-chart.js";
import { get, getAll } from "../lib/api.js";
import { fill, h, joined, outsideLink } from "../lib/dom.js";
import { follow } from "../lib/events.js";
import { same } from "../lib/merge.js";

/** @param {War} war @param {Battle} battle @param {() => unknown} reload */
function masthead(war, battle, reload) {
  const undirected = ["requested", "open"].includes(battle.status)
    ? "Waiting for a Battle Director"
    : `Requested by ${battle.requested_by}`;
  return [
    h("p", "eyebrow", joined([`Battle ${battle.id}`, battle.round > 0 && `Round ${battle.round}`])),
    h("h1", "", battle.title),
    h(
      "p",
      "muted byline",
      badge(battle.status),
      battle.sealed && badge("sealed"),
      h(
        "span",
        "",
        joined([
          battle.director ? `Directed by ${battle.director}` : undirected,
          battle.thread_url && outsideLink(battle.thread_url, "The thread"),
        ]),
      ),
    ),
    roster(war, battle),
    h("div", "actions", battleVerbs(war, battle, reload)),
  ];
}

/** @param {string} path @param {Battle} battle @param {Round[]} rounds @param {number} round The one being shown, or 0. */
function margin(path, battle, rounds, round) {
  const href = (/** @type {number} */ id) => `#${path}/rounds/${id}`;
  return [
    battle.sides.length > 0 &&
      battle.opening_strength &&
      panel("Strength", strengthChart(battle, rounds)),
    rounds.length > 0 &&
      panel(
        "Rounds",
        filters(
          "Rounds",
          rounds.map(({ id }) => [String(id), href(id)]),
          href(round),
        ),
      ),
    battle.attack_count > 0 &&
      panel(
        "For the thread",
        round
          ? reportCopier(`${path}/rounds/${round}`, `Copy round ${round}`)
          : reportCopier(path, "Copy the battle"),
      ),
  ];
}

/**
 * The parts of the page that tell of the battle as a whole.
 * @param {War} war @param {string} path @param {number} round
 */
async function standing(war, path, round) {
  const [top, side] = [h("div", { class: "battle-head", tabindex: -1 }), h("div", "stack")];
  /** @type {unknown} */
  let shown;
  let turn = Promise.resolve();
  const draw = async () => {
    const [battle, rounds] = await Promise.all([get(path), getAll(`${path}/rounds`)]);
    if (same(shown, [battle, rounds])) return;
    shown = [battle, rounds];
    const focused = top.contains(document.activeElement);
    fill(top, masthead(war, battle, reload));
    fill(side, margin(path, battle, rounds, round));
    if (focused) top.focus({ preventScroll: true });
  };
  const reload = () => (turn = turn.catch(() => {}).then(draw));
  await reload();
  return { top, side, reload };
}

/** @param {Page} page @param {War} war */
export async function render({ params, query, signal }, war) {
  const path = `${war.path}/battles/${params.battle}`;
  const [id, round, status] = [
    Number(params.battle),
    Number(params.round ?? 0),
    query.get("status"),
  ];
  const nothing = status
    ? empty("No such attacks", "New ones appear here as they are filed.")
    : empty(
        "No blow has been struck",
        "Attacks appear here as they are filed, and their dice as they fall.",
      );
  const [whole, attacks] = await Promise.all([
    standing(war, path, round),
    chronicle(war, id, { status, round: round || undefined }, nothing),
    round && get(`${path}/rounds/${round}`),
  ]);
  const live = h("span", "live");
  follow(
    war,
    signal,
    (entries) =>
      Promise.all([
        entries.some(
          ({ type, data }) => data.battle === id || !/^(attack|battle|round)\./.test(type),
        ) && whole.reload(),
        attacks.update(entries),
      ]),
    (connected) => {
      live.textContent = connected ? "Live" : "Reconnecting…";
      live.classList.toggle("on", connected);
    },
  );
  const shown = round ? "" : `#${path}${status ? `?status=${status}` : ""}`;
  const choices = filters(
    "Attacks",
    [
      ["All", `#${path}`],
      ["Waiting", `#${path}?status=unrolled`],
    ],
    shown,
  );
  return [
    whole.top,
    columns(
      section(round ? `Round ${round}` : "The chronicle", [live, choices], attacks.node),
      whole.side,
    ),
  ];
}
