// Draws the view that the address names, and draws it again in place.
/** @import { Campaign, Child, Page } from '../lib/types.js' */
/** @import { Route } from './routes.js' */
import { Problem } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { session, signInAddress } from "../lib/session.js";
import { endVisit } from "../lib/visit.js";
import { openWar } from "../lib/war.js";
import { replaceView } from "./carry-over.js";
import { failure, isMissing } from "./failure.js";
import { findRoute } from "./routes.js";
import { withSecondLook } from "./second-look.js";

/**
 * @typedef {object} Drawing A view that is made, and is not yet on the screen.
 * @property {HTMLElement} holder Its children are the view.
 * @property {AbortController} life Aborted when the view leaves the screen.
 * @property {number} begunAt
 * @property {string} [user] For whom it was made.
 * @property {Route} [route]
 * @property {string} [campaignId] As the address has it.
 * @property {Campaign} [campaign] If it could be opened.
 * @property {boolean} [failed] For a cause that may pass.
 * @property {boolean} [needsSession]
 */

/** @type {Drawing | undefined} */
let shown;
/** Counts what the reader has asked for, so that a slow drawing never covers a later one. */
let requests = 0;
/** @type {(drawing: Drawing) => void} */
let onShown = () => {};

/** @param {unknown} error */
function nullIfMissing(error) {
  if (isMissing(error)) return null;
  throw error;
}

/** @param {Drawing} drawing @param {Route} route @param {Page} page @returns {Promise<Child>} */
async function render(drawing, route, page) {
  const loading = import(`../views/${route.view}.js`);
  if (route.tab === undefined) return h("div", "page", await (await loading).render(page));

  const opening = openWar(page.params.campaign);
  const [view, war, { inCampaign }] = await Promise.all([
    loading,
    route.outlivesCampaign ? opening.catch(nullIfMissing) : opening,
    import("./campaign-frame.js"),
  ]);
  if (!war) return h("div", "page", await view.render(page, null));
  drawing.campaign = war.campaign;
  return inCampaign(war, route.tab, await view.render(page, war));
}

/** Makes the view of the present address, and leaves the screen alone. */
export async function draw() {
  const [path, query] = (location.hash.slice(1) || "/").split("?");
  const { route, params = {} } = findRoute(path) ?? {};
  const life = new AbortController();
  /** @type {Drawing} */
  const drawing = {
    holder: h("div"),
    life,
    begunAt: performance.now(),
    user: session()?.name,
    route,
    campaignId: params.campaign,
  };
  if (route?.signedIn && !session()) return { ...drawing, needsSession: true };

  try {
    if (!route) {
      const detail =
        "The console has no page at this address. Check that the whole link was copied.";
      throw new Problem(404, { detail });
    }
    const page = { params, query: new URLSearchParams(query), signal: life.signal, refresh };
    fill(drawing.holder, await render(drawing, route, page));
  } catch (error) {
    drawing.failed = error instanceof Problem && (error.uncertain || error.status === 429);
    fill(drawing.holder, await failure(error, params.campaign));
  }
  return drawing;
}

/** @param {Drawing} drawing @param {(main: HTMLElement, holder: HTMLElement) => void} place */
export function show(drawing, place = replaceView) {
  if (drawing.needsSession) return location.replace(signInAddress());
  const main = byId("main");
  shown?.life.abort();
  shown = drawing;
  onShown(drawing);
  place(main, drawing.holder);
  main.ariaBusy = "false";
  main.dataset.address = location.hash;
  document.title = [main.querySelector("h1")?.textContent, "Herald"].filter(Boolean).join(" · ");
}

/** Gives a test of whether the reader has asked for nothing since. */
export function markRequests() {
  const mark = requests;
  return () => mark === requests;
}

/** @param {(main: HTMLElement, holder: HTMLElement) => void} place */
async function drawOnRequest(place) {
  requests++;
  const stillWanted = markRequests();
  byId("main").ariaBusy = "true";
  const drawing = await draw();
  if (stillWanted()) show(drawing, place);
  else drawing.life.abort();
}

/** @param {HTMLElement} main @param {HTMLElement} holder */
function fillView(main, holder) {
  fill(main, [...holder.childNodes]);
}

/** @param {HTMLElement} main @param {HTMLElement} holder */
function startAtTop(main, holder) {
  fillView(main, holder);
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
}

/** @param {HTMLElement} main @param {HTMLElement} holder */
function replaceAsAsked(main, holder) {
  withSecondLook(main, () => replaceView(main, holder), true);
}

/** A write may be answered after the reader has set off for another address. */
function refresh() {
  return drawOnRequest(
    byId("main").dataset.address === location.hash ? replaceAsAsked : startAtTop,
  );
}

function navigate() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  endVisit();
  drawOnRequest(startAtTop);
}

/** @param {(drawing: Drawing) => void} listener Told of each drawing as it goes on the screen. */
export function startRouter(listener) {
  onShown = listener;
  addEventListener("hashchange", navigate);
  drawOnRequest(fillView);
}
