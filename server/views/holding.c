/* How a nation came by each of its technologies. */
#include "views/holding.h"

#include "law/forces.h"

struct holding_page {
    struct act *act;
    const char *nation;
};

json_t *holding_view(struct act *act, const char *nation, const char *technology)
{
    struct deed deed = act_deed(act);
    if (!require_nation(&deed, nation, "") || !require_holding(&deed, nation, technology, ""))
        return NULL;
    return store_json(
        act->db,
        "SELECT json_object('technology', t.id, 'name', t.name, 'nation', h.nation,"
        "         'from', h.seller, 'origin', h.origin, 'science', o.science,"
        "         'military', json(iif(t.military, 'true', 'false')))"
        "  FROM holdings h JOIN technologies t ON t.campaign = :campaign AND t.id = h.technology"
        "  JOIN nations o ON o.campaign = :campaign AND o.id = h.origin"
        " WHERE h.campaign = :campaign AND h.nation = :nation AND h.technology = :technology",
        IN_CAMPAIGN(act), BIND(nation, nation), BIND(technology, technology));
}

static json_t *view_of_row(void *context, const struct rows *row)
{
    struct holding_page *page = context;
    return holding_view(page->act, page->nation, row_text(row, 0));
}

json_t *holding_list(struct act *act, const char *nation, const struct listing *listing)
{
    if (!act_nation(act, nation, ""))
        return NULL;
    rows_auto rows = store_query(
        act->db,
        "SELECT technology FROM holdings"
        " WHERE campaign = :campaign AND nation = :nation AND technology > :after ORDER BY 1",
        IN_CAMPAIGN(act), BIND(nation, nation), BIND(after, listing->after));
    return page_make(&rows, listing->limit, view_of_row, &(struct holding_page){act, nation});
}
