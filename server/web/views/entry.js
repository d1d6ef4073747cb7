// One entry of the log, as it was signed.
/** @import { Line, Page, War } from '../lib/types.js' */
import { sentence } from "../components/log-line.js";
import { heading, linkButton, panel, quotation } from "../components/parts.js";
import { redactButton } from "../components/redact.js";
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { when } from "../lib/words.js";
import { hasCrypto, hashOf } from "../proof/crypto.js";

/** @param {Page} page @param {War} war */
export async function render(page, war) {
  /** @type {Line} */
  const line = await get(`${war.path}/log/${page.params.seq}`);
  const { seq, time, text } = line.entry;
  const actions = [
    seq > 1 && linkButton("Earlier", `${war.href}/log/${seq - 1}`),
    seq < war.campaign.entries && linkButton("Later", `${war.href}/log/${seq + 1}`),
    redactButton(war, line, page.refresh),
  ];
  return h(
    "div",
    "stack",
    heading(`Entry ${seq}`, { above: when(time), actions }),
    h("p", "lede", await sentence(war, line)),
    text && quotation(line.text?.body),
    panel(
      "As it was signed",
      hasCrypto() &&
        h(
          "p",
          "small",
          "Its mark, as a report gives it: ",
          h("code", "", `${seq}:${await hashOf(line)}`),
        ),
      h("pre", "", JSON.stringify(line, null, 2)),
    ),
  );
}
