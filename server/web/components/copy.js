// Handing text to the user: on the clipboard, or as a file.
import { tell } from "../forms/dialog.js";
import { press, toast } from "../forms/form.js";
import { choiceField } from "../forms/inputs.js";
import { getText, request } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

const DIALECTS = Object.entries({
  nationstates: "NationStates forum",
  "nationstates-rmb": "NationStates RMB",
  xenforo: "XenForo",
  phpbb: "phpBB",
  markdown: "Markdown",
  discord: "Discord",
  text: "Plain text",
}).map(([value, label]) => ({ value, label }));

/** @param {string} label @param {string} text @param {number} rows */
function selectable(label, text, rows) {
  const area = h("textarea", { class: "code", readonly: true, rows, "aria-label": label }, text);
  area.onfocus = () => area.select();
  return area;
}

/**
 * The clipboard is claimed before the text arrives, as some browsers allow it only during the press itself. Without HTTPS
 * there is no clipboard, and the text is shown to be copied by hand.
 * @param {string} what @param {Promise<string>} coming
 */
async function copy(what, coming) {
  try {
    await navigator.clipboard.write([
      new ClipboardItem({
        "text/plain": coming.then((text) => new Blob([text], { type: "text/plain" })),
      }),
    ]);
    toast(`${what} is on the clipboard.`);
  } catch {
    tell(
      "Copy this",
      h("p", "muted", "This browser did not let the page use the clipboard."),
      selectable(what, await coming, 12),
    );
  }
}

/** @param {string} path Of an attack, a round or a battle. @param {string} label @param {string} style */
export function reportCopier(path, label, style = "") {
  const dialect = choiceField("Format", DIALECTS, {
    value: recall("dialect") ?? DIALECTS[0].value,
  });
  dialect.node.classList.add("dialect");
  dialect.node.addEventListener("input", () => {
    remember("dialect", dialect.read());
    for (const select of document.querySelectorAll(".dialect select"))
      /** @type {HTMLSelectElement} */ (select).value = dialect.read();
  });
  return h(
    "div",
    "copier",
    press(
      label,
      () => copy("The post", getText(`${path}/report`, { format: dialect.read() })),
      style,
    ),
    dialect.node,
  );
}

/** @param {string} title @param {string} advice @param {string} secret A link or a token, which the server will not show again. */
export function showOnce(title, advice, secret) {
  const area = selectable(title, secret, 3);
  const done = h("span", { class: "muted", role: "status" });
  const copyIt = async () => {
    area.select();
    done.textContent =
      (await navigator.clipboard?.writeText(secret).then(
        () => "Copied.",
        () => "",
      )) || "Selected: copy it by hand.";
  };
  tell(
    title,
    h("p", "muted", advice),
    area,
    h("div", "actions", press("Copy", copyIt, "primary"), done),
  );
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
