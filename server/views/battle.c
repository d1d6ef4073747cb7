/* A battle as its reader sees it. */
#include "views/battle.h"

#include "views/log.h"
#include "views/revision.h"
#include "views/roster.h"
#include "views/verbs.h"

static json_t *sides_of(const struct battle *battle)
{
    json_t *sides = json_array();
    for (int64_t side = 0; side < battle->side_count; side++)
        json_array_append_new(sides, json_array());
    for (size_t index = 0; index < battle->combatant_count; index++) {
        const struct combatant *combatant = &battle->combatants[index];
        json_array_append_new(json_array_get(sides, (size_t)combatant->side),
                              json_string(combatant->nation));
    }
    return sides;
}

static json_t *departed_from(struct act *act)
{
    json_t *departed = json_array();
    const char *id;
    json_t *side;
    json_object_foreach (act->battle->departed, id, side) {
        const struct nation *nation = find_nation(act->campaign, id);
        if (nation)
            json_array_append_new(departed,
                                  json_pack("{s:s, s:s, s:I, s:o}", "nation", id, "name",
                                            nation->name, "side", json_integer_value(side),
                                            "players", json_copy(nation->players)));
    }
    return departed;
}

/* A battle is closed with a note, or declined with a reason. */
static void tell_ending(struct act *act, json_t *view)
{
    int64_t ending = herald_integer_at(view, "note_entry");
    bool declined = act->battle->status == BATTLE_DECLINED;
    log_set_text(act, view, "note", declined ? 0 : ending);
    log_set_text(act, view, "reason", declined ? ending : 0);
}

static json_t *view_with(struct act *act, json_t *strengths)
{
    json_t *view = store_json(
        act->db,
        "SELECT json_object('id', id, 'title', title, 'status', status, 'director', director,"
        "  'requested_by', requested_by, 'requested_at', requested_at, 'thread_url', thread_url,"
        "  'sealed', json(iif(sealed, 'true', 'false')), 'round', round,"
        "  'attack_count', attack_count, 'unrolled_count', unrolled_count,"
        "  'next_commitment', next_commitment, 'opening_strength', json(opening_strength),"
        "  'winner', winner, 'deadline', (SELECT deadline FROM rounds"
        "     WHERE campaign = :campaign AND battle = :id AND id = round),"
        "  'note_entry', ending_entry)"
        "  FROM battles WHERE campaign = :campaign AND id = :id",
        IN_CAMPAIGN(act), BIND(id, act->battle->id));
    tell_ending(act, view);
    json_object_set_new(view, "sides", sides_of(act->battle));
    json_object_set_new(view, "roster", roster_view(act, strengths));
    json_object_set_new(view, "departed", departed_from(act));
    json_object_set_new(view, "verbs", verbs_of_battle(act));
    return with_revision(view, revision_of_battle(act));
}

json_t *battle_view(struct act *act)
{
    json_auto_t *strengths = json_object();
    return view_with(act, strengths);
}

struct battle_page {
    struct act *act;
    json_t *strengths;
};

static json_t *view_of_row(void *context, const struct rows *row)
{
    struct battle_page *page = context;
    return act_take_battle(page->act, row_integer(row, 0)) ? view_with(page->act, page->strengths)
                                                           : NULL;
}

json_t *battle_list(struct act *act, const struct listing *listing)
{
    static const char OLDEST_FIRST[] =
        "SELECT id FROM battles b WHERE campaign = :campaign AND status = coalesce(:status, status)"
        "   AND (:nation IS NULL OR EXISTS (SELECT 1 FROM combatants"
        "         WHERE campaign = :campaign AND battle = b.id AND nation = :nation))"
        "   AND id > :after ORDER BY id";
    static const char NEWEST_FIRST[] =
        "SELECT id FROM battles b WHERE campaign = :campaign AND status = coalesce(:status, status)"
        "   AND (:nation IS NULL OR EXISTS (SELECT 1 FROM combatants"
        "         WHERE campaign = :campaign AND battle = b.id AND nation = :nation))"
        "   AND id < :after ORDER BY id DESC";
    const char *sql = listing->descending ? NEWEST_FIRST : OLDEST_FIRST;
    rows_auto rows =
        store_query(act->db, sql, IN_CAMPAIGN(act), BIND(after, listing_after_number(listing)),
                    BIND(status, listing->status), BIND(nation, listing->nation));
    json_auto_t *strengths = json_object();
    return page_make(&rows, listing->limit, view_of_row, &(struct battle_page){act, strengths});
}
