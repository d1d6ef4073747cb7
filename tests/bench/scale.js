// Ten times the size should cost at most twelve times the time, and nothing for what is unrelated.
import { medianOf, milliseconds, numbers, report } from "./measure.js";
import { CAMPAIGN, War } from "./war.js";

/** Times a read after `grow` has been called with 0, and again after 1 to 9. */
function compare(name, most, { prepare, grow, path }) {
  return War.lend(async (war) => {
    const time = () => medianOf(15, () => milliseconds(() => war.get(path, "director")));
    await prepare?.(war);
    await grow(war, 0);
    await time();
    const small = await time();
    for (const step of numbers(9)) await grow(war, step + 1);
    const large = await time();
    const figure = `${small.toFixed(1)} and ${large.toFixed(1)} ms, ${(large / small).toFixed(1)}x`;
    report(name, figure, `within ${most}x`, large / small <= most);
  });
}

async function addCampaignWithHouseRules(war, number) {
  const campaign = await war.found(`war-${number}`, "world-story");
  await war.send("PUT", "director", `${campaign}/rules`, {
    rules: { technology_worth: number + 1 },
    reason: "Ours.",
  });
  const battle = await war.openBattle(campaign);
  const dice = { action: "dice", situation: { count: 2, sides: 6 } };
  await war.post("director", `${battle}/attacks`, dice);
}

const INBOX = {
  path: "/v1/me/inbox",
  grow: (war, step) =>
    Promise.all(numbers(10).map((index) => addCampaignWithHouseRules(war, 10 * step + index))),
};

const BATTLES = {
  path: `${CAMPAIGN}/battles`,
  async grow(war, step) {
    const rows = numbers(500).map((index) => `Levy ${step}-${index},north,infantry`);
    await war.post("director", `${CAMPAIGN}/units`, ["name,nation,class", ...rows].join("\n"));
    await Promise.all(numbers(9).map(() => war.openBattle(CAMPAIGN)));
  },
};

const OLD_REPORT = {
  path: `${CAMPAIGN}/battles/1/attacks/1/report`,
  async prepare(war) {
    const roll = await war.file();
    await roll();
    const reserve = { nation: "south", name: "Reserve", stats: { class: "infantry" } };
    await war.post("director", `${CAMPAIGN}/units`, reserve);
  },
  grow: (war, step) =>
    Promise.all(
      numbers(200).map((index) =>
        war.send("PATCH", "director", `${CAMPAIGN}/units/south-reserve`, {
          stats: { ready: 2 + 200 * step + index },
          reason: "A recount.",
        }),
      ),
    ),
};

export async function scale() {
  await compare("an inbox over 10 and 100 campaigns with house rules", 12, INBOX);
  await compare("a list of 10 and 91 battles, with 500 and 5,000 units", 12, BATTLES);
  await compare("an old report, after 200 and 2,000 unrelated edits", 1.5, OLD_REPORT);
}
