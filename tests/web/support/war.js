// A small war, set up through the API, for a test to start from.

let founded = 0;

/**
 * Ann plays Avar and Bea plays Brenn; Olga owns the campaign, and Dirk directs.
 * @param {{battle?: "none" | "requested" | "open", sealed?: boolean, visibility?: string,
 *   name?: (plain: string) => string}} settings
 */
export async function stageWar(
  stage,
  { battle = "open", sealed = false, visibility = "public", name = (plain) => plain } = {},
) {
  for (const user of ["olga", "dirk", "ann", "bea"]) await stage.addUser(user);
  const id = `war-${++founded}`;
  const path = `/campaigns/${id}`;
  const post = (user, rest, body = {}) => stage.api(user, "POST", path + rest, body);
  await stage.api("olga", "POST", "/campaigns", {
    id,
    name: name(`War ${founded}`),
    system: "world-story",
    visibility,
  });
  await post("olga", "/directors", { user: "dirk" });
  await post("olga", "/nations", { id: "avar", name: name("Avar"), players: ["ann"] });
  await post("olga", "/nations", { id: "brenn", name: name("Brenn"), players: ["bea"] });
  await post("ann", "/units", {
    id: "tanks",
    nation: "avar",
    name: name("Iron Horse"),
    stats: { class: "main-battle-tank", ready: 30 },
  });
  await post("bea", "/units", {
    id: "guns",
    nation: "brenn",
    name: name("Long Guns"),
    stats: { class: "artillery", ready: 30 },
  });
  if (battle !== "none")
    await post("ann", "/battles", {
      title: name("The ford"),
      sides: [["avar"], ["brenn"]],
      sealed,
    });
  if (battle === "open") await post("dirk", "/battles/1/accept");

  const file = (more) =>
    post("ann", "/battles/1/attacks", {
      action: "shot",
      attackers: ["tanks"],
      defenders: ["guns"],
      nonce: "c0ffee",
      ...more,
    });
  return {
    id,
    path,
    post,
    file,
    get: (rest) => stage.api("olga", "GET", path + rest),
    roll: async (more) => post("dirk", `/battles/1/attacks/${(await file(more)).id}/roll`),
  };
}
