// Keeps whichever view is open true. A view does nothing for this: when there is news it is drawn
// again, off the screen, and put in place of the old one as soon as that disturbs nothing.
/** @import { Drawing } from './router.js' */
import { get, getAll } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { follow } from "../lib/events.js";
import { session } from "../lib/session.js";
import { campaignsOpened } from "../lib/war.js";
import { watchCampaigns } from "./alarms.js";
import { trackFocus } from "./carry-over.js";
import { countWaiting, showLiveness } from "./masthead.js";
import { canAfford, countRequests } from "./pace.js";
import { isPressing, longTask, watchReader } from "./reader.js";
import { draw, markRequests, show } from "./router.js";
import { withSecondLook } from "./second-look.js";

const TICK_MS = 100;
const POLL_MS = 4000;
const RETRY_MS = 3000;
/** Invites, tokens and the list of public campaigns are in no log, so nothing announces them. */
const SWEEP_MS = 60000;

/**
 * The drawing that is on the screen, with what it said when it was put there.
 * @type {Drawing & {gist: string} | undefined}
 */
let shown;
/** The open campaign's stream, with the newest head that is known and the newest entry heard of. */
let stream = { campaign: "", head: "", heard: 0, connected: true, life: new AbortController() };
/** When there was last a sign of a change that the stream does not number. */
let hintedAt = 0;
let retryAt = 0;
let lastPoll = "";

/** @param {HTMLElement} view */
function gistOf(view) {
  const revisions = [...view.querySelectorAll("button")].map(({ dataset }) => dataset.revision);
  return `${view.textContent} ${revisions}`;
}

function hint() {
  hintedAt = performance.now();
}

/** The view may be paused, but a rewritten log is told at once, and followed from its new head. */
async function regainHead() {
  const lost = stream;
  hint();
  const campaign = await get(`/campaigns/${lost.campaign}`).catch(() => null);
  if (!campaign || lost !== stream) return;
  stream.head = campaign.head;
  watchCampaigns(campaign.id, [campaign]);
}

/** A hidden tab lets its stream go, since a browser has few connections for each host. */
function restartStream() {
  stream.life.abort();
  const campaign = shown?.campaign;
  const life = new AbortController();
  const [id, head] = [campaign?.id ?? "", campaign?.head ?? ""];
  stream = { campaign: id, head, heard: 0, connected: true, life };
  if (!campaign || document.hidden) return;
  follow(id, life.signal, {
    head: () => stream.head,
    onEntry: (seq) => (stream.heard = seq),
    onState: (connected) => {
      stream.connected = connected;
      // What was heard may be gone with the connection; if not, it is sent again.
      stream.heard = 0;
    },
    onRefusal: regainHead,
  });
}

/** @param {Drawing} drawing */
export function noteShown(drawing) {
  const before = shown;
  retryAt = drawing.failed ? performance.now() + RETRY_MS : 0;
  shown = { ...drawing, gist: gistOf(drawing.holder) };
  const { campaign, campaignId, user } = drawing;
  if ((campaign?.id ?? "") !== stream.campaign || user !== before?.user) restartStream();
  else if (campaign) stream.head = campaign.head;
  watchCampaigns(campaignId, campaign ? [campaign] : campaignsOpened());
}

function isBehind() {
  if (!shown) return false;
  if (shown.user !== session()?.name) return true;
  if (shown.route?.still) return false;
  return (
    Boolean(shown.failed || retryAt) ||
    stream.heard > (shown.campaign?.entries ?? 0) ||
    hintedAt > shown.begunAt ||
    performance.now() - shown.begunAt > SWEEP_MS
  );
}

/** @param {Drawing} drawing */
function tellsNothingNew(drawing) {
  return (
    shown?.gist === gistOf(drawing.holder) &&
    shown.user === drawing.user &&
    shown.campaign?.head === drawing.campaign?.head
  );
}

/** @param {Drawing} drawing @returns {boolean} Whether it went on the screen. */
function offer(drawing) {
  if (!shown || isPressing() || longTask()) return false;
  const leavesDialog = drawing.needsSession && document.querySelector("dialog[open]");
  retryAt = drawing.failed || leavesDialog ? performance.now() + RETRY_MS : 0;
  if (retryAt) return false;
  if (tellsNothingNew(drawing)) {
    shown.begunAt = drawing.begunAt;
    return false;
  }
  withSecondLook(byId("main"), () => show(drawing), false);
  return true;
}

async function catchUp() {
  const undisturbed = markRequests();
  const drawing = await draw();
  if (undisturbed() && offer(drawing)) countWaiting();
  else drawing.life.abort();
}

/** @param {string} pause Why the view is not brought up to date, if it is not. */
function tellLiveness(pause) {
  const followed = !shown?.route?.still && Boolean(shown?.campaign || shown?.user);
  if (!followed) showLiveness("");
  else if (!stream.connected || retryAt) showLiveness("Reconnecting…");
  else showLiveness(pause || "Live", !pause);
}

async function tick() {
  const behind = isBehind();
  const pause = behind ? longTask() : "";
  tellLiveness(pause);
  const free = !pause && !isPressing() && canAfford() && performance.now() >= retryAt;
  if (behind && free) await catchUp();
}

/** No stream spans campaigns, so the inbox and the heads of the user's campaigns are asked for. */
async function poll() {
  if (!session()) return;
  const [inbox, campaigns] = await Promise.all([
    countWaiting(),
    shown?.campaign ? [] : getAll("/campaigns", { mine: true }).catch(() => null),
  ]);
  const found = JSON.stringify([inbox, campaigns?.map(({ head }) => head)]);
  if (found !== lastPoll) hint();
  lastPoll = found;
}

/** @param {() => Promise<unknown>} work @param {number} pauseMs */
async function repeatWhileVisible(work, pauseMs) {
  for (;;) {
    await new Promise((resume) => setTimeout(resume, pauseMs));
    if (!document.hidden) await work().catch(console.error);
  }
}

export function keepLive() {
  countRequests();
  watchReader();
  trackFocus(byId("main"));
  document.addEventListener("visibilitychange", () => {
    restartStream();
    if (!document.hidden) hint();
  });
  repeatWhileVisible(tick, TICK_MS);
  repeatWhileVisible(poll, POLL_MS);
}
