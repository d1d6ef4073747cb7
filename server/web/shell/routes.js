// The console's addresses, each with the file in views/ that draws it and its page of the manual.

/**
 * @typedef {object} Route
 * @property {string} pattern
 * @property {string} view
 * @property {string} [tab] Under which it stands, if it is a view of one campaign.
 * @property {boolean} [signedIn]
 * @property {boolean} [still] It shows nothing that others change, so it is not kept live.
 * @property {boolean} [outlivesCampaign] It is drawn even if its campaign cannot be opened.
 */

const CAMPAIGN = "/campaigns/:campaign";
const BATTLE = `${CAMPAIGN}/battles/:battle`;

/** @type {Route[]} */
const ROUTES = [
  { pattern: "/", view: "home" },
  { pattern: "/sign-in", view: "sign-in", still: true },
  { pattern: "/sign-in/:code", view: "sign-in", still: true },
  { pattern: "/setup/:code", view: "setup", still: true },
  { pattern: "/join/:code", view: "join", still: true },
  { pattern: "/reset/:code", view: "reset", still: true },
  { pattern: "/discord/:code", view: "discord-link", signedIn: true, still: true },
  { pattern: "/account", view: "account", signedIn: true },
  { pattern: "/inbox", view: "inbox", signedIn: true },
  { pattern: "/kept-lines", view: "kept-lines" },
  { pattern: "/new-campaign", view: "new-campaign", signedIn: true, still: true },
  { pattern: "/sandbox", view: "sandbox", still: true },
  { pattern: "/sandbox/custom", view: "own-rules", still: true },
  { pattern: "/dice", view: "dice", still: true },
  { pattern: "/sandbox/:system", view: "sandbox", still: true },
  { pattern: CAMPAIGN, view: "campaign", tab: "" },
  { pattern: `${CAMPAIGN}/battles`, view: "battles", tab: "battles" },
  { pattern: `${CAMPAIGN}/new-battle`, view: "new-battle", tab: "battles", signedIn: true },
  { pattern: BATTLE, view: "battle", tab: "battles" },
  { pattern: `${BATTLE}/new-attack`, view: "new-attack", tab: "battles", signedIn: true },
  { pattern: `${BATTLE}/orders`, view: "orders", tab: "battles", signedIn: true },
  { pattern: `${BATTLE}/review`, view: "review", tab: "battles" },
  { pattern: `${BATTLE}/attacks/:attack`, view: "attack", tab: "battles" },
  { pattern: `${BATTLE}/rounds/:round`, view: "battle", tab: "battles" },
  { pattern: `${CAMPAIGN}/nations`, view: "nations", tab: "nations" },
  { pattern: `${CAMPAIGN}/nations/:nation`, view: "nation", tab: "nations" },
  {
    pattern: `${CAMPAIGN}/nations/:nation/new-unit`,
    view: "new-unit",
    tab: "nations",
    signedIn: true,
  },
  { pattern: `${CAMPAIGN}/nations/:nation/sheet`, view: "sheet", tab: "nations", signedIn: true },
  { pattern: `${CAMPAIGN}/sheets/:kind`, view: "sheet", tab: "nations", signedIn: true },
  {
    pattern: `${CAMPAIGN}/nations/:nation/new-action`,
    view: "new-action",
    tab: "nations",
    signedIn: true,
  },
  { pattern: `${CAMPAIGN}/turns`, view: "turns", tab: "turns" },
  { pattern: `${CAMPAIGN}/turns/:turn`, view: "turn", tab: "turns" },
  { pattern: `${CAMPAIGN}/units`, view: "units", tab: "units" },
  { pattern: `${CAMPAIGN}/units/:unit`, view: "unit", tab: "units" },
  { pattern: `${CAMPAIGN}/technologies`, view: "technologies", tab: "technologies" },
  { pattern: `${CAMPAIGN}/rules`, view: "rules", tab: "rules" },
  { pattern: `${CAMPAIGN}/house-rules`, view: "house-rules", tab: "rules", signedIn: true },
  { pattern: `${CAMPAIGN}/ruleset`, view: "ruleset", tab: "rules", signedIn: true, still: true },
  { pattern: `${CAMPAIGN}/rolls`, view: "rolls", tab: "rolls" },
  { pattern: `${CAMPAIGN}/secrets`, view: "secrets", tab: "secrets" },
  { pattern: `${CAMPAIGN}/log`, view: "log", tab: "log" },
  { pattern: `${CAMPAIGN}/log/:seq`, view: "entry", tab: "log" },
  { pattern: `${CAMPAIGN}/kept-lines`, view: "kept-lines", tab: "log", outlivesCampaign: true },
  { pattern: `${CAMPAIGN}/audit`, view: "audit", tab: "audit" },
  { pattern: `${CAMPAIGN}/council`, view: "council", tab: "council" },
];

/**
 * Where the manual explains each view. From any other, Help opens its contents.
 * @type {Record<string, string>}
 */
export const HELP = {
  account: "host/accounts.html#sessions-and-passwords",
  attack: "play/trust.html#check-one-roll",
  audit: "play/oversight.html",
  battle: "play/players.html#attack",
  battles: "play/players.html#start-a-battle",
  campaign: "play/first-war.html",
  council: "play/owners.html",
  dice: "play/dice.html",
  "discord-link": "play/discord.html",
  entry: "play/trust.html#check-the-whole-war",
  "house-rules": "play/house-rules.html",
  inbox: "play/players.html#answer-an-attack",
  join: "play/players.html#join-a-campaign",
  "kept-lines": "play/trust.html#what-your-browser-remembers",
  log: "play/trust.html#check-the-whole-war",
  nation: "play/players.html#keep-your-army",
  nations: "play/first-war.html#2-add-the-nations-and-the-people",
  "new-action": "play/turns.html#a-players-turn",
  "new-attack": "play/players.html#attack",
  "new-battle": "play/players.html#start-a-battle",
  "new-campaign": "play/first-war.html#1-found-the-campaign",
  "new-unit": "play/players.html#keep-your-army",
  orders: "play/orders.html#give-orders",
  "own-rules": "play/rulesets.html",
  reset: "host/accounts.html#links",
  review: "play/orders.html#direct-the-round",
  rolls: "play/orders.html#roll-without-a-battle",
  rules: "play/owners.html#set-the-rules",
  ruleset: "play/rulesets.html",
  sandbox: "play/house-rules.html",
  secrets: "play/orders.html#put-a-secret-on-record",
  setup: "play/first-war.html",
  sheet: "play/spreadsheets.html",
  "sign-in": "host/accounts.html#sessions-and-passwords",
  technologies: "play/players.html#keep-your-army",
  turn: "play/turns.html",
  turns: "play/turns.html",
  unit: "play/players.html#keep-your-army",
  units: "play/players.html#keep-your-army",
};

/**
 * A parameter is only letters, digits, hyphens and underscores, so it is safe in a path of the API.
 * @param {string} path
 */
export function findRoute(path) {
  for (const route of ROUTES) {
    const match = path.match(
      new RegExp(`^${route.pattern.replace(/:(\w+)/g, "(?<$1>[\\w-]+)")}/?$`),
    );
    if (match) return { route, params: { ...match.groups } };
  }
  return null;
}
