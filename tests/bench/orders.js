// Previewing the longest post of orders, in a battle of very many units.
import assert from "node:assert/strict";
import { medianOf, milliseconds, numbers, report, whole } from "./measure.js";
import { CAMPAIGN, War } from "./war.js";

const [UNITS_A_SIDE, ORDERS] = [2500, 200];

const nameOf = (nation, number) => `${number}th Regiment of the ${nation}, Armoured`;

/** Gives how long the preview takes, and its reply. */
async function preview(war, order) {
  const body = JSON.stringify({ text: numbers(ORDERS).map(order).join("\n"), dry_run: true });
  const headers = {
    Authorization: `Bearer ${war.tokens.player}`,
    "Content-Type": "application/json",
  };
  let reply;
  const ask = async () => {
    const url = `${war.url}${CAMPAIGN}/battles/1/orders`;
    reply = await (await fetch(url, { method: "POST", headers, body })).json();
  };
  return { time: await medianOf(3, () => milliseconds(ask)), reply };
}

export function orders() {
  return War.lend(async (war) => {
    for (const nation of ["north", "south"]) {
      const row = (number) => `${nation},"${nameOf(nation, number)}",main-battle-tank,40`;
      const rows = ["nation,name,class,ready", ...numbers(UNITS_A_SIDE).map(row)];
      await war.post("director", `${CAMPAIGN}/units?reason=Reserves`, rows.join("\n"));
    }
    const order = (number) => `[*]${nameOf("north", number)} -> ${nameOf("south", number)}: all`;
    const post = `${ORDERS} orders among ${whole(2 * UNITS_A_SIDE)} units`;

    const good = await preview(war, order);
    assert.equal(good.reply.attacks.length, ORDERS);
    const weighed = good.reply.attacks.filter(({ odds }) => odds).length;
    const figure = `${whole(good.time)} ms, with the odds of ${weighed}`;
    report(`a preview of ${post}`, figure, "under 1 s", good.time < 1000);

    const bad = await preview(war, (number) => order(number).replaceAll("Regiment", "Regimnet"));
    assert.equal(bad.reply.errors.length, ORDERS);
    report("the same, all mistyped", `${whole(bad.time)} ms`, "under 1 s", bad.time < 1000);
  });
}
