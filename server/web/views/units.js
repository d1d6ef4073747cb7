// All of a campaign's units.
/** @import { Page, War } from '../lib/types.js' */
import { downloadButton } from "../components/copy.js";
import { empty, heading, linkButton } from "../components/parts.js";
import { unitList } from "../components/unit-list.js";
import { form } from "../forms/form.js";
import { group } from "../forms/groups.js";
import { choiceField, optionsOf } from "../forms/inputs.js";
import { getAll, withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";

const STATUSES = [
  { value: "active", label: "Active" },
  { value: "retired", label: "Retired" },
];

/** @param {Page} page @param {War} war */
export async function render({ query }, war) {
  const filter = { nation: query.get("nation"), status: query.get("status") };
  const nothing = empty(
    "No such units",
    "Units are raised on their nation’s page.",
    linkButton("See the nations", `${war.href}/nations`),
  );
  const [nations, units] = await Promise.all([
    getAll(`${war.path}/nations`),
    unitList(war, filter, nothing),
  ]);
  const fields = group({
    nation: choiceField("Nation", optionsOf(nations), { value: filter.nation, blank: "All" }),
    status: choiceField("Status", STATUSES, { value: filter.status, blank: "All" }),
  });
  return [
    heading("Units", {
      actions: downloadButton(
        "Download as a spreadsheet",
        withQuery(`${war.path}/units.csv`, filter),
        `${[war.campaign.id, filter.nation, filter.status, "units"].filter(Boolean).join("-")}.csv`,
      ),
    }),
    h(
      "div",
      "sieve",
      form(fields, "Filter", (wanted) => location.assign(withQuery(`${war.href}/units`, wanted)), {
        style: "",
      }),
    ),
    units,
  ];
}
