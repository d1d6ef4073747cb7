// The dialogs that add a technology to the campaign, and let a nation research one.
/** @import { Holding, Nation, Schema, War } from '../lib/types.js' */
import { ask } from "../forms/dialog.js";
import { foldedField } from "../forms/groups.js";
import { choiceField, flagField, optionsOf, proseField, textField } from "../forms/inputs.js";
import { mustAsk, priceFields, tellingOfRequest } from "../forms/price.js";
import { schemaField } from "../forms/schema.js";
import { getAll, write } from "../lib/api.js";
import { isRequest } from "../lib/requests.js";

/**
 * The stats that a technology may grant: any that combat leaves alone, with none required and no defaults.
 * @param {Schema} schema @returns {Schema}
 */
function grantable({ properties, ...schema }) {
  const members =
    properties &&
    Object.entries(properties)
      .filter(([, member]) => !member["x-changing"])
      .map(([name, member]) => [name, grantable(member)]);
  const choices = schema.type === "boolean" ? [true, false] : schema.enum;
  return {
    ...schema,
    enum: choices,
    default: undefined,
    required: [],
    properties: members && Object.fromEntries(members),
  };
}

/** @param {War} war @param {(reply: unknown) => unknown} done */
export function addTechnology(war, done) {
  ask({
    title: "Add a technology",
    intro: "Any nation can then research it. Only its name can change afterwards.",
    fields: {
      name: textField("Name", { required: true }),
      military: flagField("Military", {
        fallback: true,
        hint: "Only military research raises a nation’s rating.",
      }),
      grants: foldedField("Stats that it gives to a unit", undefined, () =>
        schemaField(grantable(war.rules.stats), undefined, { label: "" }),
      ),
    },
    send: (body) => write("POST", `${war.path}/technologies`, body),
    done: tellingOfRequest(done),
  });
}

/** @param {War} war @param {Nation} nation @param {() => unknown} done @returns {Promise<void>} */
export async function research(war, nation, done) {
  const [all, held] = await Promise.all([
    getAll(`${war.path}/technologies`),
    getAll(`${war.path}/nations/${nation.id}/technologies`),
  ]);
  const open = all.filter(
    ({ id }) => !held.some(({ technology, from }) => technology === id && !from),
  );
  const send = (/** @type {unknown} */ body) =>
    write("POST", `${war.path}/nations/${nation.id}/technologies`, body);
  if (!open.length)
    return addTechnology(war, (reply) => (isRequest(reply) ? done() : research(war, nation, done)));
  const hint = "If it is not here, add it under Technologies.";
  const technology = choiceField("Technology", optionsOf(open), {
    blank: "Choose…",
    hint,
    required: true,
  });
  const upkeep = () => (technology.read() ? { research: [technology.read()] } : null);
  return ask({
    title: "Research",
    label: mustAsk(nation) ? "Ask for the research" : "Research",
    fields: { technology, ...priceFields(war, nation, "on research", [technology], upkeep) },
    send,
    done: tellingOfRequest(done),
  });
}

/** @param {War} war @param {Nation} nation @param {Holding} holding @param {() => unknown} done */
export function revoke(war, nation, { technology, name }, done) {
  const path = `${war.path}/nations/${nation.id}/technologies/${technology}/revoke`;
  ask({
    title: `Revoke ${name}`,
    intro: `${nation.name} will no longer hold it. Nothing that it paid comes back by itself.`,
    grave: true,
    fields: { reason: proseField("Reason", { hint: "It goes into the log.", required: true }) },
    send: (body) => write("POST", path, body),
    done,
  });
}
