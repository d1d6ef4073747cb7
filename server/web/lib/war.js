// Opening a campaign for its views.
/** @import { Campaign, Rules, Unit, War } from './types.js' */
import { get } from "./api.js";
import { withLabels } from "./labels.js";

/** @type {Map<string, Rules>} */
const rulesByCampaign = new Map();

/** @param {string} id @returns {Promise<War>} */
export async function openWar(id) {
  const path = `/campaigns/${id}`;
  /** @type {Campaign} */
  const campaign = await get(path);
  const known = rulesByCampaign.get(id);
  /** @type {Rules} */
  const rules = known?.entry === campaign.rules_entry ? known : withLabels(await get(`${path}/rules`));
  rulesByCampaign.set(id, rules);

  /** @type {Map<string, Promise<Unit>>} */
  const units = new Map();
  /** @param {string} unitId */
  const unit = (unitId) => {
    const loading = units.get(unitId) ?? get(`${path}/units/${unitId}`);
    units.set(unitId, loading);
    return loading;
  };
  return { campaign, rules, path, href: `#${path}`, unit };
}
