/* A battle as its reader sees it. */
#include "campaign/battle.h"

#include "campaign/revision.h"
#include "campaign/roster.h"
#include "campaign/verbs.h"

json_t *battle_view(struct act *act)
{
    json_t *view = store_json(
        act->db,
        "SELECT json_object('id', id, 'title', title, 'status', status, 'director', director,"
        "  'requested_by', requested_by, 'requested_at', requested_at, 'thread_url', thread_url,"
        "  'sealed', json(iif(sealed, 'true', 'false')), 'round', round,"
        "  'attack_count', attack_count, 'unrolled_count', unrolled_count,"
        "  'next_commitment', next_commitment, 'opening_strength', json(opening_strength))"
        "  FROM battles WHERE campaign = ?1 AND id = ?2",
        act->campaign.key, act->battle.id);

    json_t *roster = roster_view(act);
    json_t *sides = json_array();
    for (int64_t side = 0; side < act->battle.side_count; side++)
        json_array_append_new(sides, json_array());
    size_t index;
    json_t *combatant;
    json_array_foreach (roster, index, combatant)
        json_array_append(json_array_get(sides, (size_t)herald_integer_at(combatant, "side")),
                          json_object_get(combatant, "nation"));

    json_object_set_new(view, "sides", sides);
    json_object_set_new(view, "roster", roster);
    json_object_set_new(view, "verbs", verbs_of_battle(act));
    return with_revision(view, revision_of_battle(act));
}

static json_t *view_of_row(void *context, const struct rows *rows)
{
    struct act *act = context;
    return battle_load(act, row_integer(rows, 0)) ? battle_view(act) : NULL;
}

#define BATTLES_LISTED                                                                             \
    "SELECT id FROM battles b WHERE campaign = ?1 AND status = coalesce(?3, status)"               \
    "   AND (?4 IS NULL OR EXISTS (SELECT 1 FROM combatants"                                       \
    "                               WHERE campaign = ?1 AND battle = b.id AND nation = ?4))"

json_t *battle_list(struct act *act, const struct listing *listing)
{
    const char *sql = listing->descending ? BATTLES_LISTED
                          " AND (?2 = '' OR id < ?2 + 0) ORDER BY id DESC"
                                          : BATTLES_LISTED " AND id > ?2 + 0 ORDER BY id";
    rows_auto rows = store_query(act->db, sql, act->campaign.key, listing->after, listing->status,
                                 listing->nation);
    return page_make(&rows, listing->limit, view_of_row, act);
}
