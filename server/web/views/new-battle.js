// Requesting a battle.
/** @import { Field, Option, Page, War } from '../lib/types.js' */
import { heading } from "../components/parts.js";
import { form } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { choiceField, converted, flagField, optionsOf, textField } from "../forms/inputs.js";
import { listField } from "../forms/lists.js";
import { getAll, write } from "../lib/api.js";
import { h } from "../lib/dom.js";

/** @param {Option[]} nations @param {string | undefined} own @returns {Field} */
function sidesField(nations, own) {
  const nation = (/** @type {string | undefined} */ value) =>
    choiceField("Nation", nations, { value, blank: "Choose…" });
  const side = (value = [undefined]) =>
    converted(listField("Side", nation, { value, most: 64, add: "Add an ally" }), (ids) =>
      ids.length ? ids : undefined,
    );
  const hint = "Leave them blank for a scene, in which any member may ask for plain dice.";
  const list = listField("Sides", side, {
    value: [[own], [undefined]],
    most: 8,
    add: "Add a side",
    hint,
  });
  const check = () => {
    /** @type {string[][]} */
    const sides = list.read();
    const twice = nations.filter(
      ({ value }) => sides.flat().filter((id) => id === value).length > 1,
    );
    const details = twice.map(
      ({ label }) => `${label} is chosen twice, and can have only one side.`,
    );
    if (sides.length === 1)
      details.push("A battle needs two sides. Choose an enemy, or leave all blank for a scene.");
    return details.map((detail) => ({ place: list.node, detail }));
  };
  return { ...converted(list, (sides) => (sides.length ? sides : undefined)), check };
}

/** @param {Page} _page @param {War} war */
export async function render(_page, war) {
  const fields = group({
    title: textField("Title", { required: true, hint: "Such as “The crossing of the Arl”." }),
    thread_url: textField("Forum thread", { type: "url", hint: "Optional." }),
    sides: sidesField(optionsOf(await getAll(`${war.path}/nations`)), war.campaign.me?.nations[0]),
    sealed: flagField("Sealed", {
      hint: "For a fight that decides the war: each side can mix a secret of its own into every roll.",
    }),
  });
  const path = `${war.path}/battles`;
  const send = (/** @type {unknown} */ body) => write("POST", path, body);
  const done = (/** @type {{id: number}} */ { id }) => location.assign(`#${path}/${id}`);
  return h(
    "div",
    "narrow",
    heading("Request a battle", {
      below: "It opens when a Battle Director with no nation in it accepts.",
    }),
    h("div", "panel", form(fields, "Request the battle", send, { draft: path, done })),
  );
}
