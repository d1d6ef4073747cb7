/* The rulings on the attack in hand, told from their entries. */
#include "views/ruling.h"

#include "views/log.h"

static struct rows rulings_after(struct act *act, int64_t after)
{
    return store_query(act->db,
                       "SELECT seq, json_object('id', seq, 'entry', seq, 'by', actor, 'time', time)"
                       "  FROM entries INDEXED BY entries_by_attack"
                       " WHERE campaign = :campaign AND battle = :battle AND attack = :attack"
                       "   AND type = 'attack.ruled' AND seq > :after ORDER BY seq",
                       IN_CAMPAIGN(act), BIND(battle, act->battle->id),
                       BIND(attack, act->attack->id), BIND(after, after));
}

static json_t *view_of_row(void *act, const struct rows *row)
{
    json_t *view = row_json(row, 1);
    log_set_text(act, view, "text", row_integer(row, 0));
    return view;
}

json_t *ruling_view(struct act *act, int64_t id)
{
    rows_auto row = rulings_after(act, id - 1);
    if (rows_next(&row) && row_integer(&row, 0) == id)
        return view_of_row(act, &row);
    refuse(act, HERALD_NOT_FOUND, "", "This attack has no such ruling.");
    return NULL;
}

json_t *ruling_list(struct act *act, const struct listing *listing)
{
    rows_auto rows = rulings_after(act, listing_after_number(listing));
    return page_make(&rows, listing->limit, view_of_row, act);
}
