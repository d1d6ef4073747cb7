/* Rounds as their readers see them. */
#include "views/round.h"

static struct rows rounds_after(struct act *act, int64_t after)
{
    return store_query(
        act->db,
        "SELECT id, json_object('id', id, 'battle', battle, 'entry', entry, 'begun_at', begun_at,"
        "                       'strength', json(strength), 'deadline', deadline)"
        "  FROM rounds WHERE campaign = :campaign AND battle = :battle AND id > :after ORDER BY id",
        IN_CAMPAIGN(act), BIND(battle, act->battle->id), BIND(after, after));
}

json_t *round_view(struct act *act, int64_t id)
{
    rows_auto row = rounds_after(act, id - 1);
    if (rows_next(&row) && row_integer(&row, 0) == id)
        return row_json(&row, 1);
    refuse(act, HERALD_NOT_FOUND, "", "This battle has no such round; it has had %lld.",
           (long long)act->battle->round);
    return NULL;
}

json_t *round_list(struct act *act, const struct listing *listing)
{
    rows_auto rows = rounds_after(act, listing_after_number(listing));
    return page_of(&rows, listing->limit);
}
