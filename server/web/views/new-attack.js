// Filing an attack, while a chart of its odds follows each choice.
/** @import { Battle, Combatant, Json, Page, War } from '../lib/types.js' */
import { liveOdds } from "../components/live-odds.js";
import { columns, empty, heading, linkButton } from "../components/parts.js";
import { form } from "../forms/form.js";
import { proseField, textField } from "../forms/inputs.js";
import { orderField } from "../forms/order.js";
import { UnitPicker } from "../forms/unit-picker.js";
import { Problem, get, getAll, write } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { same } from "../lib/merge.js";
import { randomHex } from "../lib/random.js";

const MOST_TRIES = 8;

/** @param {War} war @param {Battle} battle */
async function pickersFor(war, battle) {
  const load = (/** @type {string} */ nation) =>
    getAll(`${war.path}/units`, { nation, status: "active" });
  const [attackers, defenders] = ["Attackers", "Defenders"].map(
    (label) => new UnitPicker(label, war.rules.stats, load),
  );
  const options = (/** @type {Combatant[]} */ nations) =>
    nations.map(({ nation, name }) => ({ value: nation, label: name }));
  const { me } = war.campaign;
  const own = battle.roster.filter(
    ({ nation }) => battle.director === me?.user || me?.nations.includes(nation),
  );
  /** @type {number | undefined} */
  let attackingSide;
  const offerEnemies = async () => {
    const side = battle.roster.find(({ nation }) => nation === attackers.nation)?.side;
    if (side === attackingSide) return;
    attackingSide = side;
    attackers.keepOnly(battle.sides[side ?? 0]);
    await defenders.offer(options(battle.roster.filter((nation) => nation.side !== side)));
  };
  attackers.node.addEventListener("input", offerEnemies);
  await Promise.all([attackers.offer(options(own)), offerEnemies()]);
  return { attackers, defenders };
}

/**
 * The nonce is drawn only once the commitment is known. A filing that may have got through is sent
 * again exactly as it was.
 * @param {string} path
 */
function filer(path) {
  /** @type {{order: Json, body: Json} | null} */
  let unanswered = null;
  const nextCommitment = async () => (await get(path)).next_commitment ?? undefined;

  /** @param {Json} order @param {Json} body @param {number} tries @returns {Promise<unknown>} */
  const file = async (order, body, tries) => {
    unanswered = { order, body };
    try {
      return await write("POST", `${path}/attacks`, body);
    } catch (error) {
      if (!(error instanceof Problem) || error.uncertain) throw error;
      unanswered = null;
      if (error.code !== "stale-commitment") throw error;
    }
    // Unless another filing did take the commitment, a new nonce would give the host a second throw.
    const commitment = await nextCommitment();
    if (commitment !== body.commitment && tries < MOST_TRIES)
      return file(order, { ...order, commitment, nonce: randomHex(32) }, tries + 1);
    throw new Problem(409, {
      detail: "Other attacks were being filed just then, and yours was not. File it again.",
    });
  };

  return async (/** @type {Json} */ order) => {
    if (unanswered && same(unanswered.order, order)) return file(order, unanswered.body, 1);
    return file(order, { ...order, commitment: await nextCommitment(), nonce: randomHex(32) }, 1);
  };
}

/** @param {Page} page @param {War} war */
export async function render({ params }, war) {
  const path = `${war.path}/battles/${params.battle}`;
  /** @type {Battle} */
  const battle = await get(path);
  const top = heading("File an attack", { above: h("a", { href: `#${path}` }, battle.title) });
  if (!battle.verbs.includes("attacks")) {
    return [
      top,
      empty(
        "You cannot file here",
        "Attacks are filed in an open battle, by its players or its director.",
        linkButton("See the battle", `#${path}`),
      ),
    ];
  }
  const actions = war.rules.actions.filter(
    (action) => battle.sides.length || action.attackers.max + action.defenders.max === 0,
  );
  const order = orderField(actions, await pickersFor(war, battle), {
    post_url: textField("Your forum post", { type: "url", hint: "Optional." }),
    note: proseField("Note", { hint: "Optional: what happens, in your own words." }),
  });
  const done = (/** @type {{id: number}} */ { id }) => location.assign(`#${path}/attacks/${id}`);
  const question = () => ({ ...order.read(), note: undefined, post_url: undefined });
  return [
    top,
    columns(
      h(
        "div",
        "panel",
        form(order, "File the attack", filer(path), { draft: `${path}/attacks`, done }),
      ),
      liveOdds(order, war.rules.stats, `${path}/odds`, question),
    ),
  ];
}
