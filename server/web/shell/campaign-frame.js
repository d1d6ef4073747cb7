// What surrounds every view of one campaign: its name and its tabs.
/** @import { Child, War } from '../lib/types.js' */
import { h } from "../lib/dom.js";
import { playsInTurns } from "../lib/rulesets.js";
import { duringVisit } from "../lib/visit.js";

const TABS = {
  "": "Overview",
  battles: "Battles",
  turns: "Turns",
  nations: "Nations",
  units: "Units",
  technologies: "Technologies",
  rules: "Rules",
  rolls: "Rolls",
  secrets: "Secrets",
  log: "Log",
  audit: "Audit",
  council: "Council",
};

/** @param {War} war @param {string} current */
function tabs(war, current) {
  const shown = Object.entries(TABS).filter(
    ([tab]) => tab !== "turns" || tab === current || playsInTurns(war),
  );
  const links = shown.map(([tab, label]) =>
    h(
      "a",
      { href: tab ? `${war.href}/${tab}` : war.href, "aria-current": tab === current && "true" },
      label,
    ),
  );
  const nav = h("nav", { class: "tabs", "aria-label": "Campaign" }, links);
  const link = links[shown.findIndex(([tab]) => tab === current)];
  const visit = duringVisit("tabs", { scrolled: false });
  if (!visit.scrolled)
    requestAnimationFrame(() => nav.scrollTo(link.offsetLeft - nav.clientWidth / 3, 0));
  visit.scrolled = true;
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
    h("div", "page", content),
  ];
}
