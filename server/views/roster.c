/* A battle's roster as its reader sees it. */
#include "views/roster.h"

#include "projection/standings.h"

#include <string.h>

json_t *roster_view(struct act *act, json_t *strengths)
{
    if (act->battle->status != BATTLE_CLOSED)
        return standings_of_nations(&act->stored->projection, act->campaign, act->battle,
                                    strengths);
    return store_json(act->db,
                      "SELECT final_roster FROM battles WHERE campaign = :campaign AND id = :id",
                      IN_CAMPAIGN(act), BIND(id, act->battle->id));
}

json_t *roster_list(struct act *act, const struct listing *listing)
{
    json_auto_t *strengths = json_object();
    json_auto_t *roster = roster_view(act, strengths);
    rows_auto rows =
        store_query(act->db, "SELECT key + 1, value FROM json_each(:roster) WHERE key + 1 > :after",
                    BIND(roster, roster), BIND(after, listing_after_number(listing)));
    return page_of(&rows, listing->limit);
}

json_t *roster_combatant(struct act *act, const char *nation)
{
    json_auto_t *strengths = json_object();
    json_auto_t *roster = roster_view(act, strengths);
    size_t index;
    json_t *combatant;
    json_array_foreach (roster, index, combatant)
        if (strcmp(herald_text_at(combatant, "nation"), nation) == 0)
            return json_incref(combatant);
    refuse(act, HERALD_NOT_FOUND, "", "%s is not in this battle.", nation);
    return NULL;
}
