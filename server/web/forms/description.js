// The fields of a unit's location and details.
/** @import { Unit } from '../lib/types.js' */
import { proseField, textField } from "./inputs.js";
import { mapField } from "./lists.js";

/** @param {Partial<Unit>} unit */
export function descriptionFields({ location, details } = {}) {
  return {
    location: textField("Location", { value: location, hint: "Optional: where it is.", most: 120 }),
    details: mapField(
      "Details",
      () => textField("Called", { required: true, most: 120 }),
      (name, value) => proseField(name ?? "Text", { value, rows: 1, required: true }),
      { value: details, hint: "Optional: up to 20, such as its commander. No rule reads them." },
    ),
  };
}
