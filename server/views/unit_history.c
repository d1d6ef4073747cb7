/* What each entry changed in a unit: the difference between two of its versions. */
#include "views/unit.h"

#include "views/changes.h"
#include "views/log.h"

struct history_page {
    struct act *act;
    const char *unit;
};

json_t *unit_version_as_of(struct act *act, const char *id, int64_t seq)
{
    return store_json(
        act->db,
        "SELECT json_object('name', name, 'nation', nation, 'technology', technology,"
        "         'retired', json(iif(retired, 'true', 'false')), 'stats', json(stats),"
        "         'location', location, 'details', json(details))"
        "  FROM unit_versions WHERE campaign = :campaign AND unit = :unit"
        "   AND seq <= :seq ORDER BY seq DESC LIMIT 1",
        IN_CAMPAIGN(act), BIND(unit, id), BIND(seq, seq));
}

json_t *unit_version_of(const struct unit *unit)
{
    if (!unit)
        return NULL;
    return json_pack("{s:s, s:s, s:s?, s:b, s:O, s:s?, s:O?}", "name", unit->name, "nation",
                     unit->nation, "technology", unit->technology[0] ? unit->technology : NULL,
                     "retired", unit->retired, "stats", unit->stats, "location", unit->location,
                     "details", unit->details);
}

/* Its nation counts as a change only when it passes from one to another. */
json_t *unit_changes_between(json_t *before, json_t *after)
{
    json_auto_t *unraised = json_pack("{s:O*}", "nation", json_object_get(after, "nation"));
    return changes_between(before ? before : unraised, after);
}

static json_t *item_of_row(void *context, const struct rows *row)
{
    const struct history_page *page = context;
    int64_t seq = row_integer(row, 0);
    json_t *item = row_json(row, 1);
    log_set_text(page->act, item, "reason", seq);

    json_auto_t *before = unit_version_as_of(page->act, page->unit, seq - 1);
    json_auto_t *after = unit_version_as_of(page->act, page->unit, seq);
    json_object_set_new(item, "changes", unit_changes_between(before, after));
    return item;
}

json_t *unit_history(struct act *act, const char *id, const struct listing *listing)
{
    if (!act_unit(act, id))
        return NULL;
    struct listing newest_first = {listing->after, .descending = true};
    rows_auto rows = store_query(
        act->db,
        "SELECT v.seq, json_object('entry', v.seq, 'time', time, 'by', actor, 'type', type,"
        "         'battle', nullif(battle, 0), 'attack', nullif(attack, 0))"
        "  FROM unit_versions v CROSS JOIN entries e INDEXED BY entries_in_order"
        " WHERE v.campaign = :campaign AND unit = :unit AND v.seq < :after"
        "   AND e.campaign = :campaign AND e.seq = v.seq ORDER BY v.seq DESC",
        IN_CAMPAIGN(act), BIND(unit, id), BIND(after, listing_after_number(&newest_first)));
    return page_make(&rows, listing->limit, item_of_row, &(struct history_page){act, id});
}
