// The tour's calls to the routes of a round: forces, orders, secrets and disputes.
import { ATTACK, BATTLE, CAMPAIGN } from "./tour.js";

/** Leaves one of each that is open, and one that is still closed. */
async function keepSecrets(api) {
  const text = "At dawn.\nTanks -> south-tanks: x2";
  const { attacks } = await api.ok("alice", `POST ${BATTLE}/orders`, { text, dry_run: true });
  const filings = attacks.map(({ action, attackers, defenders }) => ({
    action,
    attackers,
    defenders,
  }));
  await api.ok("alice", `POST ${BATTLE}/orders`, { text, note: "Forward." });
  await api.ok("alice", `POST ${BATTLE}/orders`, { attacks: filings, secret: true });
  await api.ok("dora", `POST ${BATTLE}/orders/open`);
  api.ids.orders = (await api.ok("alice", `POST ${BATTLE}/orders`, { text, secret: true })).id;

  const treaty = { nation: "north", text: "We march together.", shared_with: ["east"] };
  await api.ok("alice", `POST ${CAMPAIGN}/secrets`, treaty);
  api.ids.secrets = (await api.ok("alice", `POST ${CAMPAIGN}/secrets`, treaty)).id;
  await api.ok("alice", `POST ${CAMPAIGN}/secrets/{secret}/open`);

  const scouting = { formula: "2d6", purpose: "Scouting", secret: true, nation: "north" };
  await api.ok("dora", `POST ${CAMPAIGN}/rolls`, { formula: "d20", note: "Weather." });
  await api.ok("dora", `POST ${CAMPAIGN}/rolls`, scouting);
  api.ids.rolls = (await api.ok("dora", `POST ${CAMPAIGN}/rolls`, scouting)).id;
  await api.ok("dora", `POST ${CAMPAIGN}/rolls/{roll}/open`);
}

async function musterAndPass(api) {
  const east = { ids: { nations: "east" } };
  api.ids.forces = "north";
  await api.ok("alice", `PUT ${BATTLE}/forces/{nation}`, { units: ["north-tanks"] });
  await api.ok("dora", `PATCH ${BATTLE}/rounds/{round}`, { deadline: "2999-01-01T00:00:00Z" });
  await api.ok("mia", `POST ${BATTLE}/pass`, { nation: "east" });
  await api.ok("dora", `DELETE ${BATTLE}/nations/{nation}`, undefined, east);
}

async function dispute(api) {
  await api.ok("bob", `POST ${ATTACK}/dispute`, { reason: "The smoke was thicker." });
  await api.ok("olga", "GET /v1/me/inbox");
  await api.ok("olga", `POST ${ATTACK}/verdict`, { verdict: "upheld", reason: "It was not." });
}

/** Goes on in the battle, and from the rolled attack, whose ids the tour has. */
export async function playRound(api) {
  for (const step of [dispute, keepSecrets, musterAndPass]) await step(api);
}
