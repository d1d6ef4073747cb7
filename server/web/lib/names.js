// The names of the nations, units and technologies that the console has read, for messages that give ids.

/** @type {Map<string, string>} By campaign and id. */
const names = new Map();

/** @param {string} path In the API. @param {string} id */
function keyOf(path, id) {
  return `${path.split(/[/?]/, 3).join("/")} ${id}`;
}

/** @param {string} path @param {any} reply A resource, or a page of them. */
export function learnNames(path, reply) {
  for (const thing of reply.items ?? reply.roster ?? [reply]) {
    const id = thing.id ?? thing.technology ?? thing.nation;
    const isCampaign = "visibility" in thing;
    if (typeof id === "string" && thing.name && !isCampaign) names.set(keyOf(path, id), thing.name);
  }
}

/** @param {string} path Of the request that `text` answers. @param {string} text */
export function withNames(path, text) {
  const word = /[\p{L}\p{N}_-]+/gu;
  return text.replace(word, (id) => names.get(keyOf(path, id)) ?? id);
}
