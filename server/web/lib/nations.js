// The names of a campaign's nations, for resources that give only their ids.
/** @import { War } from './types.js' */
import { getAll } from "./api.js";

/** @param {War} war @returns {Promise<(id: string) => string>} */
export async function nationNames(war) {
  const names = new Map((await getAll(`${war.path}/nations`)).map(({ id, name }) => [id, name]));
  return (id) => names.get(id) ?? id;
}
