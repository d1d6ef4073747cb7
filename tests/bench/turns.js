// The end of a turn that throws a die for every unit and changes it, at two sizes of war.
import { medianOf, milliseconds, numbers, report, whole } from "./measure.js";
import { War } from "./war.js";

const UNITS_OF_EACH = 25;
const RULESET = `ruleset "Treasuries"
based on world-story
nation
  gold: 0 to 1000000, default 100, changing
each turn
  nation.gold += 100 - sum(u.ready for u in units) / 10
  for u in units
    u.ready += d6
  end
`;

async function found(war, nations) {
  const id = `realm-${nations}`;
  const campaign = `/v1/campaigns/${id}`;
  await war.post("director", "/v1/campaigns", { id, name: id, ruleset: RULESET });
  await war.post("director", `${campaign}/directors`, { user: "director" });
  const names = numbers(nations).map((nation) => `n${nation}`);
  const founded = names.map((name) => ({ name }));
  await war.postAll(`${campaign}/nations`, founded);
  const rows = names.flatMap((nation) =>
    numbers(UNITS_OF_EACH).map((unit) => `${nation},Tanks ${unit},main-battle-tank,10`),
  );
  await war.post("director", `${campaign}/units`, ["nation,name,class,ready", ...rows].join("\n"));
  return campaign;
}

async function measureAt(war, nations) {
  const campaign = await found(war, nations);
  const endTurn = () => war.send("POST", "director", `${campaign}/turns`, {});
  const time = await medianOf(5, () => milliseconds(endTurn));
  const line = await war.weigh({ path: `${campaign}/log?order=desc&limit=1` });
  return { time, bytes: line.bytes };
}

export const turns = () =>
  War.lend(async (war) => {
    const small = await measureAt(war, 50);
    const large = await measureAt(war, 200);
    const figure = `${whole(large.time)} ms, and an entry of ${whole(large.bytes / 1024)} KiB`;
    report("a turn of 200 nations and 5,000 units", figure, "under 1 s", large.time < 1000);
    const ratio = large.time / small.time;
    report("against a quarter of that war", `${ratio.toFixed(1)}x`, "within 6x", ratio <= 6);
  });
