// Starts the console.
import { onEntry } from "../lib/api.js";
import { keepOwnLine } from "../proof/witness.js";
import { drawAlarms } from "./alarms.js";
import { keepLive, noteShown } from "./live.js";
import { countWaiting, drawMasthead } from "./masthead.js";
import { startRouter } from "./router.js";

onEntry((campaign, mark, sent) => {
  countWaiting();
  return keepOwnLine(campaign, mark, sent);
});
addEventListener("herald:session", drawMasthead);
addEventListener("hashchange", drawMasthead);
addEventListener("herald:testimony", drawAlarms);
addEventListener("storage", drawAlarms);
drawMasthead();
keepLive();
startRouter(noteShown);
