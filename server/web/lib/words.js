// Turning ids, numbers and times into what a person reads.

/** @param {string} id Such as "main-battle-tank" or "commander.war". */
export function words(id) {
  // A word so short is an abbreviation, such as a point of the compass.
  if (id.length <= 2) return id.toUpperCase();
  const text = id.replace(/([a-z])[-_.]+(?=[a-z0-9])/g, "$1 ");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {number} value */
export function figure(value) {
  return value.toLocaleString("en").replace("-", "−");
}

/** @param {number} value */
export function signed(value) {
  return value > 0 ? `+${figure(value)}` : figure(value);
}

/** @param {number} amount @param {string} one @param {string} many */
export function count(amount, one, many = `${one}s`) {
  return `${figure(amount)} ${amount === 1 ? one : many}`;
}

/**
 * Never rounds a chance to impossible or to certain.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance > 0.999 && chance < 1 - 1e-9) return ">99.9%";
  return `${Number((100 * chance).toFixed(1))}%`;
}

const DATES = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {string} time */
export function when(time) {
  return DATES.format(new Date(time));
}

/** @param {string} time */
export function day(time) {
  return new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" });
}

/** @param {string[]} names @param {number} most */
export function some(names, most) {
  const shown =
    names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names;
  return new Intl.ListFormat("en-GB").format(shown);
}

/** @param {unknown} value A stat, or a part of a situation. @returns {string} */
export function said(value) {
  if (typeof value === "number") return figure(value);
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (value === null || value === undefined) return "None";
  if (Array.isArray(value)) return value.map(said).join(", ") || "None";
  if (typeof value === "object")
    return (
      Object.entries(value)
        .map(([name, member]) => `${words(name)} ${said(member)}`)
        .join(", ") || "None"
    );
  return /^[a-z0-9-]+$/.test(String(value)) ? words(String(value)) : String(value);
}
