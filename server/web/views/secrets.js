// Secret notes: plans, hidden fleets and treaties that nations have put on record.
/** @import { Nation, Page, SecretNote, War } from '../lib/types.js' */
import { pagedList } from "../components/paged-list.js";
import { badge, empty, heading, nationLink, quotation } from "../components/parts.js";
import { secretSeal } from "../components/secret-seal.js";
import { ask } from "../forms/dialog.js";
import { press, toast } from "../forms/form.js";
import { choiceField, manyField, optionsOf, proseField } from "../forms/inputs.js";
import { getAll, write } from "../lib/api.js";
import { h, joined } from "../lib/dom.js";
import { some, when } from "../lib/words.js";
import { keepOwnSecret } from "../proof/kept-hashes.js";

const PAGE_SIZE = 20;

/** @param {War} war @param {Nation[]} nations @param {() => Promise<void>} refresh */
function askForNote(war, nations, refresh) {
  const own = nations.filter(({ id }) => war.campaign.me?.nations.includes(id));
  const others = own.length > 1 ? nations : nations.filter((nation) => nation !== own[0]);
  ask({
    title: "Put a secret on record",
    intro:
      "Everyone sees that your nation made a secret, and when. Its players, directors who play " +
      "no nation, and the host can read it. Open it later, to prove what it said.",
    fields: {
      nation: choiceField("Nation", optionsOf(own)),
      text: proseField("The secret", { rows: 5, required: true }),
      shared_with: others.length > 0 && manyField("Share it with", optionsOf(others)),
    },
    send: async (body) =>
      keepOwnSecret(war.campaign.id, await write("POST", `${war.path}/secrets`, body), body),
    done: () =>
      refresh().then(() => toast("The secret is on record, and this browser has its hash.")),
  });
}

/** @param {War} war @param {SecretNote} note @param {() => unknown} done */
function openButton(war, note, done) {
  const confirm = () =>
    ask({
      title: "Open this secret",
      intro: "Everyone who can see the campaign will read it, and whom it was shared with.",
      grave: true,
      send: () => write("POST", `${war.path}/secrets/${note.id}/open`, {}),
      done,
    });
  return (
    note.verbs.includes("open") &&
    h("div", "actions", press("Open", confirm, "", `Open secret ${note.id}`))
  );
}

/** @param {SecretNote} note */
function contentOf({ content, text, status }) {
  if (content) return quotation(text);
  const lapsed = "It lapsed unopened when the campaign moved to another host.";
  return h("p", "muted", status === "lapsed" ? lapsed : "You are not one of its readers.");
}

/** @param {War} war @param {Nation[]} nations @param {SecretNote} note @param {() => unknown} refresh */
async function noteItem(war, nations, note, refresh) {
  const named = (/** @type {string} */ id) =>
    nations.find((nation) => nation.id === id) ?? { id, name: id };
  const sharers = (note.shared_with ?? []).map((id) => named(id).name);
  const about = [
    `By ${note.by}`,
    when(note.time),
    sharers.length && `shared with ${some(sharers, 6)}`,
  ];
  return h(
    "li",
    { class: "panel", tabindex: -1, "data-key": `secret ${note.id}` },
    h(
      "div",
      "attack-head",
      nationLink(war, named(note.nation)),
      badge(note.status === "closed" ? "sealed" : note.status, note.status),
    ),
    h("p", "muted small", joined(about)),
    contentOf(note),
    await secretSeal(war, note, { text: note.text }),
    openButton(war, note, refresh),
  );
}

/** @param {Page} page @param {War} war */
export async function render({ refresh }, war) {
  /** @type {Nation[]} */
  const nations = await getAll(`${war.path}/nations`);
  const plays = Boolean(war.campaign.me?.nations.length);
  return [
    heading("Secrets", {
      below: "The log takes a secret’s hash at once, so it cannot be changed before it is opened.",
      actions:
        plays &&
        press("Put a secret on record", () => askForNote(war, nations, refresh), "primary"),
    }),
    await pagedList(
      `${war.path}/secrets`,
      { order: "desc", limit: PAGE_SIZE },
      (note) => noteItem(war, nations, note, refresh),
      empty("No secrets are on record", "A player can record a plan, a hidden fleet or a treaty."),
      "stack",
    ),
  ];
}
