// Following a campaign's log as it grows. It uses fetch, as EventSource cannot put the token in a header.
/** @import { Entry, War } from './types.js' */
import { Problem, request } from "./api.js";

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 30000;

/** @param {Response} response @returns {AsyncGenerator<Entry[]>} */
async function* batches(response) {
  const reader = /** @type {ReadableStream<any>} */ (response.body)
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let unfinished = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (unfinished + piece.value).split("\n");
    unfinished = lines.pop() ?? "";
    yield lines
      .filter((line) => line.startsWith("data:"))
      .map((line) => JSON.parse(line.slice("data:".length)).entry);
  }
}

/**
 * Runs until `signal`. A batch counts as seen only once `onEntries` has dealt with it, so none is lost to a bad connection.
 * @param {{path: string, after: number}} cursor @param {AbortSignal} signal
 * @param {(entries: Entry[]) => Promise<unknown>} onEntries @param {(live: boolean) => void} onState
 */
async function listen(cursor, signal, onEntries, onState) {
  for (let pause = FIRST_PAUSE_MS; !signal.aborted; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      const response = await request(`${cursor.path}?after=${cursor.after}`, { signal });
      onState(true);
      for await (const entries of batches(response)) {
        if (entries.length) await onEntries(entries);
        cursor.after = entries.at(-1)?.seq ?? cursor.after;
        pause = FIRST_PAUSE_MS;
      }
    } catch (error) {
      if (error instanceof Problem && error.status === 404) return onState(false);
    }
    if (signal.aborted) return;
    onState(false);
    await new Promise((resume) => setTimeout(resume, pause));
  }
}

/**
 * Starts after the campaign's head. A hidden tab lets its stream go, since a browser has few connections for each host.
 * @param {War} war @param {AbortSignal} signal
 * @param {(entries: Entry[]) => Promise<unknown>} onEntries @param {(live: boolean) => void} onState
 */
export function follow(war, signal, onEntries, onState = () => {}) {
  const cursor = { path: `${war.path}/events`, after: war.campaign.entries };
  let shown = new AbortController();
  const restart = () => {
    shown.abort();
    shown = new AbortController();
    if (!document.hidden && !signal.aborted) listen(cursor, shown.signal, onEntries, onState);
  };
  document.addEventListener("visibilitychange", restart, { signal });
  signal.addEventListener("abort", () => shown.abort());
  restart();
}
