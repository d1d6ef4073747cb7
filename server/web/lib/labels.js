// The words of a schema's fixed lists, under the titles that the system's tables give them.
/** @import { Schema } from "./types.js" */
import { said } from "./words.js";

/** @param {Schema | undefined} schema @param {unknown} value */
export function labelOf(schema, value) {
  const titles = schema?.["x-titles"] ?? {};
  const title = Object.hasOwn(titles, String(value)) && titles[String(value)];
  return title ? title.charAt(0).toUpperCase() + title.slice(1) : said(value);
}
