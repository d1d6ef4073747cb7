// Draws the view that the address names.
/** @import { Child, Page } from '../lib/types.js' */
import { Problem } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { session, signInAddress } from "../lib/session.js";
import { findRoute } from "./routes.js";

let visit = new AbortController();

/** @param {unknown} error */
function failure(error) {
  const missing = error instanceof Problem && error.status === 404;
  if (!(error instanceof Problem)) console.error(error);
  return h(
    "div",
    "page narrow",
    h("h1", "", missing ? "Not in the record" : "This page could not be opened"),
    h(
      "p",
      "lede",
      error instanceof Problem
        ? error.message
        : "Part of the console did not load. Check your connection.",
    ),
    h(
      "p",
      "actions",
      !missing && h("button", { class: "primary", onclick: () => location.reload() }, "Try again"),
      missing &&
        !session() &&
        h("a", { class: "button primary", href: signInAddress() }, "Sign in, if it is private"),
      h("a", { class: "button", href: "#/" }, "See the campaigns"),
    ),
  );
}

/** @param {AbortSignal} signal @returns {Promise<Child>} */
async function draw(signal) {
  const [path, query] = (location.hash.slice(1) || "/").split("?");
  const found = findRoute(path);
  if (!found)
    throw new Problem(404, {
      detail: "The console has no page at this address. Check that the whole link was copied.",
    });
  const { route, params } = found;
  if (route.signedIn && !session()) {
    location.replace(signInAddress());
    return null;
  }

  /** @type {Page} */
  const page = { params, query: new URLSearchParams(query), signal, refresh };
  const loading = import(`../views/${route.view}.js`);
  if (route.tab === undefined) return h("div", "page", await (await loading).render(page));
  const opening = import("../lib/war.js").then(({ openWar }) => openWar(params.campaign));
  const [view, war, { inCampaign }] = await Promise.all([
    loading,
    opening,
    import("./campaign-frame.js"),
  ]);
  return inCampaign(war, route.tab, await view.render(page, war));
}

/** Gives whether this view is still the one wanted. */
async function show() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const main = byId("main");
  main.ariaBusy = "true";
  const content = await draw(signal).catch(failure);
  if (signal.aborted || !content) return false;
  fill(main, content);
  main.ariaBusy = "false";
  main.dataset.address = location.hash;
  document.title = [main.querySelector("h1")?.textContent, "Herald"].filter(Boolean).join(" · ");
  return true;
}

/** Draws the same view again, and leaves the keyboard where it was. */
async function refresh() {
  const controls = () => [...byId("main").querySelectorAll("button")];
  const pressed = controls().find((control) => control === document.activeElement);
  if (!(await show())) return;
  const again =
    pressed &&
    controls().find(
      (control) =>
        control.textContent === pressed.textContent && control.ariaLabel === pressed.ariaLabel,
    );
  (again ?? byId("main")).focus({ preventScroll: true });
}

async function navigate() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (!(await show())) return;
  scrollTo(0, 0);
  byId("main").focus({ preventScroll: true });
}

export function startRouter() {
  addEventListener("hashchange", navigate);
  show();
}
