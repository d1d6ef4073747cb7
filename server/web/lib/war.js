// Opening a campaign for its views.
/** @import { Campaign, Rules, Unit, War } from './types.js' */
import { get } from "./api.js";

/** @type {Map<string, Rules>} */
const rulesByCampaign = new Map();

/** @param {string} id @returns {Promise<War>} */
export async function openWar(id) {
  const path = `/campaigns/${id}`;
  const loadRules = () => /** @type {Promise<Rules>} */ (get(`${path}/rules`));
  /** @type {[Campaign, Rules]} */
  const [campaign, known] = await Promise.all([get(path), rulesByCampaign.get(id) ?? loadRules()]);
  const rules = known.entry === campaign.rules_entry ? known : await loadRules();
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
