// How fast each view of the console opens in a very large campaign, and how much a first visit loads.
/* global document, window, MutationObserver, requestAnimationFrame */
import { callApi, launchBrowser, signIn } from "../web/support/stage.js";
import { QUICK, median, numbers, report, whole } from "./measure.js";
import { War } from "./war.js";

const [NATIONS, UNITS, ENTRIES, BATTLES, ROUNDS] = [
  200,
  5000,
  QUICK ? 55_000 : 100_000,
  100,
  QUICK ? 5 : 25,
];
const VISITS = QUICK ? 1 : 3;
const WAR = "/campaigns/war";
const BATTLE = `${WAR}/battles/1`;
const VIEWS = [
  "/",
  "/inbox",
  "/account",
  "/new-campaign",
  "/sandbox",
  WAR,
  BATTLE,
  `${BATTLE}/rounds/1`,
  `${BATTLE}/attacks/1`,
  `${BATTLE}/new-attack`,
  ...[
    "battles",
    "new-battle",
    "battles/2",
    "battles/2/new-attack",
    "nations",
    "nations/nation-1",
    "nations/nation-1/new-unit",
    "nations/nation-1/sheet",
    "units",
    "units?nation=nation-99",
    "units/north-tanks",
    "technologies",
    "rules",
    "house-rules",
    "log",
    "log?type=nation.created",
    "log/50000",
    "kept-lines",
    "audit",
    "council",
  ].map((rest) => `${WAR}/${rest}`),
];

/**
 * Battle 1 takes most of the entries. Battle 2 has the most nations that one can, and the rest give
 * each nation some dice.
 */
async function grow(war) {
  const post = (path, body = {}) => callApi(war.url, war.tokens.director, "POST", WAR + path, body);
  const nations = numbers(NATIONS - 2).map((index) => `nation-${index}`);
  await Promise.all(nations.map((id) => post("/nations", { id, name: `The realm of ${id}` })));
  const rows = numbers(UNITS - 2).map(
    (index) => `unit-${index},Regiment ${index},${nations[index % nations.length]},infantry,1000`,
  );
  await post("/units", ["id,name,nation,class,ready", ...rows].join("\n"));
  await post("/battles", {
    title: "The great battle",
    sides: [nations.slice(0, 32), nations.slice(32, 64)],
  });
  await post("/battles/2/accept");
  for (const pair of numbers(BATTLES - 2)) {
    const [one, other] = [2 * pair, 2 * pair + 1];
    const { id } = await post("/battles", {
      title: `Skirmish ${pair}`,
      sides: [[nations[one]], [nations[other]]],
    });
    const order = {
      action: "firefight",
      attackers: [`unit-${one}`],
      defenders: [`unit-${other}`],
      repeat: 20,
    };
    await post(`/battles/${id}/accept`);
    await post(`/battles/${id}/attacks`, order);
    await post(`/battles/${id}/roll`);
    await post(`/battles/${id}/attacks`, order);
  }
  for (const round of numbers(ROUNDS)) {
    await post("/battles/1/rounds");
    while ((await war.entries()) < (ENTRIES * (round + 1)) / ROUNDS) await war.fight(1);
  }
}

/** Runs in the page. Notes when the first view has been painted. */
function watchForView() {
  window.viewPainted = new Promise((resolve) => {
    const drawn = () =>
      document.querySelector('main[aria-busy="false"]') &&
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    new MutationObserver(drawn).observe(document, {
      subtree: true,
      attributeFilter: ["aria-busy"],
    });
  });
}

/** A first visit, with nothing cached: from asking for the page until its view is painted. */
async function visit(browser, war, address) {
  const context = await browser.newContext();
  await signIn(context, "director", war.tokens.director);
  await context.addInitScript(watchForView);
  const page = await context.newPage();
  // Starting the browser's process for this site is no part of the figure.
  await page.goto(`${war.url}/healthz`);
  await page.goto(`${war.url}/#${address}`);
  const seen = await page.evaluate(async () => ({
    time: await window.viewPainted,
    bytes: performance.getEntries().reduce((total, entry) => total + (entry.transferSize ?? 0), 0),
    title: document.title,
  }));
  await context.close();
  if (/Not in the record|could not be opened/.test(seen.title))
    throw new Error(`${address}: ${seen.title}`);
  return seen;
}

export const views = () =>
  War.lend(async (war) => {
    await grow(war);
    console.log(
      `      ${NATIONS} nations, ${whole(UNITS)} units, ${BATTLES} battles ` +
        `and ${whole(await war.entries())} entries; the median of ${VISITS} cold visits:`,
    );
    const browser = await launchBrowser();
    try {
      const { bytes } = await visit(browser, war, "/");
      report("the first load", `${whole(bytes / 1000)} KB`, "under 200 KB", bytes < 200_000);
      // The views take turns, so that a busy spell on the machine does not fall on all of one view's visits.
      const visits = new Map(VIEWS.map((address) => [address, []]));
      for (const address of numbers(VISITS).flatMap(() => VIEWS))
        visits.get(address).push(await visit(browser, war, address));
      for (const [address, seen] of visits) {
        const times = seen.map(({ time }) => time);
        const figures =
          `${whole(median(times))} ms ` +
          `(${whole(Math.min(...times))} to ${whole(Math.max(...times))}), ${whole(seen[0].bytes / 1000)} KB`;
        report(address, figures, "under 1 s", median(times) < 1000);
      }
    } finally {
      await browser.close();
    }
  });
