// Following a campaign's log as it grows. It uses fetch, as EventSource cannot put the token in a header.
import { Problem, request, withQuery } from "./api.js";

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 15000;
/** Four of the usual heartbeats. A connection can die unannounced, as when a laptop sleeps. */
const LONGEST_SILENCE_MS = 60000;

/**
 * @typedef {object} Follower
 * @property {() => string} head The SEQ:HASH from which to follow. It is asked at each connection.
 * @property {(seq: number) => void} onEntry
 * @property {(connected: boolean) => void} onState
 * @property {() => void} onRefusal The campaign is out of reach, or its log no longer has that head.
 */

/** @param {Response} response @returns {AsyncGenerator<number>} */
async function* eventIds(response) {
  const reader = /** @type {ReadableStream<any>} */ (response.body)
    .pipeThrough(new TextDecoderStream())
    .getReader();
  const read = () => {
    const silence = setTimeout(() => reader.cancel(), LONGEST_SILENCE_MS);
    return reader.read().finally(() => clearTimeout(silence));
  };
  let unfinished = "";
  for (let piece = await read(); !piece.done; piece = await read()) {
    const lines = (unfinished + piece.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("id:")) yield Number(line.slice("id:".length));
  }
}

/**
 * Runs until `signal`, and connects again whenever the stream breaks.
 * @param {string} campaign @param {AbortSignal} signal @param {Follower} follower
 */
export async function follow(campaign, signal, follower) {
  let pause = FIRST_PAUSE_MS;
  while (!signal.aborted) {
    try {
      const head = follower.head();
      const address = withQuery(`/campaigns/${campaign}/events`, { after: parseInt(head), head });
      const response = await request(address, { signal });
      follower.onState(true);
      pause = FIRST_PAUSE_MS;
      for await (const seq of eventIds(response)) follower.onEntry(seq);
    } catch (error) {
      if (error instanceof Problem && [404, 409].includes(error.status)) follower.onRefusal();
    }
    if (signal.aborted) return;
    follower.onState(false);
    await new Promise((resume) => setTimeout(resume, pause));
    pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
  }
}
