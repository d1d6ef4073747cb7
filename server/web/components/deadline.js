// A round's deadline, which is kept in UTC and always shown and set in the reader's own time.
/** @import { Battle } from '../lib/types.js' */
import { deadlineField } from "../forms/deadline.js";
import { ask } from "../forms/dialog.js";
import { press } from "../forms/form.js";
import { write } from "../lib/api.js";

const IN_FULL = new Intl.DateTimeFormat("en-GB", {
  weekday: "short",
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  timeZoneName: "short",
});

/** @param {string} deadline */
export function deadlineWords(deadline) {
  const time = new Date(deadline);
  const tense = time.getTime() < Date.now() ? "were" : "are";
  return `Orders ${tense} due by ${IN_FULL.format(time)}, your time.`;
}

/** @param {string} path Of the battle. @param {Battle} battle @param {() => unknown} done */
export function deadlineButton(path, battle, done) {
  if (!battle.round || !battle.verbs.includes("roll")) return null;
  const title = battle.deadline ? "Move the deadline" : "Set a deadline";
  const askForIt = () =>
    ask({
      title,
      intro:
        "Those who have not moved are reminded a day before. Late orders are marked, not refused.",
      fields: { deadline: deadlineField("Deadline", { value: battle.deadline }) },
      send: ({ deadline = null }) => write("PATCH", `${path}/rounds/${battle.round}`, { deadline }),
      done,
    });
  return press(title, askForIt, "quiet");
}
