// The owner's button that erases an entry's free text.
/** @import { Line, War } from '../lib/types.js' */
import { ask } from "../forms/dialog.js";
import { press } from "../forms/form.js";
import { write } from "../lib/api.js";

/** @param {War} war @param {Line} line @param {() => unknown} done */
export function redactButton(war, { entry, text }, done) {
  const confirm = () =>
    ask({
      title: "Redact this text",
      grave: true,
      done,
      send: () => write("POST", `${war.path}/log/${entry.seq}/redact`, {}),
      intro:
        `The text of entry ${entry.seq} is erased from this server for good. ` +
        "The entry stays, and the log records that you did it.",
    });
  return (
    war.campaign.me?.owner && text && press("Redact", confirm, "quiet", `Redact entry ${entry.seq}`)
  );
}
