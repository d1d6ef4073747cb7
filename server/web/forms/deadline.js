// The field for a deadline, which is typed in the user's own time and read in UTC.
/** @import { Field } from '../lib/types.js' */
import { converted, textField } from "./inputs.js";

const MINUTE_MS = 60 * 1000;
const HINT = "In your own time. Each player sees it in theirs. Leave it empty for none.";

/** @param {Date} time As a datetime-local input has it. */
function localTime(time) {
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * MINUTE_MS);
  return shifted.toISOString().slice(0, "2000-01-01T00:00".length);
}

/** @param {string} label @param {{value?: string | null, hint?: string}} settings @returns {Field} */
export function deadlineField(label, { value, hint = HINT } = {}) {
  const field = textField(label, {
    type: "datetime-local",
    value: value && localTime(new Date(value)),
    hint,
  });
  const input = /** @type {HTMLInputElement} */ (field.node.querySelector("input"));
  input.max = "9999-12-30T00:00";
  const detail = "Give both a day and a time.";
  return {
    ...converted(field, (typed) => typed && new Date(typed).toISOString().replace(/\.\d+/, "")),
    check: () => (input.validity.valid ? [] : [{ place: field.node, detail }]),
  };
}
