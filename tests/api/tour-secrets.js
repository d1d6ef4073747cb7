// The tour's calls to the routes of orders, secret notes and plain rolls.
import { BATTLE, CAMPAIGN } from "./tour.js";

/** Leaves one of each that is open, and one that is still closed. */
export async function keepSecrets(api) {
  const text = "At dawn.\nTanks -> south-tanks: x2";
  const { attacks } = await api.ok("alice", `POST ${BATTLE}/orders`, { text, dry_run: true });
  const filings = attacks.map(({ action, attackers, defenders }) => ({ action, attackers, defenders }));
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
