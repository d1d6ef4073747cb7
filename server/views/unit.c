/* A unit as its reader sees it. */
#include "views/unit.h"

#include <herald/memory.h>

/* Its rating is that of whoever researched its technology. */
static struct rows view_of(struct act *act, const char *id, const struct revision *revision)
{
    return store_query(
        act->db,
        "SELECT json_object('id', id, 'nation', nation, 'name', name, 'technology', technology,"
        "  'science', (SELECT science FROM nations WHERE campaign = :campaign AND id = coalesce("
        "     (SELECT origin FROM holdings WHERE campaign = :campaign AND nation = u.nation"
        "         AND technology = u.technology), u.nation)),"
        "  'stats', json(stats), 'strength', strength,"
        "  'retired', json(iif(retired, 'true', 'false')), 'held_by',"
        "  json(iif(held_attack, json_object('battle', held_battle, 'attack', held_attack), NULL)),"
        "  'location', location, 'details', json(coalesce(details, '{}')), 'revision', :revision)"
        "  FROM units u WHERE campaign = :campaign AND id = :id",
        IN_CAMPAIGN(act), BIND(id, id), BIND(revision, revision->text));
}

char *unit_view_text(struct act *act, const char *id, struct revision *revision)
{
    *revision = revision_of_unit(act, id);
    rows_auto row = view_of(act, id, revision);
    if (rows_next(&row))
        return herald_copy_text(row_text(&row, 0));
    act_unit(act, id); /* for its error */
    return NULL;
}

json_t *unit_view(struct act *act, const char *id)
{
    struct revision revision = revision_of_unit(act, id);
    rows_auto row = view_of(act, id, &revision);
    if (rows_next(&row))
        return row_json(&row, 0);
    act_unit(act, id); /* for its error */
    return NULL;
}

static json_t *view_of_row(void *act, const struct rows *row)
{
    return unit_view(act, row_text(row, 0));
}

json_t *unit_list(struct act *act, const struct listing *listing)
{
    rows_auto rows = store_query(
        act->db,
        "SELECT id FROM units"
        " WHERE campaign = :campaign AND id > :after AND nation = coalesce(:nation, nation)"
        "   AND (:location IS NULL OR location = :location)"
        "   AND (:status IS NULL OR retired = (:status = 'retired')) ORDER BY id",
        IN_CAMPAIGN(act), BIND(after, listing->after), BIND(nation, listing->nation),
        BIND(status, listing->status), BIND(location, listing->location));
    return page_make(&rows, listing->limit, view_of_row, act);
}
