// The technologies that a campaign knows of.
/** @import { Page, Technology, War } from '../lib/types.js' */
import { pagedList } from "../components/paged-list.js";
import { badge, empty, heading, linkButton, listRow } from "../components/parts.js";
import { addTechnology } from "../components/research.js";
import { statsListed } from "../components/stats.js";
import { ask } from "../forms/dialog.js";
import { editing } from "../forms/edit.js";
import { press } from "../forms/form.js";
import { textField } from "../forms/inputs.js";
import { tellingOfRequest } from "../forms/price.js";
import { pick } from "../lib/merge.js";

/** @param {Page} page @param {War} war */
export async function render(page, war) {
  const { me } = war.campaign;
  /** @param {Technology} technology */
  const row = ({ id, name, military, grants }) => {
    const path = `${war.path}/technologies/${id}`;
    const rename = () =>
      ask({
        title: "Rename",
        fields: { name: textField("Name", { value: name, required: true }) },
        done: tellingOfRequest(page.refresh),
        draft: path,
        ...editing({ path, resource: { name }, valuesOf: (now) => pick(now, "name") }),
      });
    return listRow(name, statsListed(war.rules.stats, grants), [
      badge(military ? "military" : "civil"),
      me && press("Rename", rename, "quiet", `Rename ${name}`),
    ]);
  };
  return [
    heading("Technologies", {
      below: "A nation researches, buys and sells them on its own page.",
      actions: me && [
        press("Add a technology", () => addTechnology(war, page.refresh), "primary"),
        linkButton("Paste from a spreadsheet", `${war.href}/sheets/technologies`),
      ],
    }),
    await pagedList(
      `${war.path}/technologies`,
      {},
      row,
      empty("Nothing has been invented", "Any member may add a technology to this list."),
    ),
  ];
}
