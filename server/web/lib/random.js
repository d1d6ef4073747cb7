// Random hex for nonces, secrets and keys. Unlike the rest of WebCrypto, this needs no HTTPS.

/** @param {Uint8Array} bytes */
export function hex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {number} size In bytes. */
export function randomHex(size) {
  return hex(crypto.getRandomValues(new Uint8Array(size)));
}
