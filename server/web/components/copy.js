// Handing text to the user: on the clipboard, or as a file.
import { ask, tell } from "../forms/dialog.js";
import { press, toast } from "../forms/form.js";
import { choiceField, numberField } from "../forms/inputs.js";
import { Problem, request, withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { figure } from "../lib/words.js";

/** Each with the most characters that it usually takes in a post. */
const FORUMS = [
  { value: "nationstates", label: "NationStates forum", limit: 60000 },
  { value: "nationstates-rmb", label: "NationStates RMB", limit: 10000 },
  { value: "xenforo", label: "XenForo", limit: 10000 },
  { value: "phpbb", label: "phpBB", limit: 60000 },
  { value: "smf", label: "SMF", format: "phpbb", limit: 20000 },
  { value: "mybb", label: "MyBB", format: "phpbb", limit: 65535 },
  { value: "markdown", label: "Markdown", limit: 10000 },
  { value: "discord", label: "Discord", limit: 2000 },
  { value: "text", label: "Plain text", limit: 60000 },
];
const [LEAST_LIMIT, MOST_LIMIT] = [500, 1000000];

/** @param {string} label @param {string} text @param {number} rows */
function selectable(label, text, rows) {
  const area = h("textarea", { class: "code", readonly: true, rows, "aria-label": label }, text);
  area.onfocus = () => area.select();
  return area;
}

/**
 * The clipboard is claimed before the text arrives, as some browsers allow it only during the press
 * itself. Without HTTPS there is no clipboard.
 * @param {Promise<string>} coming @returns {Promise<boolean>} Whether it is on the clipboard.
 */
async function copied(coming) {
  try {
    const blob = coming.then((text) => new Blob([text], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} name @param {string} text @param {string} label @param {number} rows */
function copyable(name, text, label, rows) {
  const area = selectable(name, text, rows);
  const done = h("span", { class: "muted", role: "status" });
  const copyIt = async () => {
    area.select();
    const succeeded = await copied(Promise.resolve(text));
    done.textContent = succeeded ? "Copied." : "Selected: copy it by hand.";
  };
  return [area, h("div", "actions", press(label, copyIt, "primary"), done)];
}

/** The forum last chosen in this browser, with any limit that was set for it. */
function chosenForum() {
  const forum = FORUMS.find(({ value }) => value === recall("dialect")) ?? FORUMS[0];
  return {
    ...forum,
    format: forum.format ?? forum.value,
    usual: forum.limit,
    limit: recall(`limit:${forum.value}`) ?? forum.limit,
  };
}

/**
 * All at once, so that they are parts of the same post.
 * @param {string} path
 */
async function partsOfPost(path) {
  const { format, limit } = chosenForum();
  const parts = [];
  for (let total = 1; parts.length < total;) {
    const part = parts.length + 1;
    const response = await request(withQuery(`${path}/report`, { format, limit, part }));
    total = Number(response.headers.get("Herald-Parts"));
    parts.push(await response.text());
  }
  return parts;
}

/** @param {string[]} parts */
function offerParts(parts) {
  const { label, limit } = chosenForum();
  tell(
    `This post has ${parts.length} parts`,
    h("p", "muted", `A post on ${label} holds ${figure(limit)} characters. Post these in order.`),
    parts.map((text, index) =>
      h("div", "post-part", copyable(`Part ${index + 1}`, text, `Copy part ${index + 1}`, 4)),
    ),
  );
}

/** @param {string} path */
async function copyPost(path) {
  const coming = partsOfPost(path);
  const onClipboard = await copied(coming.then(([first]) => first));
  const parts = await coming;
  if (parts.length > 1) return offerParts(parts);
  if (onClipboard) return toast("The post is on the clipboard.");
  tell(
    "Copy this",
    h("p", "muted", "This browser did not let the page use the clipboard."),
    selectable("The post", parts[0], 12),
  );
}

function askLimit() {
  const { value, label, limit, usual } = chosenForum();
  /** @param {{limit?: number}} answer */
  const keep = async ({ limit: given = usual }) => {
    if (!Number.isInteger(given) || given < LEAST_LIMIT || given > MOST_LIMIT) {
      const detail = `Give a whole number from ${LEAST_LIMIT} to ${figure(MOST_LIMIT)}.`;
      throw new Problem(422, { detail, errors: [{ pointer: "/limit", detail }] });
    }
    remember(`limit:${value}`, given);
  };
  ask({
    title: `Longest post on ${label}`,
    intro: "A longer post comes in numbered parts, with nothing left out.",
    label: "Save",
    fields: {
      limit: numberField("Characters", { value: limit, hint: `Usually ${figure(usual)}.` }),
    },
    send: keep,
    done: () => toast("Saved in this browser."),
  });
}

/** @param {string} path Of an attack, a round or a battle. @param {string} label @param {string} style */
export function reportCopier(path, label, style = "") {
  const dialect = choiceField("Format", FORUMS, { value: chosenForum().value });
  dialect.node.classList.add("dialect");
  dialect.node.addEventListener("input", () => {
    remember("dialect", dialect.read());
    for (const select of document.querySelectorAll(".dialect select"))
      /** @type {HTMLSelectElement} */ (select).value = dialect.read();
  });
  return h(
    "div",
    "copier",
    press(label, () => copyPost(path), style),
    dialect.node,
    press("Length", askLimit, "quiet", "Length of the longest post"),
  );
}

/**
 * @param {string} title @param {string} advice
 * @param {string} secret A link or a token, which the server will not show again.
 */
export function showOnce(title, advice, secret) {
  tell(title, h("p", "muted", advice), copyable(title, secret, "Copy", 3));
}

/** @param {string} name @param {Blob} content */
export function saveFile(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * A plain link could not carry the token that a private campaign needs.
 * @param {string} label @param {string} path @param {string} name
 */
export function downloadButton(label, path, name) {
  return press(label, async () => saveFile(name, await (await request(path)).blob()));
}
