// A campaign at a glance, and for a new owner the steps to a first battle.
/** @import { Child, Line, Nation, Page, War } from '../lib/types.js' */
import { addDirector, addNation, invite } from "../components/founding.js";
import { logLine } from "../components/log-line.js";
import {
  columns,
  empty,
  facts,
  heading,
  linkButton,
  listRow,
  nationLink,
  panel,
  section,
} from "../components/parts.js";
import { battleRow } from "../components/roster.js";
import { press } from "../forms/form.js";
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { figure, some, when } from "../lib/words.js";

const SHOWN = 8;

/** @param {Page} page @param {War} war @param {{nations: Nation[], directors: unknown[], units: unknown[]}} found */
function firstSteps(page, war, { nations, directors, units }) {
  /** @type {[boolean, string, string, Child][]} */
  const steps = [
    [
      nations.length >= 2,
      "Add the nations",
      "A war needs at least two.",
      press("Add a nation", () => addNation(war, page.refresh)),
    ],
    [
      nations.some(({ players }) => players.length),
      "Invite the players",
      "A link makes their account, and gives them their nation.",
      press("Make an invite link", () => invite(war, page.refresh)),
    ],
    [
      directors.length > 0,
      "Designate a Battle Director",
      "Someone neutral, who alone approves and rolls.",
      press("Designate a director", () => addDirector(war, page.refresh)),
    ],
    [
      units.length > 0,
      "Raise the armies",
      "On each nation’s page, by form or from a spreadsheet.",
      linkButton("See the nations", `${war.href}/nations`),
    ],
  ];
  return (
    steps.some(([done]) => !done) &&
    panel(
      "Before the first battle",
      h(
        "ol",
        "list steps",
        steps.map(([done, title, advice, action], index) =>
          listRow(
            title,
            advice,
            action,
            done
              ? h("span", { class: "step done", role: "img", "aria-label": "Done" }, "✓")
              : h("span", "step", index + 1),
          ),
        ),
      ),
    )
  );
}

/** @param {War} war @param {Nation[]} nations */
function nationsPanel(war, nations) {
  const own = war.campaign.me?.nations ?? [];
  const others = nations.filter(({ id }) => !own.includes(id));
  /** @param {Nation} nation */
  const row = (nation) =>
    listRow(
      nationLink(war, nation),
      null,
      h("span", "muted small", own.includes(nation.id) ? "Yours" : some(nation.players, 2)),
    );
  return panel(
    "Nations",
    nations.length
      ? h("ul", "list", [...nations.filter(({ id }) => own.includes(id)), ...others].map(row))
      : h("p", "muted", "None yet."),
    others.length + own.length >= SHOWN &&
      h("a", { href: `${war.href}/nations` }, "All the nations"),
  );
}

/** @param {Page} page @param {War} war */
export async function render(page, war) {
  const { campaign, href } = war;
  const first = async (/** @type {string} */ list, query = {}) =>
    (await get(`${war.path}/${list}`, { limit: SHOWN, ...query })).items;
  const [open, requested, nations, directors, units, lines, own] = await Promise.all([
    first("battles", { status: "open", order: "desc" }),
    first("battles", { status: "requested", order: "desc" }),
    first("nations"),
    first("directors"),
    first("units", { limit: 1 }),
    first("log", { order: "desc" }),
    Promise.all(
      (campaign.me?.nations ?? []).slice(0, SHOWN).map((id) => get(`${war.path}/nations/${id}`)),
    ),
  ]);
  const battles = [...open, ...requested];
  const mayRequest = Boolean(campaign.me?.director || campaign.me?.nations.length);
  return [
    heading("The state of the war", {
      actions: mayRequest && linkButton("Request a battle", `${href}/new-battle`, "primary"),
    }),
    columns(
      [
        campaign.me?.owner && firstSteps(page, war, { nations, directors, units }),
        section(
          "In the field",
          h("a", { href: `${href}/battles` }, "All battles"),
          battles.length
            ? h(
                "ul",
                "list",
                battles.map((battle) => battleRow(war, battle)),
              )
            : empty("All is quiet", "No battle is open. A player or a director can request one."),
        ),
        section(
          "Lately",
          h("a", { href: `${href}/log` }, "The whole log"),
          h(
            "ul",
            "list",
            await Promise.all(lines.map((/** @type {Line} */ line) => logLine(war, line))),
          ),
        ),
      ],
      [
        nationsPanel(war, [
          ...new Map([...own, ...nations].map((nation) => [nation.id, nation])).values(),
        ]),
        panel(
          "The record",
          facts([
            [
              "Directors",
              some(
                directors.map((/** @type {{user: string}} */ { user }) => user),
                4,
              ) || "None yet",
            ],
            ["Founded", when(campaign.created_at)],
            ["Entries", figure(campaign.entries)],
            ["Read by", campaign.visibility === "public" ? "Anyone" : "Members"],
          ]),
          h("p", "hint", "Signed with the key ", h("code", "", campaign.public_key)),
        ),
      ],
    ),
  ];
}
