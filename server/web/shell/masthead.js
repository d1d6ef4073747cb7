// The bar at the top of every view.
import { byId, fill, h } from "../lib/dom.js";
import { session } from "../lib/session.js";
import { recall, remember } from "../lib/storage.js";

/** @param {string} href @param {string} label @param {RegExp} covers */
function place(href, label, covers) {
  return h("a", { href, "aria-current": covers.test(location.hash) && "true" }, label);
}

function themeSwitch() {
  const root = document.documentElement;
  const chosen = recall("theme");
  if (chosen) root.dataset.theme = chosen;
  const flip = () => {
    const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = dark ? "light" : "dark";
    remember("theme", root.dataset.theme);
  };
  return h("button", { class: "theme", type: "button", "aria-label": "Switch between light and dark", onclick: flip });
}

export function drawMasthead() {
  const user = session()?.name;
  fill(byId("masthead"), h("div", "page",
    h("button", { class: "skip", type: "button", onclick: () => byId("main").focus() }, "Skip to the content"),
    h("a", { class: "brand", href: "#/" }, h("img", { src: "console/shell/icon.svg", alt: "", width: 30, height: 30 }), "Herald"),
    h("nav", { "aria-label": "Herald" },
      place("#/", "Campaigns", /^(#\/?)?$|^#\/campaigns/),
      user && place("#/inbox", "Inbox", /^#\/inbox/),
      place("#/sandbox", "Sandbox", /^#\/sandbox/),
      user ? place("#/account", user, /^#\/account/) : place("#/sign-in", "Sign in", /^#\/sign-in/)),
    themeSwitch()));
}
