/* A unit's reviews, told from their entries. */
#include "views/review.h"

#include "views/log.h"

static struct rows reviews_after(struct act *act, const char *unit, int64_t after)
{
    return store_query(
        act->db,
        "SELECT e.seq, json_object('id', e.seq, 'unit', unit, 'director', actor, 'time', time,"
        "         'verdict', bytes ->> '$.data.verdict', 'stats', bytes -> '$.data.stats')"
        "  FROM entries e INDEXED BY entries_by_type CROSS JOIN entry_units u"
        " WHERE e.campaign = :campaign AND type = 'unit.reviewed' AND e.seq > :after"
        "   AND u.campaign = :campaign AND unit = :unit AND u.seq = e.seq ORDER BY e.seq",
        IN_CAMPAIGN(act), BIND(unit, unit), BIND(after, after));
}

static json_t *view_of_row(void *act, const struct rows *row)
{
    json_t *view = row_json(row, 1);
    log_set_text(act, view, "reason", row_integer(row, 0));
    return view;
}

json_t *review_view(struct act *act, const char *unit, int64_t id)
{
    rows_auto row = reviews_after(act, unit, id - 1);
    if (rows_next(&row) && row_integer(&row, 0) == id)
        return view_of_row(act, &row);
    refuse(act, HERALD_NOT_FOUND, "", "%s has no such review.", unit);
    return NULL;
}

json_t *review_list(struct act *act, const char *unit, const struct listing *listing)
{
    if (!act_unit(act, unit))
        return NULL;
    rows_auto rows = reviews_after(act, unit, listing_after_number(listing));
    return page_make(&rows, listing->limit, view_of_row, act);
}
