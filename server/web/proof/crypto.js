// The log's hashes, signatures and dice, done again with WebCrypto.
/** @import { Line } from '../lib/types.js' */
import { canonical } from "../lib/merge.js";
import { hex } from "../lib/random.js";

const WORD_RANGE = 2 ** 32;

/** @param {string} text */
const utf8 = (text) => new TextEncoder().encode(text);

/** @param {string} digits */
export function unhex(digits) {
  return new Uint8Array((digits.match(/../g) ?? []).map((pair) => parseInt(pair, 16)));
}

/** Browsers keep WebCrypto from a page that came without HTTPS. */
export function hasCrypto() {
  return Boolean(crypto.subtle);
}

export async function hasEd25519() {
  return crypto.subtle.generateKey("Ed25519", false, ["sign", "verify"]).then(
    () => true,
    () => false,
  );
}

/** @param {string | BufferSource} data */
export async function sha256(data) {
  return hex(
    new Uint8Array(
      await crypto.subtle.digest("SHA-256", typeof data === "string" ? utf8(data) : data),
    ),
  );
}

/** @param {Line} line */
export function hashOf(line) {
  return sha256(canonical(line.entry));
}

/** @param {Line} line @param {string} publicKey */
export async function isSignedBy(line, publicKey) {
  const key = await crypto.subtle.importKey("raw", unhex(publicKey), "Ed25519", false, ["verify"]);
  return crypto.subtle.verify("Ed25519", key, unhex(line.sig), utf8(canonical(line.entry)));
}

/** @param {string} seed */
function hmacKey(seed) {
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  return crypto.subtle.importKey("raw", unhex(seed), algorithm, false, ["sign"]);
}

/** @param {string} seed Of a set of orders. @param {number} place Of one of them, from 1. */
export async function orderSeed(seed, place) {
  const label = utf8(`herald-orders-1:${place}`);
  return hex(new Uint8Array(await crypto.subtle.sign("HMAC", await hmacKey(seed), label)));
}

/** @param {string} seed @param {string} material @returns {AsyncGenerator<number, never>} */
async function* randomWords(seed, material) {
  const key = await hmacKey(seed);
  const message = new Uint8Array([...utf8(material), 0, 0, 0, 0]);
  for (let index = 0; ; index++) {
    new DataView(message.buffer).setUint32(message.length - 4, index);
    const block = new DataView(await crypto.subtle.sign("HMAC", key, message));
    for (let offset = 0; offset < block.byteLength; offset += 4) yield block.getUint32(offset);
  }
}

/**
 * @param {{seed: string, campaign: string, battle: number, attack: number, nonce: string, secrets: string[]}} draw
 * @param {number[]} dice The sides of each die, in the order thrown.
 */
export async function drawFaces({ seed, campaign, battle, attack, nonce, secrets }, dice) {
  const source = randomWords(
    seed,
    canonical(["herald-dice-1", campaign, battle, attack, nonce, secrets]),
  );
  /** @type {number[]} */
  const faces = [];
  while (faces.length < dice.length) {
    const sides = dice[faces.length];
    const { value } = await source.next();
    if (value < WORD_RANGE - (WORD_RANGE % sides)) faces.push((value % sides) + 1);
  }
  return faces;
}
