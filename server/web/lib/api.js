// Calling Herald's API.
import { learnNames } from "./names.js";
import { randomHex } from "./random.js";
import { dropSession, session } from "./session.js";

/**
 * @typedef {object} Fault
 * @property {string} pointer
 * @property {string} detail
 * @property {number} [row]
 * @property {string} [column]
 * @property {{theirs: unknown, mine: unknown}} [clash]
 */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */
/** @typedef {(campaign: string, mark: string, sent: any) => Promise<unknown>} EntryListener */

export class Problem extends Error {
  /**
   * @param {number} status 0 if no answer came. @param {{detail: string, code?: string, errors?: Fault[]}} body
   * @param {string} [path] Of the request, if the words are the server's.
   */
  constructor(status, body, path) {
    super(body.detail);
    this.status = status;
    this.path = path;
    this.code = body.code;
    this.errors = body.errors ?? [];
  }

  /** Whether a write that failed so may have been made all the same. */
  get uncertain() {
    return this.status === 0 || this.status >= 500;
  }
}

function unreachable() {
  return new Problem(0, {
    detail:
      "Herald did not answer. Check your connection and try again; nothing will be recorded twice.",
  });
}

export function sessionEnded() {
  return new Problem(401, {
    code: "session-ended",
    detail:
      "Your session has ended, so nothing was recorded. Sign in again, and come back to this.",
  });
}

/** @param {Response} response @returns {Promise<string>} */
function bodyOf(response) {
  return response.text().catch(() => Promise.reject(unreachable()));
}

/** @param {string} path @param {Query} query */
export function withQuery(path, query) {
  const given = Object.entries(query).filter(
    ([, value]) => value !== null && value !== undefined && value !== "",
  );
  return given.length
    ? `${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`
    : path;
}

/**
 * @param {string} path From after /v1.
 * @param {{method?: string, body?: string, headers?: Record<string, string>, signal?: AbortSignal,
 *   anonymous?: boolean}} options
 * @returns {Promise<Response>}
 */
export async function request(path, { anonymous, ...options } = {}) {
  const token = anonymous ? undefined : session()?.token;
  const headers = { ...options.headers, ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(`v1${path}`, { ...options, headers }).catch(() =>
    Promise.reject(unreachable()),
  );
  if (response.ok) return response;
  if (response.status === 401 && !anonymous) {
    if (token) dropSession(token);
    // What is public can still be read.
    if (token && !options.method) return request(path, options);
    throw sessionEnded();
  }
  const unexplained = { detail: `The server answered ${response.status}. Try again in a moment.` };
  throw new Problem(response.status, await response.json().catch(() => unexplained), path);
}

/** @param {string} path @param {Query} query */
export async function getText(path, query = {}) {
  return bodyOf(await request(withQuery(path, query)));
}

/** @param {string} path @param {Query} query @returns {Promise<any>} */
export async function get(path, query = {}) {
  const reply = JSON.parse(await getText(path, query));
  learnNames(path, reply);
  return reply;
}

/**
 * Every member of a list that is known to be of modest length.
 * @param {string} path @param {Query} query @returns {Promise<any[]>}
 */
export async function getAll(path, query = {}) {
  const items = [];
  let after = null;
  do {
    const page = await get(path, { ...query, after, limit: 1000 });
    items.push(...page.items);
    after = page.next;
  } while (after);
  return items;
}

/**
 * A POST that changes no campaign, such as asking for odds or signing in.
 * @param {string} path @param {unknown} body @param {{anonymous?: boolean}} options @returns {Promise<any>}
 */
export async function post(path, body, options = {}) {
  const headers = { "Content-Type": "application/json" };
  return JSON.parse(
    await bodyOf(
      await request(path, { ...options, method: "POST", headers, body: JSON.stringify(body) }),
    ),
  );
}

/** @type {EntryListener | undefined} */
let entryListener;

/** @param {EntryListener} listener Told the SEQ:HASH of each campaign write. */
export function onEntry(listener) {
  entryListener = listener;
}

/**
 * The Idempotency-Key of each write that has had no sure answer yet.
 * @type {Map<string, string>}
 */
const unanswered = new Map();

/**
 * Until it is answered, the same write carries the same key, however often it is sent.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [sent] A string is sent as a sheet, and all else as JSON.
 * @param {{revision?: string}} options With a `revision`, the write is refused as `changed` unless
 *   the thing still has it.
 * @returns {Promise<any>}
 */
export async function write(method, path, sent, { revision } = {}) {
  const body = typeof sent === "string" ? sent : JSON.stringify(sent);
  const attempt = JSON.stringify([session()?.name, method, path, body]);
  const key = unanswered.get(attempt) ?? randomHex(16);
  unanswered.set(attempt, key);
  try {
    const headers = {
      "Content-Type": typeof sent === "string" ? "text/csv" : "application/json",
      "Idempotency-Key": key,
      ...(revision && { "If-Match": `"${revision}"` }),
    };
    const response = await request(path, { method, headers, body });
    const reply = JSON.parse((await bodyOf(response)) || "null");
    unanswered.delete(attempt);
    const mark = response.headers.get("Herald-Entry");
    // The write stands even where this browser can keep no copy of it.
    if (mark) await entryListener?.(path.split("/")[2] ?? reply.id, mark, sent).catch(console.warn);
    return reply;
  } catch (error) {
    if (error instanceof Problem && !error.uncertain) unanswered.delete(attempt);
    throw error;
  }
}
