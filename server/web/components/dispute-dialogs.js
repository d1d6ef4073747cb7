// The dialogs that dispute a roll, answer the dispute, and take back a mistake.
/** @import { Json, Schema } from '../lib/types.js' */
/** @import { Change } from '../lib/taking-back.js' */
/** @import { Subject } from './attack-verbs.js' */
import { ask, tell } from "../forms/dialog.js";
import { toast } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { cardsField, proseField } from "../forms/inputs.js";
import { schemaField } from "../forms/schema.js";
import { Problem, get, write } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { leaves, withMember } from "../lib/merge.js";
import {
  changesToNation,
  changesToUnit,
  isCorrected,
  schemaOfStat,
  takenBack,
} from "../lib/taking-back.js";
import { said, some } from "../lib/words.js";
import { titleOf } from "./stats.js";

/**
 * @typedef {object} Mend The edit of one unit or nation.
 * @property {string} path
 * @property {{name: string, stats: Json, revision: string}} now
 * @property {Schema} schema
 * @property {Change[]} changes
 * @property {boolean} isDone
 */

/** @param {Subject} subject */
export function dispute({ path, reload }) {
  ask({
    title: "Dispute this result",
    intro:
      "The dice are final, but what went into them can be wrong. A second director will answer. " +
      "A result can be disputed only once.",
    draft: `dispute ${path}`,
    fields: { reason: proseField("What was wrong", { required: true }) },
    send: (body) => write("POST", `${path}/dispute`, body),
    done: reload,
  });
}

/** @param {Subject} subject */
export function giveVerdict(subject) {
  const { attack, path, reload } = subject;
  const verdicts = [
    { value: "upheld", label: "Upheld", about: "The roll was made on the right terms." },
    { value: "mistaken", label: "Mistaken", about: "You can then take back what it changed." },
  ];
  ask({
    title: "Give a verdict",
    intro: `${attack.dispute?.by} says: “${attack.dispute?.reason ?? "(redacted)"}”`,
    draft: `verdict ${path}`,
    fields: {
      verdict: cardsField("Verdict", verdicts, "upheld"),
      reason: proseField("Reason", { required: true }),
    },
    send: (body) => write("POST", `${path}/verdict`, body),
    done: async (judged) => {
      await reload();
      if (judged.verdict.verdict === "mistaken") await takeBack({ ...subject, attack: judged });
    },
  });
}

/** @param {Subject} subject @returns {Promise<Mend[]>} */
async function mendsFor({ war, attack }) {
  const entry = attack.entry ?? 0;
  /** @param {"unit" | "nation"} kind @param {string} id @param {Schema} schema @param {Change[]} changes */
  const mendOf = async (kind, id, schema, changes) => {
    if (!changes.length) return [];
    const path = `${war.path}/${kind}s/${id}`;
    // Read first, so that a correction made in between fails this one's revision.
    const now = await get(path);
    return [{ path, now, schema, changes, isDone: await isCorrected(war, entry, kind, id) }];
  };
  const units = [...attack.attackers, ...attack.defenders].map(async (id) =>
    mendOf("unit", id, war.rules.stats, await changesToUnit(war, id, entry)),
  );
  const nations = (attack.input?.nations ?? []).map((nation) =>
    mendOf("nation", nation.id, war.rules.nation_stats ?? {}, changesToNation(attack, nation)),
  );
  return (await Promise.all([...units, ...nations])).flat();
}

/** @param {Mend} mend */
function mendField({ now, schema, changes }) {
  const present = new Map(leaves(now.stats));
  const fields = changes
    .filter(({ stat }) => present.has(stat))
    .map((change) => {
      const { stat, before, after } = change;
      const description =
        `The roll took it from ${said(before)} to ${said(after)}. ` +
        `It is now ${said(present.get(stat))}.`;
      const member = { ...schemaOfStat(schema, stat), description, default: undefined };
      const settings = { label: titleOf(schema, stat), required: true };
      return [stat, schemaField(member, takenBack(change, now.stats, schema), settings)];
    });
  return group(Object.fromEntries(fields), { label: now.name });
}

/**
 * Each is an entry of its own, so one that is refused leaves the earlier ones made.
 * @param {Mend} mend @param {Json} values @param {Json} grounds
 */
async function sendMend(mend, values, grounds) {
  const stats = Object.entries(values).reduce(
    (within, [stat, value]) => withMember(within, stat.split("."), value),
    {},
  );
  try {
    await write("PATCH", mend.path, { stats, ...grounds }, { revision: mend.now.revision });
    mend.isDone = true;
  } catch (error) {
    if (!(error instanceof Problem) || error.uncertain) throw error;
    const cause =
      error.code === "changed"
        ? "It has changed just now. Cancel, and open this again."
        : error.message;
    throw new Problem(error.status, { detail: `${mend.now.name} was not mended. ${cause}` });
  }
}

/** @param {Subject} subject */
export async function takeBack(subject) {
  const { attack, path, reload } = subject;
  const all = await mendsFor(subject);
  const mends = all.filter(({ isDone }) => !isDone);
  const corrected = all.filter(({ isDone }) => isDone).map(({ now }) => now.name);
  const already = corrected.length ? `Corrected already: ${some(corrected, 6)}.` : "";
  if (!mends.length)
    return tell("Nothing to take back", h("p", "", already || "This roll changed no stats."));

  const reason = proseField("Reason", { value: attack.verdict?.reason, required: true });
  return ask({
    title: "Take back this roll’s changes",
    label: "Record these edits",
    intro: `The roll stays in the record, and each edit names it as corrected. ${already}`,
    // A draft's numbers are good only for the stats that they were worked out from.
    draft: `take back ${path} ${mends.map(({ now }) => now.revision)}`,
    fields: { ...Object.fromEntries(mends.map((mend) => [mend.path, mendField(mend)])), reason },
    send: async (values) => {
      for (const mend of mends.filter(({ isDone }) => !isDone))
        await sendMend(mend, values[mend.path], { reason: values.reason, corrects: attack.entry });
    },
    done: () => reload().then(() => toast("The roll’s changes are taken back.")),
  });
}
