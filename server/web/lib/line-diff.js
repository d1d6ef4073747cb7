// What differs between two texts, line by line.

/** Past this, the lines between the common start and end are shown as replaced. */
const MOST_PAIRS = 4_000_000;

/**
 * @typedef {object} DiffLine
 * @property {"kept" | "removed" | "added"} fate
 * @property {string} text
 * @property {number} number In the old text if it was removed, and otherwise in the new.
 */

/** @param {string} text */
export function linesOf(text) {
  return text ? text.split(/\r\n?|\n/) : [];
}

/**
 * Gives the length of the longest run of lines, in order, that both have from any two places on.
 * @param {string[]} old @param {string[]} fresh @returns {(from: number, to: number) => number}
 */
function commonLengths(old, fresh) {
  if (old.length * fresh.length > MOST_PAIRS) return () => 0;
  const width = fresh.length + 1;
  const lengths = new Uint16Array((old.length + 1) * width);
  for (let from = old.length - 1; from >= 0; from--) {
    for (let to = fresh.length - 1; to >= 0; to--) {
      const at = from * width + to;
      lengths[at] =
        old[from] === fresh[to]
          ? lengths[at + width + 1] + 1
          : Math.max(lengths[at + width], lengths[at + 1]);
    }
  }
  return (from, to) => lengths[from * width + to];
}

/** @param {string} before @param {string} after @returns {DiffLine[]} Every line of both. */
export function lineDiff(before, after) {
  const [old, fresh] = [linesOf(before), linesOf(after)];
  const shorter = Math.min(old.length, fresh.length);
  let head = 0;
  while (head < shorter && old[head] === fresh[head]) head++;
  let tail = 0;
  while (head + tail < shorter && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++;
  const [oldEnd, freshEnd] = [old.length - tail, fresh.length - tail];
  const common = commonLengths(old.slice(head, oldEnd), fresh.slice(head, freshEnd));

  /** @param {number} from @param {number} to @returns {DiffLine["fate"]} */
  const fateAt = (from, to) => {
    if (from >= oldEnd) return to >= freshEnd ? "kept" : "added";
    if (to >= freshEnd) return "removed";
    if (old[from] === fresh[to]) return "kept";
    const [down, across] = [from - head, to - head];
    return common(down + 1, across) >= common(down, across + 1) ? "removed" : "added";
  };

  /** @type {DiffLine[]} */
  const lines = [];
  for (let from = 0, to = 0; from < old.length || to < fresh.length;) {
    const fate = fateAt(from, to);
    if (fate === "removed") lines.push({ fate, text: old[from], number: from + 1 });
    else lines.push({ fate, text: fresh[to], number: to + 1 });
    if (fate !== "added") from++;
    if (fate !== "removed") to++;
  }
  return lines;
}
