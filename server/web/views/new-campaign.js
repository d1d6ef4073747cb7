// Founding a campaign.
/** @import { Page, System, Template } from '../lib/types.js' */
import { heading } from "../components/parts.js";
import { settingFields } from "../forms/campaign.js";
import { form } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { ID, cardsField, choiceField, converted, textField } from "../forms/inputs.js";
import { Problem, getAll, write } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { CUSTOM_SYSTEM } from "../lib/rulesets.js";
import { recall } from "../lib/storage.js";

const FROM_SANDBOX = "from-sandbox";

/** @param {Template[]} templates @param {boolean} wantsDraft */
function rulesetChoice(templates, wantsDraft) {
  const ruleset = recall("ruleset");
  const description = "The text that you have written in the sandbox.";
  const draft = { id: FROM_SANDBOX, title: "My own, from the sandbox", description, ruleset };
  const offered = ruleset ? [...templates, draft] : templates;
  const options = offered.map(({ id, title }) => ({ value: id, label: title }));
  const field = choiceField("Start from", options, {
    value: wantsDraft ? FROM_SANDBOX : undefined,
  });
  const chosen = () => offered.find(({ id }) => id === field.read());
  const about = field.node.appendChild(h("p", "hint"));
  const describe = () => (about.textContent = `${chosen()?.description} You can edit it later.`);
  field.node.classList.add("wide");
  field.node.addEventListener("input", describe);
  describe();
  return converted(field, () => chosen()?.ruleset);
}

/** @param {System[]} systems @param {Template[]} templates @param {boolean} wantsOwn */
function rulesFields(systems, templates, wantsOwn) {
  const own = {
    id: CUSTOM_SYSTEM,
    title: "Your own rules",
    description: "Your group’s own stats, formulas and tables, starting from a template.",
  };
  const cards = [...systems, own].map(({ id, title, description }) => ({
    value: id,
    label: title,
    about: description,
  }));
  const system = cardsField("Rule system", cards, wantsOwn ? own.id : systems[0].id);
  const ruleset = rulesetChoice(templates, wantsOwn);
  const isOwn = () => system.read() === own.id;
  const fit = () => (ruleset.node.hidden = !isOwn());
  system.node.addEventListener("input", fit);
  fit();
  return {
    system: converted(system, (id) => (isOwn() ? undefined : id)),
    ruleset: converted(ruleset, (text) => (isOwn() ? text : undefined)),
  };
}

/** A ruleset's faults have lines, which only its editor can show. @param {unknown} body */
async function send(body) {
  try {
    return await write("POST", "/campaigns", body);
  } catch (error) {
    if (!(error instanceof Problem) || !error.errors.some((fault) => "line" in fault)) throw error;
    const detail = "That ruleset has faults. Mend them in the sandbox, under “Your own rules”.";
    throw new Problem(error.status, { detail, errors: [{ pointer: "/ruleset", detail }] });
  }
}

/** @param {Page} page */
export async function render({ query }) {
  const [systems, templates] = await Promise.all([
    getAll("/systems", { brief: true }),
    getAll("/rulesets"),
  ]);
  const fields = group({
    name: textField("Name", { required: true }),
    id: textField("Short name for links", {
      exact: true,
      format: ID,
      hint: "Optional: it is made from the name.",
    }),
    ...rulesFields(systems, templates, query.has("own-rules")),
    ...settingFields({}),
  });
  const done = (/** @type {{id: string}} */ { id }) => location.assign(`#/campaigns/${id}`);
  return h(
    "div",
    "narrow",
    heading("Found a campaign", {
      below: "You will own it. All but its rule system and short name can be changed later.",
    }),
    h("div", "panel", form(fields, "Found the campaign", send, { draft: "/campaigns", done })),
  );
}
