/* Upkeep passes to a neutral director while a nation fights, so that nobody arms mid-battle. */
#include "campaign/upkeep.h"

#include "campaign/director.h"
#include "campaign/nation.h"

#define OPEN_BATTLES_OF_NATION                                                                     \
    " FROM combatants c JOIN battles b ON b.campaign = c.campaign AND b.id = c.battle"             \
    " WHERE c.campaign = ?1 AND c.nation = ?2 AND b.status = 'open'"

bool nation_is_at_war(struct act *act, const char *nation)
{
    return store_exists(act->db, "SELECT 1" OPEN_BATTLES_OF_NATION, act->campaign.key, nation);
}

static bool shares_a_battle_with(struct act *act, const char *nation)
{
    return store_exists(act->db,
                        "SELECT 1" OPEN_BATTLES_OF_NATION " AND EXISTS"
                        " (SELECT 1 FROM combatants other JOIN players USING (campaign, nation)"
                        "   WHERE campaign = ?1 AND other.battle = b.id AND user = ?3)",
                        act->campaign.key, nation, act->actor.name);
}

/* In peace, the players of `trusted` may act for `nation`. */
static bool require_keeper(struct act *act, const char *nation, const char *trusted)
{
    const struct actor *actor = &act->actor;
    if (nation_is_at_war(act, nation))
        return (actor->director && !shares_a_battle_with(act, nation)) ||
               refuse(act, actor->director ? HERALD_NOT_NEUTRAL : HERALD_FORBIDDEN, "",
                      "While %s is in an open battle, only a Battle Director with no nation in "
                      "its battles does its upkeep. Ask one.",
                      nation);

    if (actor->owner || (actor->director && !nation_is_played_by(act, nation, actor->name)))
        return true;
    if (!act->campaign.players_do_upkeep)
        return refuse(act, HERALD_FORBIDDEN, "",
                      "In this campaign, only an owner or a Battle Director who does not play %s "
                      "does its upkeep. Ask one.",
                      nation);
    return nation_is_played_by(act, trusted, actor->name) ||
           refuse(act, HERALD_FORBIDDEN, "",
                  "Only a player of %s, an owner, or a Battle Director who does not play %s may "
                  "record that, and %s is none of these.",
                  trusted, nation, actor->name);
}

bool require_upkeep(struct act *act, const char *nation)
{
    return require_keeper(act, nation, nation);
}

bool require_sale(struct act *act, const char *buyer, const char *seller)
{
    return require_keeper(act, buyer, seller);
}

bool require_reviewer(struct act *act, const char *nation)
{
    if (!require_director(act))
        return false;
    if (nation_is_played_by(act, nation, act->actor.name))
        return refuse(act, HERALD_NOT_NEUTRAL, "",
                      "%s plays %s, so another Battle Director must review its units.",
                      act->actor.name, nation);
    return require_upkeep(act, nation);
}
