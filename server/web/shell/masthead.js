// The bar at the top of every view.
/** @import { Child } from "../lib/types.js" */
import { get } from "../lib/api.js";
import { byId, fill, h, helpLink } from "../lib/dom.js";
import { session, signInAddress } from "../lib/session.js";
import { recall, remember } from "../lib/storage.js";
import { findRoute, HELP } from "./routes.js";

const MOST_COUNTED = 9;
const waiting = h("span", "tally");
const livenessText = h("span");
const liveness = h("div", "live", livenessText);

/** @param {string} state @param {boolean} current Whether the view is up to date. */
export function showLiveness(state, current = false) {
  if (livenessText.textContent !== state) livenessText.textContent = state;
  liveness.classList.toggle("on", current);
}

/** Gives the start of the inbox; or null, and leaves the last count, if that cannot be had. */
export async function countWaiting() {
  const page = session()
    ? await get("/me/inbox", { limit: MOST_COUNTED }).catch(() => null)
    : { items: [] };
  if (page) waiting.textContent = page.next ? `${MOST_COUNTED}+` : String(page.items.length || "");
  return page;
}

/** @param {string} href @param {Child} label @param {RegExp} covers */
function place(href, label, covers) {
  return h("a", { href, "aria-current": covers.test(location.hash) && "true" }, label);
}

/** From a page that is worth coming back to, it leads back. */
function signInLink() {
  return /^#\/(campaigns|sandbox|dice|kept-lines)/.test(location.hash)
    ? signInAddress()
    : "#/sign-in";
}

function helpForAddress() {
  const [path] = location.hash.slice(1).split("?");
  const view = findRoute(path)?.route.view ?? "";
  return helpLink(HELP[view] ?? "", "Help");
}

function themeSwitch() {
  const root = document.documentElement;
  const chosen = recall("theme");
  if (chosen) root.dataset.theme = chosen;
  const flip = () => {
    const dark = root.dataset.theme
      ? root.dataset.theme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = dark ? "light" : "dark";
    remember("theme", root.dataset.theme);
  };
  return h("button", {
    class: "theme",
    type: "button",
    "aria-label": "Switch between light and dark",
    onclick: flip,
  });
}

export function drawMasthead() {
  const user = session()?.name;
  fill(
    byId("masthead"),
    h(
      "div",
      "page",
      h(
        "button",
        { class: "skip", type: "button", onclick: () => byId("main").focus() },
        "Skip to the content",
      ),
      h(
        "a",
        { class: "brand", href: "#/" },
        h("img", { src: "console/shell/icon.svg", alt: "", width: 30, height: 30 }),
        "Herald",
      ),
      liveness,
      h(
        "nav",
        { "aria-label": "Herald" },
        place("#/", "Campaigns", /^(#\/?)?$|^#\/campaigns/),
        user && place("#/inbox", ["Inbox ", waiting], /^#\/inbox/),
        place("#/sandbox", "Sandbox", /^#\/sandbox/),
        place("#/dice", "Dice", /^#\/dice/),
        user
          ? place("#/account", user, /^#\/account/)
          : place(signInLink(), "Sign in", /^#\/sign-in/),
      ),
      helpForAddress(),
      themeSwitch(),
    ),
  );
  countWaiting();
}
