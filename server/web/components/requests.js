// Requests for upkeep: the card of one, and approving several together.
/** @import { UpkeepRequest } from '../lib/turn-types.js' */
/** @import { War } from '../lib/types.js' */
import { ask } from "../forms/dialog.js";
import { press, toast } from "../forms/form.js";
import { flagField } from "../forms/inputs.js";
import { Problem, getAll, write } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { withNames } from "../lib/names.js";
import { some } from "../lib/words.js";
import { effectsView } from "./effects.js";
import { filingCard, toastSettled } from "./filing-card.js";

const MOST_TOGETHER = 500;

/** The nations' names must have been read. @param {War} war @param {UpkeepRequest} request */
function titleOf(war, { nations, summary }) {
  return `${some(
    nations.map((id) => withNames(war.path, id)),
    3,
  )}: ${summary}`;
}

/** @param {UpkeepRequest} request */
export function canApprove({ verbs, blocked }) {
  return verbs.includes("approve") && !blocked;
}

/** @param {War} war @param {UpkeepRequest} request @param {() => unknown} reload */
export function requestCard(war, request, reload) {
  const path = `${war.path}/requests/${request.id}`;
  const approve = async () => {
    await write("POST", `${path}/approve`, {}).finally(reload);
    toast("The request is approved.");
  };
  const approval = canApprove(request) && press("Approve", approve, "primary");
  // The shell holds such a button back just after the page has moved under it.
  if (approval) approval.dataset.revision = path;
  return filingCard(war, request, { path, title: titleOf(war, request), approval, reload });
}

/** @param {War} war @param {UpkeepRequest} request */
function tickField(war, request) {
  const field = flagField(titleOf(war, request), { value: true });
  const node = h(
    "div",
    "shown wide",
    field.node,
    request.effects && effectsView(war, request.effects),
  );
  return { ...field, node };
}

/** @param {War} war @param {() => unknown} reload */
export async function approveTogether(war, reload) {
  /** @type {UpkeepRequest[]} */
  const waiting = await getAll(`${war.path}/requests`, { status: "pending" });
  const requests = waiting.filter(canApprove).slice(0, MOST_TOGETHER);
  if (!requests.length) return toast("None that waits can be approved now.");
  /** @param {Record<string, boolean>} ticks */
  const send = async (ticks) => {
    const ticked = requests.map(({ id }) => id).filter((id) => ticks[id]);
    if (!ticked.length) throw new Problem(422, { detail: "Tick at least one request." });
    return write("POST", `${war.path}/requests/approve`, { requests: ticked });
  };
  ask({
    title: "Approve together",
    intro:
      "Each is shown as if it were alone, but is judged after those above it. " +
      "One that a nation can then no longer pay for stays waiting.",
    label: "Approve those ticked",
    draft: `${war.path}/requests/approve`,
    fields: Object.fromEntries(requests.map((request) => [request.id, tickField(war, request)])),
    send,
    done: async ({ approved, left }) => {
      await reload();
      toastSettled(approved, left, "request");
    },
  });
}
