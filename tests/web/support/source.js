// The console's own files, for tests that need no browser.
import { readFileSync } from "node:fs";

export const WEB = new URL("../../../server/web/", import.meta.url);

export function sourceOf(name) {
  return readFileSync(new URL(name, WEB), "utf8");
}

/** For a module that imports nothing. By its path, Node would take it for CommonJS. */
export function importFromConsole(name) {
  return import(`data:text/javascript,${encodeURIComponent(sourceOf(name))}`);
}
