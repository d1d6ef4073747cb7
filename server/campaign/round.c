/* Beginning a round. */
#include "campaign/round.h"

#include "campaign/battle.h"
#include "campaign/house_rules.h"
#include "campaign/roster.h"
#include "campaign/types.h"

void round_remember_unit(struct act *act, const char *unit)
{
    store_run(act->db,
              "INSERT OR IGNORE INTO round_stats (campaign, battle, unit, stats)"
              " SELECT ?1, b.id, ?2, u.stats FROM units u"
              "   JOIN combatants c ON c.campaign = ?1 AND c.nation = u.nation"
              "   JOIN battles b ON b.campaign = ?1 AND b.id = c.battle"
              "  WHERE u.campaign = ?1 AND u.id = ?2 AND b.status = 'open' AND b.round > 0",
              act->campaign.key, unit);
}

void round_refit(struct act *act, const struct herald_rules *rules, const char *unit)
{
    rows_auto rows = store_query(act->db,
                                 "SELECT battle, unit, stats FROM round_stats"
                                 " WHERE campaign = ?1 AND unit = coalesce(?2, unit)",
                                 act->campaign.key, unit);
    while (rows_next(&rows)) {
        struct herald_error unfit;
        json_auto_t *stats = row_json(&rows, 2);
        json_auto_t *whole = herald_stats_complete(rules, stats, &unfit);
        char id[ID_SIZE];
        row_copy(&rows, 1, id);
        if (!whole)
            store_run(act->db,
                      "DELETE FROM round_stats WHERE campaign = ?1 AND battle = ?2 AND unit = ?3",
                      act->campaign.key, row_integer(&rows, 0), id);
    }
}

/* Each stat that the patch names or that has changed, as it is now; null for one that is gone. */
static json_t *mended_stats(json_t *before, json_t *now, const json_t *patch)
{
    json_t *mended = json_object();
    const char *stat;
    json_t *value;
    json_object_foreach (before, stat, value)
        if (!json_object_get(now, stat))
            json_object_set_new(mended, stat, json_null());
    json_object_foreach (now, stat, value)
        if (json_object_get(patch, stat) || !json_equal(value, json_object_get(before, stat)))
            json_object_set(mended, stat, value);
    return mended;
}

bool round_mend_unit(struct act *act, const struct unit *unit, const json_t *patch, int64_t mistake)
{
    unit_auto now = {0};
    rules_auto *rules = house_rules_in_force(act);
    if (!rules || !unit_load(act, unit->id, &now))
        return false;
    json_auto_t *mended = mended_stats(unit->stats, now.stats, patch);
    store_run(act->db,
              "UPDATE round_stats AS s SET stats = json_patch(stats, ?4)"
              " WHERE campaign = ?1 AND unit = ?2 AND ?3 <"
              "       (SELECT max(entry) FROM rounds WHERE campaign = ?1 AND battle = s.battle)",
              act->campaign.key, unit->id, mistake, mended);
    round_refit(act, rules, unit->id);
    return true;
}

static bool begin(struct act *act, json_t *data)
{
    struct battle *battle = &act->battle;
    battle->round++;
    if (!law_derive(act, data, "round", json_integer(battle->round)))
        return false;

    json_auto_t *strength = roster_strength(act);
    store_run(act->db,
              "INSERT INTO rounds (campaign, battle, id, entry, begun_at, strength)"
              " VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
              act->campaign.key, battle->id, battle->round, act_entry(act), act->campaign.time,
              strength);
    store_run(act->db, "DELETE FROM round_stats WHERE campaign = ?1 AND battle = ?2",
              act->campaign.key, battle->id);
    battle_save(act);
    return true;
}

const struct entry_type ENTRY_ROUND_BEGUN = {"round.begun", ABOUT_BATTLE, .may = may_direct,
                                             .enact = begin};

#define ROUND_VIEWS                                                                                \
    "json_object('id', id, 'battle', battle, 'entry', entry, 'begun_at', begun_at,"                \
    "            'strength', json(strength)) FROM rounds WHERE campaign = ?1 AND battle = ?2"

json_t *round_view(struct act *act, int64_t id)
{
    json_t *view = store_json(act->db, "SELECT " ROUND_VIEWS " AND id = ?3", act->campaign.key,
                              act->battle.id, id);
    if (!view)
        refuse(act, HERALD_NOT_FOUND, "", "This battle has no such round; it has had %lld.",
               (long long)act->battle.round);
    return view;
}

json_t *round_list(struct act *act, const struct listing *listing)
{
    rows_auto rows = store_query(act->db, "SELECT id, " ROUND_VIEWS " AND id > ?3 + 0 ORDER BY id",
                                 act->campaign.key, act->battle.id, listing->after);
    return page_of(&rows, listing->limit);
}
