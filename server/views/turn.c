/* A turn as its reader sees it: who is ready, and what its end has brought or would bring. */
#include "views/turn.h"

#include "law/turns.h"
#include "law/types.h"
#include "views/effects.h"
#include "views/filing.h"
#include "views/log.h"

#include <herald/ruleset.h>

/* Takes `stats`. A record lacks its throws if the entry had no room for them. */
static json_t *result_of(const struct nation *nation, const json_t *record, json_t *stats)
{
    json_t *throws = json_object_get(record, "throws");
    return json_pack(
        "{s:s, s:s, s:s, s:s, s:O, s:o, s:o}", "nation", nation->fact.key.id, "name", nation->name,
        "outcome", herald_text_at(record, "outcome"), "summary", herald_text_at(record, "summary"),
        "explanation", json_object_get(record, "explanation"), "throws",
        throws ? json_incref(throws) : json_array(), "stats", stats ? stats : json_object());
}

/* With the stats that `entry` left; or, for 0, those that the act's campaign has. */
static json_t *results_of(struct act *act, const json_t *result, int64_t entry)
{
    json_t *results = json_array();
    size_t index;
    json_t *record;
    json_array_foreach (json_object_get(result, "exchanges"), index, record) {
        const char *id = herald_text_at(record, "nation");
        const struct nation *nation = find_nation(act->campaign, id);
        if (!nation)
            break; /* the store has failed, and will say so */
        json_t *stats = entry ? nation_stats_as_of(act, id, entry) : json_incref(nation->stats);
        json_array_append_new(results, result_of(nation, record, stats));
    }
    return results;
}

static void add_beginning(struct act *act, json_t *view, int64_t number)
{
    json_object_update_new(
        view, store_json(act->db,
                         "SELECT json_object('deadline', next_deadline,"
                         "                   'begun_at', coalesce(e.time, created_at))"
                         "  FROM campaigns c"
                         "  LEFT JOIN turns t ON t.campaign = c.key AND t.id = :turn - 1"
                         "  LEFT JOIN entries e ON e.campaign = c.key AND e.seq = t.entry"
                         " WHERE c.key = :campaign",
                         IN_CAMPAIGN(act), BIND(turn, number)));
}

static void add_readiness(struct act *act, json_t *view, int64_t number)
{
    json_object_update_new(
        view, store_json(act->db,
                         "SELECT json_object("
                         "  'ready', json_group_array(id) FILTER (WHERE ready_turn = :turn),"
                         "  'not_ready', json_group_array(id) FILTER (WHERE ready_turn != :turn"
                         "     AND EXISTS (SELECT 1 FROM players"
                         "                  WHERE campaign = :campaign AND nation = n.id)))"
                         "  FROM nations n WHERE campaign = :campaign",
                         IN_CAMPAIGN(act), BIND(turn, number)));
}

static json_t *verbs_for(struct act *act)
{
    json_t *verbs = json_array();
    if (act_allows(act, ENTRY_TURN_ENDED.may))
        json_array_append_new(verbs, json_string("end"));
    if (store_exists(act->db, "SELECT 1 FROM players WHERE campaign = :campaign AND user = :user",
                     IN_CAMPAIGN(act), BIND(user, act->actor.name)))
        json_array_append_new(verbs, json_string("ready"));
    return verbs;
}

static void add_ending(struct act *act, json_t *view, int64_t number, enum turn_detail detail)
{
    rows_auto row = store_query(
        act->db, "SELECT entry, ready FROM turns WHERE campaign = :campaign AND id = :turn",
        IN_CAMPAIGN(act), BIND(turn, number));
    if (!rows_next(&row))
        return;
    int64_t entry = row_integer(&row, 0);
    json_object_update_new(
        view, json_pack("{s:o, s:[], s:[]}", "ready", row_json(&row, 1), "not_ready", "verbs"));
    filing_add_end(act, view, entry, "note");
    if (detail == TURN_BARE)
        return;

    json_auto_t *data = log_data(act, entry);
    json_object_set(view, "seed", json_object_get(data, "seed"));
    json_object_set_new(view, "results", results_of(act, json_object_get(data, "result"), entry));
    if (detail == TURN_WITH_EFFECTS)
        json_object_set_new(view, "effects", effects_of_turn(act, entry));
}

