// The dialogs that record the sale of a technology. They offer only sales that the user may record.
/** @import { Nation, Technology, War } from '../lib/types.js' */
import { ask, tell } from "../forms/dialog.js";
import { changingField, group } from "../forms/groups.js";
import { choiceField, optionsOf } from "../forms/inputs.js";
import { tellingOfRequest } from "../forms/price.js";
import { getAll, write } from "../lib/api.js";
import { h } from "../lib/dom.js";

/** @typedef {{technology: Technology, seller: Nation, buyer: Nation}} Sale */

/** @param {War} war @param {Sale} sale */
function mayRecord({ campaign: { me, upkeep } }, { seller, buyer }) {
  if (upkeep === "requests" && me?.nations.includes(seller.id)) return true;
  if (buyer.at_war) return buyer.verbs.includes("upkeep");
  if (me?.owner || (me?.director && !me.nations.includes(buyer.id))) return true;
  return upkeep === "players" && me?.nations.includes(seller.id);
}

/**
 * The log says who holds each, however many nations there are.
 * @param {War} war @param {Nation} nation @param {"seller" | "buyer"} role The nation's. @returns {Promise<Sale[]>}
 */
async function possibleSales(war, nation, role) {
  const [nations, technologies, ...lines] = await Promise.all([
    getAll(`${war.path}/nations`),
    getAll(`${war.path}/technologies`),
    getAll(`${war.path}/log`, { type: "technology.researched" }),
    getAll(`${war.path}/log`, { type: "technology.bought" }),
    getAll(`${war.path}/log`, { type: "technology.revoked" }),
  ]);
  const entries = lines.flat().map(({ entry }) => entry);
  const held = new Set();
  for (const { type, data } of entries.sort((one, other) => one.seq - other.seq))
    held[type === "technology.revoked" ? "delete" : "add"](`${data.nation} ${data.technology}`);
  const pairs = nations.map((other) =>
    role === "seller" ? { seller: nation, buyer: other } : { seller: other, buyer: nation },
  );
  return technologies.flatMap((technology) => {
    const holds = (/** @type {Nation} */ { id }) => held.has(`${id} ${technology.id}`);
    return pairs
      .filter(({ seller, buyer }) => holds(seller) && !holds(buyer))
      .map((pair) => ({ technology, ...pair }));
  });
}

/**
 * @param {War} war @param {Sale[]} sales @param {"seller" | "buyer"} role That of the nation to be chosen.
 * @returns {Pick<Parameters<typeof ask>[0], "fields" | "send">}
 */
function saleForm(war, sales, role) {
  const technologies = [...new Set(sales.map((sale) => sale.technology))];
  const technology = choiceField("Technology", optionsOf(technologies), { required: true });
  const ofTechnology = () => sales.filter((sale) => sale.technology.id === technology.read());
  const party = changingField((chosen) => {
    const options = optionsOf(ofTechnology().map((sale) => sale[role]));
    const label = role === "seller" ? "Seller" : "Buyer";
    return group({ id: choiceField(label, options, { value: chosen?.id }) });
  });
  technology.node.addEventListener("input", () => party.redraw(party.read()));
  const send = () => {
    const [{ seller, buyer }] = ofTechnology().filter((sale) => sale[role].id === party.read().id);
    const body = { technology: technology.read(), from: seller.id };
    return write("POST", `${war.path}/nations/${buyer.id}/technologies`, body);
  };
  return { fields: { technology, from: party }, send };
}

/** @param {War} war @param {Nation} seller @param {(reply: unknown) => unknown} done */
export async function sell(war, seller, done) {
  const title = "Record a sale";
  const possible = await possibleSales(war, seller, "seller");
  const sales = possible.filter((sale) => mayRecord(war, sale));
  if (!sales.length) {
    const why = possible.length
      ? "Ask a neutral director to record it: each buyer is in an open battle, or directors do the upkeep here."
      : `There is nobody to sell to: no other nation lacks a technology that ${seller.name} holds.`;
    return tell(title, h("p", "", why));
  }
  const intro =
    "It adds nothing to the buyer’s rating. Units built on it fight at the rating of the nation that researched it.";
  return ask({ title, intro, done, ...saleForm(war, sales, "buyer") });
}

/** @param {War} war @param {Nation} buyer @param {() => unknown} done */
export async function buy(war, buyer, done) {
  const title = "Buy a technology";
  const possible = await possibleSales(war, buyer, "buyer");
  const sales = possible.filter((sale) => mayRecord(war, sale));
  if (!sales.length) {
    const why = possible.length
      ? "A sale needs the seller’s word. Their player records it with Sell, or else a director or an owner does."
      : `There is nothing to buy: no other nation holds a technology that ${buyer.name} lacks.`;
    return tell(title, h("p", "", why));
  }
  return ask({
    title,
    label: "Record the purchase",
    done: tellingOfRequest(done),
    ...saleForm(war, sales, "seller"),
  });
}
