// The log lines that this browser has kept, each checked against the log as it now stands.
/** @import { Page, War } from '../lib/types.js' */
/** @import { Kept } from '../proof/line-store.js' */
import { saveFile } from "../components/copy.js";
import { logLine } from "../components/log-line.js";
import { gradualList } from "../components/paged-list.js";
import { badge, empty, heading, listRow, section } from "../components/parts.js";
import { ask } from "../forms/dialog.js";
import { press } from "../forms/form.js";
import { fill, h } from "../lib/dom.js";
import { count } from "../lib/words.js";
import { forgetKept, keptLines } from "../proof/line-store.js";
import { checkAgainSoon, findLost } from "../proof/witness.js";

const PAGE_SIZE = 50;

/** @param {War} war @param {Kept[]} kept @param {HTMLElement | null} mark */
function listOf(war, kept, mark = null) {
  return gradualList([...kept].reverse(), PAGE_SIZE, ({ seq, hash, line }) => {
    if (!line) return listRow(`Entry ${seq}`, h("code", "", hash), mark?.cloneNode(true));
    // Free text is never kept, and must not be told as redacted.
    return logLine(
      war,
      { ...line, entry: { ...line.entry, text: undefined } },
      mark?.cloneNode(true),
    );
  });
}

/** @param {Page} page @param {War} war @param {Kept[]} lost */
function alarm(page, war, lost) {
  const forget = () =>
    ask({
      title: "Forget these lines",
      intro: "The warning ends, and your evidence goes with it. Save the lines first.",
      grave: true,
      done: page.refresh,
      send: () => Promise.all(lost.map(forgetKept)).then(() => checkAgainSoon(war.campaign.id)),
    });
  return section(
    "No longer in the log",
    press("Forget these lines", forget, "quiet"),
    h(
      "p",
      "notice bad",
      "The server once gave these to this browser, and now has something else, or other than what you sent. A restored backup does that, " +
        "and so does a rewritten log. Save your lines, and ask the host.",
    ),
    listOf(war, lost, badge("rejected", "Gone")),
  );
}

/** @param {Page} page @param {War} war */
export async function render(page, war) {
  const kept = await keptLines(war.campaign.id).catch(() => null);
  const below =
    "This browser keeps a signed line for each thing that you do, and checks that it stays in the log.";
  if (!kept?.length) {
    return [
      heading("Your kept lines", { below }),
      kept
        ? empty("None yet", "Lines are kept from the moment that you act in this campaign.")
        : empty("This browser keeps nothing", "Let this site store data, and it will."),
    ];
  }
  const verdict = h(
    "div",
    { "aria-live": "polite" },
    h("p", "notice", "Checking them against the log…"),
  );
  findLost(kept).then(
    (lost) =>
      fill(
        verdict,
        lost.length
          ? alarm(page, war, lost)
          : h(
              "p",
              "notice good",
              `The log still holds all that was kept: ${count(kept.length, "line")}.`,
            ),
      ),
    (error) => fill(verdict, h("p", "notice", `They could not be checked. ${error.message}`)),
  );
  const save = () =>
    saveFile(
      `${war.campaign.id}-receipts.jsonl`,
      new Blob(kept.flatMap(({ line }) => (line ? [`${JSON.stringify(line)}\n`] : []))),
    );
  return [
    heading("Your kept lines", { below, actions: press("Save them", save) }),
    verdict,
    section("Kept", null, listOf(war, kept)),
  ];
}