json_t *turn_view(struct act *act, int64_t number, enum turn_detail detail)
{
    int64_t current = turn_number(act->campaign);
    if (number < 1 || number > current) {
        refuse(act, HERALD_NOT_FOUND, "", "There is no such turn. The campaign is in turn %lld.",
               (long long)current);
        return NULL;
    }
    json_t *view = json_pack("{s:I, s:s}", "number", (json_int_t)number, "status",
                             number == current ? "current" : "ended");
    add_beginning(act, view, number);
    if (number < current) {
        add_ending(act, view, number, detail);
        return view;
    }
    add_readiness(act, view, number);
    filing_add_end(act, view, 0, "note");
    json_object_set_new(view, "verbs", verbs_for(act));
    return view;
}

/* Each turn's number and its last entry so far. */
static struct rows turns_listed(struct act *act, const struct listing *listing)
{
    return store_query(act->db,
                       "SELECT id, entry FROM (SELECT id, entry FROM turns"
                       "   WHERE campaign = :campaign UNION ALL SELECT :current, :seq)"
                       " WHERE iif(:descending, id < :after, id > :after)"
                       " ORDER BY iif(:descending, -id, id)",
                       IN_CAMPAIGN(act), BIND(current, turn_number(act->campaign)),
                       BIND(seq, act->campaign->seq), BIND(descending, listing->descending),
                       BIND(after, listing_after_number(listing)));
}

static json_t *view_of_row(void *act, const struct rows *row)
{
    return turn_view(act, row_integer(row, 0), TURN_BARE);
}

json_t *turn_list(struct act *act, const struct listing *listing)
{
    rows_auto rows = turns_listed(act, listing);
    return page_make(&rows, listing->limit, view_of_row, act);
}

struct stats_page {
    struct act *act;
    const char *nation;
};

static json_t *stats_of_row(void *context, const struct rows *row)
{
    const struct stats_page *page = context;
    return store_json(
        page->act->db,
        "SELECT json_object('turn', :turn, 'nations', json_group_object(id, json(stats))) FROM"
        " (SELECT id, (SELECT v.stats FROM nation_versions v WHERE v.campaign = :campaign"
        "                 AND v.nation = n.id AND seq <= :entry ORDER BY seq DESC LIMIT 1) AS stats"
        "    FROM nations n WHERE campaign = :campaign AND id = coalesce(:nation, id))"
        " WHERE stats NOT NULL",
        IN_CAMPAIGN(page->act), BIND(turn, row_integer(row, 0)), BIND(entry, row_integer(row, 1)),
        BIND(nation, page->nation));
}

json_t *turn_stats_list(struct act *act, const struct listing *listing)
{
    rows_auto rows = turns_listed(act, listing);
    return page_make(&rows, listing->limit, stats_of_row,
                     &(struct stats_page){act, listing->nation});
}

static json_t *delay_of(struct act *act)
{
    struct herald_error refusal;
    struct deed deed = act_deed(act);
    deed.error = &refusal;
    return require_turn_unheld(&deed) ? json_null() : refusal_view(&refusal);
}

json_t *turn_preview(struct act *act, const char *nation)
{
    act_auto copy = {0};
    if ((nation && !act_nation(act, nation, "/nation")) || !act_open_copy(&copy, act))
        return NULL;
    struct deed deed = act_deed(&copy);
    struct herald_dice *dice = example_dice();
    json_auto_t *result = turn_run(&deed, nation, dice);
    herald_dice_free(dice);
    if (!result)
        return NULL;
    return json_pack("{s:I, s:b, s:o, s:o, s:o}", "number", (json_int_t)turn_number(act->campaign),
                     "by_chance", herald_block_throws_dice(copy.campaign->rules, HERALD_EACH_TURN),
                     "results", results_of(&copy, result, 0), "effects",
                     effects_of_trial(act, &copy), "blocked", delay_of(act));
}
