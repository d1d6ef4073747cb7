// The button "Check this roll", and the place for its findings. The checks load on the first press.
/** @import { Child } from '../lib/types.js' */
import { press } from "../forms/form.js";
import { fill, h } from "../lib/dom.js";

/**
 * @param {string} key Tells this roll from any other, so that findings outlast a redrawing but not a restore.
 * @param {(checks: typeof import("./roll-check.js")) => Promise<Child>} check
 */
export function checker(key, check) {
  const findings = h("div", {
    class: "check-slot",
    "aria-live": "polite",
    "data-key": `check ${key}`,
    "data-lasting": true,
  });
  const run = async () => fill(findings, await check(await import("./roll-check.js")));
  return { button: press("Check this roll", run), findings };
}
