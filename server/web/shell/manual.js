// Gives a page of the manual the theme that its reader chose in the console.
import { recall } from "../lib/storage.js";

const chosen = recall("theme");
if (chosen) document.documentElement.dataset.theme = chosen;
