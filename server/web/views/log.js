// A campaign's log, newest first.
/** @import { Page, War } from '../lib/types.js' */
import { downloadButton } from "../components/copy.js";
import { SENTENCES, logLine } from "../components/log-line.js";
import { pagedList } from "../components/paged-list.js";
import { empty, heading, linkButton } from "../components/parts.js";
import { redactButton } from "../components/redact.js";
import { form } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { choiceField, numberField, userField } from "../forms/inputs.js";
import { get, withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { count, words } from "../lib/words.js";

/** @param {Page} page @param {War} war */
export async function render(page, war) {
  const filter = Object.fromEntries(
    ["type", "actor", "battle"].map((name) => [name, page.query.get(name)]),
  );
  const filtered = Object.values(filter).some(Boolean);
  const fields = group({
    type: choiceField(
      "Kind",
      Object.keys(SENTENCES).map((type) => ({ value: type, label: words(type) })),
      { value: filter.type, blank: "All" },
    ),
    actor: userField("By", { value: filter.actor }),
    battle: numberField("In battle", { value: filter.battle, min: 1 }),
  });
  // The filter is tried first, so that a mistake in it is shown beside its field.
  const apply = async (/** @type {Record<string, string>} */ wanted) => {
    await get(`${war.path}/log`, { ...wanted, limit: 1 });
    location.assign(withQuery(`${war.href}/log`, wanted));
  };
  return [
    heading("The log", {
      below: `${count(war.campaign.entries, "entry", "entries")}, each signed and chained to the one before.`,
      actions: [
        linkButton("Your kept lines", `${war.href}/kept-lines`),
        downloadButton(
          filtered ? "Download the whole log" : "Download the log",
          `${war.path}/log.jsonl`,
          `${war.campaign.id}.jsonl`,
        ),
      ],
    }),
    h("div", "sieve", form(fields, "Filter", apply, { style: "" })),
    await pagedList(
      `${war.path}/log`,
      { ...filter, order: "desc" },
      (line) => logLine(war, line, redactButton(war, line, page.refresh)),
      empty("No such entries", "Try a wider filter."),
    ),
  ];
}
