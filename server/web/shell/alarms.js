// The warnings that a campaign is not as this browser knew it. They stand above the view, so that
// they show even while it is paused, or is gone.
/** @import { Campaign } from '../lib/types.js' */
import { byId, fill, h } from "../lib/dom.js";
import { count } from "../lib/words.js";
import { testimony, witness } from "../proof/witness.js";

/** @type {string[]} */
let watched = [];

/** @param {string} campaign @param {string} headline @param {string} detail */
function alarm(campaign, headline, detail) {
  return h(
    "p",
    "notice bad",
    h("strong", "", `${headline} `),
    `${detail} `,
    h("a", { href: `#/campaigns/${campaign}/kept-lines` }, "See the evidence"),
  );
}

/** @param {string} campaign */
function alarmsOf(campaign) {
  const { name = campaign, lost = [], strangeKey } = testimony(campaign);
  const gone = `“${name}” no longer holds ${count(lost.length, "line")} that this browser kept.`;
  const unannounced = `“${name}” is signed with a new key, which the old one did not announce.`;
  return [
    lost.length > 0 && alarm(campaign, "The log has changed.", gone),
    strangeKey && alarm(campaign, "The key has changed.", unannounced),
  ];
}

/** An alert that is drawn again is read out again, so it is left alone unless it differs. */
export function drawAlarms() {
  const fresh = h("div", "", watched.map(alarmsOf));
  const slot = byId("alarms");
  if (slot.textContent !== fresh.textContent) fill(slot, [...fresh.childNodes]);
}

/**
 * @param {string | undefined} addressed The campaign that the address names.
 * @param {Campaign[]} opened Those that the view shows.
 */
export function watchCampaigns(addressed, opened) {
  watched = addressed ? [addressed] : opened.map(({ id }) => id);
  drawAlarms();
  for (const campaign of opened) witness(campaign);
}
