// What surrounds every view of one campaign: its name, its tabs, and any warning about its log.
/** @import { Child, War } from '../lib/types.js' */
import { fill, h } from "../lib/dom.js";
import { count } from "../lib/words.js";
import { watchLines } from "../proof/witness.js";

const TABS = {
  "": "Overview",
  battles: "Battles",
  nations: "Nations",
  units: "Units",
  technologies: "Technologies",
  rules: "Rules",
  log: "Log",
  audit: "Audit",
  council: "Council",
};

/** @param {War} war */
function logWarning(war) {
  const slot = h("div", { role: "alert" });
  watchLines(war.campaign.id).then(
    (lost) =>
      lost.length &&
      fill(
        slot,
        h(
          "p",
          "notice bad",
          h("strong", "", "The log has changed. "),
          `It no longer holds ${count(lost.length, "line")} that this browser kept. `,
          h("a", { href: `${war.href}/kept-lines` }, "See the evidence"),
        ),
      ),
  );
  return slot;
}

/** @param {War} war @param {string} current */
function tabs(war, current) {
  const links = Object.entries(TABS).map(([tab, label]) =>
    h(
      "a",
      { href: tab ? `${war.href}/${tab}` : war.href, "aria-current": tab === current && "true" },
      label,
    ),
  );
  const nav = h("nav", { class: "tabs", "aria-label": "Campaign" }, links);
  requestAnimationFrame(() =>
    nav.scrollTo(links[Object.keys(TABS).indexOf(current)].offsetLeft - nav.clientWidth / 3, 0),
  );
  return nav;
}

/** @param {War} war @param {string} tab @param {Child} content */
export function inCampaign(war, tab, content) {
  return [
    h(
      "div",
      "banner",
      h(
        "div",
        "page",
        h(
          "p",
          "banner-name",
          h("a", { href: war.href }, war.campaign.name),
          h("span", "eyebrow", war.rules.title),
        ),
        tabs(war, tab),
      ),
    ),
    h("div", "page", logWarning(war), content),
  ];
}
