/* Upkeep passes to a neutral director while a nation fights, so that nobody arms mid-battle. */
#include "law/forces.h"

#include "law/battles.h"
#include "law/people.h"

static bool shares_a_battle_with(struct deed *deed, const struct nation *nation)
{
    for (size_t index = 0; index < nation->open_battle_count; index++) {
        const struct battle *battle = find_battle(deed->campaign, nation->open_battles[index]);
        if (battle && roster_sides_of(deed->campaign, battle, deed->actor.name))
            return true;
    }
    return false;
}

/* In peace, the players of `trusted` may act for `nation`. */
static bool require_keeper(struct deed *deed, const struct nation *nation,
                           const struct nation *trusted, bool at_war)
{
    const struct actor *actor = &deed->actor;
    if (at_war)
        return (actor->director && !shares_a_battle_with(deed, nation)) ||
               deny(deed, actor->director ? HERALD_NOT_NEUTRAL : HERALD_FORBIDDEN, "",
                    "While %s is in an open battle, only a Battle Director with no nation in "
                    "its battles does its upkeep. Ask one.",
                    nation->name);

    if (actor->owner || (actor->director && !herald_json_lists(nation->players, actor->name)))
        return true;
    if (deed->campaign->upkeep != UPKEEP_PLAYERS)
        return deny(deed, HERALD_FORBIDDEN, "",
                    "In this campaign, only an owner or a Battle Director who does not play %s "
                    "does its upkeep. Ask one.",
                    nation->name);
    return herald_json_lists(trusted->players, actor->name) ||
           deny(deed, HERALD_FORBIDDEN, "",
                "Only a player of %s, an owner, or a Battle Director who does not play %s may "
                "record that, and %s is none of these.",
                trusted->name, nation->name, actor->name);
}

bool require_upkeep(struct deed *deed, const struct nation *nation)
{
    return require_keeper(deed, nation, nation, nation->open_battle_count > 0);
}

bool require_unit_upkeep(struct deed *deed, const struct nation *nation, const char *unit)
{
    return require_keeper(deed, nation, nation, unit_is_at_war(deed->campaign, nation, unit));
}

bool require_editor(struct deed *deed, const struct nation *nation, const json_t *edit)
{
    if (!require_unit_upkeep(deed, nation, herald_text_at(edit, "unit")))
        return false;
    return !herald_json_lists(nation->players, deed->actor.name) ||
           !edit_could_dodge_a_price(deed, edit) ||
           deny(deed, HERALD_FORBIDDEN, "",
                "Units have a price here, so a player of %s changes one only by a request.",
                nation->name);
}

bool require_sale(struct deed *deed, const struct nation *buyer, const struct nation *seller)
{
    return require_keeper(deed, buyer, seller, buyer->open_battle_count > 0);
}

bool require_reviewer(struct deed *deed, const struct nation *nation)
{
    if (!require_director(deed))
        return false;
    if (herald_json_lists(nation->players, deed->actor.name))
        return deny(deed, HERALD_NOT_NEUTRAL, "",
                    "%s plays %s, so another Battle Director must review its units.",
                    deed->actor.name, nation->name);
    return require_upkeep(deed, nation);
}
