// Starts the console.
import { onEntry } from "../lib/api.js";
import { countWaiting, drawMasthead } from "./masthead.js";
import { startRouter } from "./router.js";

onEntry(async (campaign, mark, sent) => {
  countWaiting();
  await (await import("../proof/witness.js")).keepLine(campaign, mark, sent);
});
addEventListener("herald:session", drawMasthead);
addEventListener("hashchange", drawMasthead);
drawMasthead();
startRouter();
