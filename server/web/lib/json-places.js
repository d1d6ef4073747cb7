// Finding places in a JSON text: where each value is, and where the text goes wrong.

/** @typedef {{path: string[], start: number, end: number}} Spot A member's key, or a list's item. */
/** @typedef {{start: number, end: number, advice: string}} Flaw */

const TOKEN = /"(?:[^"\\\n]|\\.)*"|[\w.+-]+|[^ \t\r\n]/g;
const MOST_NESTED = 64;

/** @param {string} token @returns {unknown} Undefined, unless the token is a whole value. */
function scalarOf(token) {
  try {
    return JSON.parse(token);
  } catch {
    return undefined;
  }
}

class Reader {
  /** @type {Spot[]} */
  spots = [];
  /** @type {Flaw | undefined} */
  flaw;
  #tokens;
  #next = 0;
  #length;

  /** @param {string} text */
  constructor(text) {
    this.#tokens = [...text.matchAll(TOKEN)];
    this.#length = text.length;
    if (this.#value([]) && this.#token) this.#fail("Nothing may follow the closing bracket.");
  }

  get #token() {
    return this.#tokens[this.#next]?.[0] ?? "";
  }

  get #span() {
    const start = this.#tokens[this.#next]?.index ?? this.#length;
    return { start, end: start + this.#token.length };
  }

  /** @param {string} advice */
  #fail(advice) {
    this.flaw ??= { ...this.#span, advice };
    return false;
  }

  /** @param {string} token */
  #take(token) {
    const found = this.#token === token;
    if (found) this.#next++;
    return found;
  }

  /** @param {string[]} path @returns {boolean} */
  #value(path) {
    if (path.length > MOST_NESTED) return this.#fail("This is nested too deeply.");
    if (this.#take("{")) return this.#object(path);
    if (this.#take("[")) return this.#list(path);
    if (scalarOf(this.#token) === undefined)
      return this.#fail("A value is needed here. Words go in straight double quotes.");
    return this.#take(this.#token);
  }

  /** @param {string} closer @param {(index: number) => boolean} readOne */
  #series(closer, readOne) {
    if (this.#take(closer)) return true;
    for (let index = 0; readOne(index); index++) {
      if (this.#take(closer)) return true;
      if (!this.#take(",")) return this.#fail(`A comma or ${closer} is missing before this.`);
      if (this.#token === closer) return this.#fail(`Remove the comma before this ${closer}.`);
    }
    return false;
  }

  /** @param {string[]} path */
  #list(path) {
    return this.#series("]", (index) => {
      this.spots.push({ path: [...path, String(index)], ...this.#span });
      return this.#value([...path, String(index)]);
    });
  }

  /** @param {string[]} path */
  #object(path) {
    const keys = new Set();
    return this.#series("}", () => {
      const key = scalarOf(this.#token);
      if (typeof key !== "string")
        return this.#fail("A name in straight double quotes is needed here.");
      if (keys.has(key)) return this.#fail(`${this.#token} is given twice. Join the two.`);
      keys.add(key);
      this.spots.push({ path: [...path, key], ...this.#span });
      this.#next++;
      if (!this.#take(":")) return this.#fail("A colon is missing before this.");
      return this.#value([...path, key]);
    });
  }
}

/** @param {string} text @returns {Flaw | undefined} The first, if there is any. */
export function flawIn(text) {
  return new Reader(text).flaw;
}

/** @param {string} text @param {string[]} path @returns {Spot | undefined} As much of the path as the text has. */
export function spotIn(text, path) {
  const { spots } = new Reader(text);
  return spots.filter((spot) => spot.path.every((key, depth) => key === path[depth])).at(-1);
}
