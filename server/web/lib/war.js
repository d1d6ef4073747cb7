// Opening a campaign for one drawing of a view.
/** @import { Campaign, Rules, War } from './types.js' */
import { get } from "./api.js";
import { duringVisit } from "./visit.js";

/** @returns {Map<string, Campaign>} */
const opened = () => duringVisit("campaigns", new Map());

/** Each campaign that has been opened at this address, as it last stood. */
export function campaignsOpened() {
  return [...opened().values()];
}

/**
 * Asks for each thing once, however many parts of a view want it.
 * @template T @param {(key: string) => T} load @returns {(key: string) => T}
 */
export function once(load) {
  const loaded = new Map();
  return (key) => loaded.get(key) ?? loaded.set(key, load(key)).get(key);
}

/** @param {string} id @returns {Promise<War>} */
export async function openWar(id) {
  const path = `/campaigns/${id}`;
  /** @type {Campaign} */
  const campaign = await get(path);
  opened().set(id, campaign);
  // Asked for second, so that nothing in a view is older than the campaign's head.
  /** @type {Rules} */
  const rules = await get(`${path}/rules`);
  const unit = once((unitId) => get(`${path}/units/${unitId}`));
  return { campaign, rules, path, href: `#${path}`, unit };
}
