// The end of a turn that throws a die for every unit and changes it, at two sizes of war.
import { median, milliseconds, numbers, report, whole } from "./measure.js";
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

export const turns = () =>
  War.lend(async (war) => {
    const [small, large] = [await found(war, 50), await found(war, 200)];
    const endTurn = (campaign) =>
      milliseconds(() => war.send("POST", "director", `${campaign}/turns`, {}));
    // The sizes alternate, so that a busy spell on the machine falls on both.
    const runs = [];
    while (runs.length < 7) runs.push({ small: await endTurn(small), large: await endTurn(large) });

    const time = median(runs.map((run) => run.large));
    const { bytes } = await war.weigh({ path: `${large}/log?order=desc&limit=1` });
    const figure = `${whole(time)} ms, and an entry of ${whole(bytes / 1024)} KiB`;
    report("a turn of 200 nations and 5,000 units", figure, "under 1 s", time < 1000);
    const ratio = median(runs.map((run) => run.large / run.small));
    report("against a quarter of that war", `${ratio.toFixed(1)}x`, "within 6x", ratio <= 6);
  });
