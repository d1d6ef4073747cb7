/* Technologies as their readers see them. */
#include "views/technology.h"

#include "views/revision.h"

json_t *technology_view(struct act *act, const char *id)
{
    const struct technology *technology = act_technology(act, id, "");
    if (!technology)
        return NULL;
    json_t *grants = technology->grants ? json_incref(technology->grants) : json_object();
    json_t *view = json_pack("{s:s, s:s, s:o, s:b}", "id", id, "name", technology->name, "grants",
                             grants, "military", technology->military);
    return with_revision(view, revision_of_technology(act, id));
}

static json_t *view_of_row(void *act, const struct rows *row)
{
    return technology_view(act, row_text(row, 0));
}

json_t *technology_list(struct act *act, const struct listing *listing)
{
    rows_auto rows = store_query(
        act->db,
        "SELECT id FROM technologies WHERE campaign = :campaign AND id > :after"
        "   AND (:nation IS NULL OR id IN"
        "        (SELECT technology FROM holdings WHERE campaign = :campaign AND nation = :nation))"
        " ORDER BY id",
        IN_CAMPAIGN(act), BIND(after, listing->after), BIND(nation, listing->nation));
    return page_make(&rows, listing->limit, view_of_row, act);
}
