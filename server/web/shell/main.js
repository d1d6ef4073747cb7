// Starts the console.
import { onEntry } from "../lib/api.js";
import { drawMasthead } from "./masthead.js";
import { startRouter } from "./router.js";

onEntry(async (campaign, mark, sent) => (await import("../proof/witness.js")).keepLine(campaign, mark, sent));
addEventListener("herald:session", drawMasthead);
addEventListener("hashchange", drawMasthead);
drawMasthead();
startRouter();
