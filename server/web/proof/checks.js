// What the check of any roll is made of, in a battle or outside one.
/** @import { Line, Throw } from '../lib/types.js' */
import { same } from "../lib/merge.js";
import { count } from "../lib/words.js";
import { drawFaces, hashOf, isSignedBy, sha256 } from "./crypto.js";
import { insist } from "./insist.js";

/**
 * @typedef {{name: string, passed: boolean, detail: string, partial?: boolean}} Finding It is
 *   `partial` if some of it cannot be checked yet.
 */

const KNOWN_VERSIONS = [1, 2];

/** @param {{lines: Line[], keys: {from: number, key: string}[]}} claim */
export async function checkSignatures({ lines, keys }) {
  for (const [index, line] of lines.entries()) {
    const { seq, prev, v, text } = line.entry;
    const before = lines[index - 1];
    const key = keys.filter(({ from }) => from <= seq).at(-1)?.key;
    insist(
      KNOWN_VERSIONS.includes(v),
      `Entry ${seq} is in a format that this console does not know.`,
    );
    insist(
      key && (await isSignedBy(line, key)),
      `Entry ${seq} does not bear the campaign’s signature.`,
    );
    insist(
      !line.text || (await sha256(line.text.salt + line.text.body)) === text,
      `The text of entry ${seq} is not the one that was signed.`,
    );
    insist(!before || before.entry.seq < seq, `Entry ${seq} is out of order.`);
    insist(
      before?.entry.seq !== seq - 1 || (await hashOf(before)) === prev,
      `Entry ${seq} does not follow from the one before it.`,
    );
  }
  return `All ${lines.length} lines bear the campaign’s signature.`;
}

/** @param {Parameters<typeof drawFaces>[0]} draw @param {{throws: Throw[]}[]} exchanges */
export async function checkThrows(draw, exchanges) {
  const throws = exchanges.flatMap((exchange) => exchange.throws);
  const dice = throws.flatMap(({ sides, faces }) => faces.map(() => sides));
  insist(
    dice.every((sides) => Number.isInteger(sides) && sides >= 1 && sides < 2 ** 32),
    "The result has a die that cannot exist.",
  );
  insist(
    same(
      await drawFaces(draw, dice),
      throws.flatMap(({ faces }) => faces),
    ),
    "The seed gives other faces than the result shows.",
  );
  return dice.length
    ? `Drawn again here, ${count(dice.length, "die falls", "dice fall")} as shown.`
    : "No dice were thrown.";
}

/**
 * A receipt too broken to be read fails as well.
 * @template Claim
 * @param {Record<string, (claim: Claim) => Promise<string | {detail: string, partial: boolean}>>} checks
 * @param {Claim} claim @returns {Promise<Finding[]>}
 */
export function findingsOf(checks, claim) {
  return Promise.all(
    Object.entries(checks).map(([name, check]) =>
      check(claim).then(
        (found) => ({
          name,
          passed: true,
          ...(typeof found === "string" ? { detail: found } : found),
        }),
        (error) => ({
          name,
          passed: false,
          detail: error.name === "Error" ? error.message : "The receipt is malformed.",
        }),
      ),
    ),
  );
}
