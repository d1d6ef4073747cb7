// The log lines that this browser has kept, each checked against the log as it now stands. They can
// be read and saved even when their campaign is out of reach.
/** @import { Page, War } from '../lib/types.js' */
/** @import { Kept } from '../proof/line-store.js' */
import { saveFile } from "../components/copy.js";
import { keptLine } from "../components/log-line.js";
import { gradualList } from "../components/paged-list.js";
import { badge, empty, heading, listRow, panel, section } from "../components/parts.js";
import { ask } from "../forms/dialog.js";
import { asProblem, press } from "../forms/form.js";
import { h } from "../lib/dom.js";
import { count } from "../lib/words.js";
import { countKept, forgetKept, keptCampaigns, keptLines } from "../proof/line-store.js";
import { checkAll, testify, testimony, witness } from "../proof/witness.js";

const PAGE_SIZE = 50;
const TITLE = "Your kept lines";
const PURPOSE =
  "This browser keeps a signed line for each thing that you do, each roll that you check, " +
  "and the newest entry that it has seen. It checks that they stay in the log.";
/** @type {Record<string, string>} */
const CAUSES = { seen: "Last seen", checked: "Checked", own: "Yours" };

/** @param {War | null} war @param {Kept[]} kept @param {boolean} gone */
function listOf(war, kept, gone = false) {
  return gradualList([...kept].reverse(), PAGE_SIZE, ({ seq, hash, line, cause = "own" }) => {
    const mark = gone ? badge("rejected", "Gone") : badge(cause, CAUSES[cause]);
    return line
      ? keptLine(gone ? null : war, line, mark)
      : listRow(`Entry ${seq}`, h("code", "", hash), mark);
  });
}

/** @param {unknown[] | null} kept Null if the browser keeps nothing. */
function nothingKept(kept) {
  return kept
    ? empty("None yet", "Lines are kept from the moment that you open a campaign.")
    : empty("This browser keeps nothing", "Let this site store data, and it will.");
}

/** @param {Page} page @param {Kept[]} lost */
function lostLines(page, lost) {
  const forgetAll = async () => {
    await Promise.all(lost.map(forgetKept));
    testify(page.params.campaign, { lost: [] });
  };
  const forget = () =>
    ask({
      title: "Forget these lines",
      intro: "The warning ends, and your evidence goes with it. Save the lines first.",
      grave: true,
      done: page.refresh,
      send: forgetAll,
    });
  return section(
    "No longer in the log",
    press("Forget these lines", forget, "quiet"),
    h(
      "p",
      "notice bad",
      "The server once gave these to this browser, and now has something else, or other than what you sent. " +
        "A restored backup does that, and so does a rewritten log. Save your lines, and ask the host.",
    ),
    listOf(null, lost, true),
  );
}

/** @param {Page} page */
function strangeKeySection(page) {
  const { key, strangeKey } = testimony(page.params.campaign);
  const accept = () =>
    ask({
      title: "Accept the new key",
      intro: "Do so only once your group has confirmed it. This browser then forgets the old one.",
      grave: true,
      done: page.refresh,
      send: async () => testify(page.params.campaign, { key: strangeKey ?? key, strangeKey: null }),
    });
  return (
    strangeKey &&
    section(
      "A key that was not announced",
      press("Accept the new key", accept, "quiet"),
      h(
        "p",
        "notice bad",
        "The old key signed no handover to the new one. " +
          "A campaign that was imported again looks like this, and so does an imitation.",
      ),
      panel("The key that this browser knew", h("code", "small", key)),
      panel("The key that the campaign now has", h("code", "small", strangeKey)),
    )
  );
}

/** @param {Page} page @param {War | null} war @param {Kept[]} kept */
async function verdict(page, war, kept) {
  if (!war) {
    const cause = "The campaign is gone from this server, or you may no longer read it";
    return h("p", "notice", `${cause}, so they cannot be checked. You can still save them.`);
  }
  try {
    const lost = await checkAll(war.campaign.id, kept);
    if (lost.length) return lostLines(page, lost);
    return h(
      "p",
      "notice good",
      `The log still holds all that was kept: ${count(kept.length, "line")}.`,
    );
  } catch (error) {
    return h("p", "notice", `They could not be checked. ${asProblem(error).message}`);
  }
}

/** @param {Page} page @param {War | null} war */
async function ofCampaign(page, war) {
  const id = page.params.campaign;
  if (war) await witness(war.campaign);
  const kept = await keptLines(id).catch(() => null);
  const above = !war && (testimony(id).name ?? id);
  if (!kept?.length) return [heading(TITLE, { above, below: PURPOSE }), nothingKept(kept)];
  const save = () =>
    saveFile(
      `${id}-receipts.jsonl`,
      new Blob(kept.flatMap(({ line }) => (line ? [`${JSON.stringify(line)}\n`] : []))),
    );
  return [
    heading(TITLE, { above, below: PURPOSE, actions: press("Save them", save) }),
    strangeKeySection(page),
    await verdict(page, war, kept),
    section("Kept", null, listOf(war, kept)),
  ];
}

/** @param {string} id */
async function campaignRow(id) {
  const { name = id, lost = [] } = testimony(id);
  return listRow(
    h("a", { href: `#/campaigns/${id}/kept-lines` }, name),
    count(await countKept(id), "line"),
    lost.length > 0 && badge("rejected", `${lost.length} gone`),
  );
}

async function ofAllCampaigns() {
  const ids = await keptCampaigns().catch(() => null);
  return [
    heading(TITLE, { below: PURPOSE }),
    ids?.length ? h("ul", "list", await Promise.all(ids.map(campaignRow))) : nothingKept(ids),
  ];
}

/** @param {Page} page @param {War | null} war */
export function render(page, war) {
  return page.params.campaign ? ofCampaign(page, war) : ofAllCampaigns();
}
