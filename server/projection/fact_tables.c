/* Saving all that an entry has changed. */
#include "projection/fact_tables.h"

const struct fact_table *const FACT_TABLES[FACT_KIND_COUNT] = {
    [FACT_PERSON] = &PEOPLE_TABLE,
    [FACT_NATION] = &NATION_TABLE,
    [FACT_TECHNOLOGY] = &TECHNOLOGY_TABLE,
    [FACT_HOLDING] = &HOLDING_TABLE,
    [FACT_UNIT] = &UNIT_TABLE,
    [FACT_ACTION] = &ACTION_TABLE,
    [FACT_REQUEST] = &REQUEST_TABLE,
    [FACT_BATTLE] = &BATTLE_TABLE,
    [FACT_ROUND_STATS] = &ROUND_STATS_TABLE,
    [FACT_ATTACK] = &ATTACK_TABLE,
    [FACT_SECRET] = &SECRET_TABLE,
    [FACT_ORDER_SET] = &ORDER_SET_TABLE,
};

static void save_head(struct projection *projection, const struct campaign *campaign)
{
    store_run(projection->db,
              "UPDATE campaigns SET seq = :seq, hash = :hash, time = :time, log_bytes = :bytes"
              " WHERE key = :campaign",
              IN_CAMPAIGN(projection), BIND(seq, campaign->seq), BIND(hash, campaign->hash),
              BIND(time, campaign->time), BIND(bytes, projection->log_bytes));
}

void projection_save(struct projection *projection, const struct campaign *campaign)
{
    save_head(projection, campaign);
    for (enum fact_kind kind = 0; kind < FACT_KIND_COUNT; kind++)
        for (size_t index = 0; index < campaign->changed[kind].count; index++)
            FACT_TABLES[kind]->save(projection, campaign->changed[kind].items[index]);
}

/* Each comes before those that it refers to. The campaign's own row is made again in place. */
void projection_clear(struct projection *projection)
{
    static const char *const DELETIONS[] = {
        "DELETE FROM audit_faces WHERE campaign = :campaign",
        "DELETE FROM audit_nations WHERE campaign = :campaign",
        "DELETE FROM audit_rejections WHERE campaign = :campaign",
        "DELETE FROM audit_users WHERE campaign = :campaign",
        "DELETE FROM entry_units WHERE campaign = :campaign",
        "DELETE FROM order_sets WHERE campaign = :campaign",
        "DELETE FROM secrets WHERE campaign = :campaign",
        "DELETE FROM seals WHERE campaign = :campaign",
        "DELETE FROM attacks WHERE campaign = :campaign",
        "DELETE FROM round_stats WHERE campaign = :campaign",
        "DELETE FROM rounds WHERE campaign = :campaign",
        "DELETE FROM combatants WHERE campaign = :campaign",
        "DELETE FROM battles WHERE campaign = :campaign",
        "DELETE FROM requests WHERE campaign = :campaign",
        "DELETE FROM actions WHERE campaign = :campaign",
        "DELETE FROM turns WHERE campaign = :campaign",
        "DELETE FROM nation_versions WHERE campaign = :campaign",
        "DELETE FROM unit_versions WHERE campaign = :campaign",
        "DELETE FROM units WHERE campaign = :campaign",
        "DELETE FROM holdings WHERE campaign = :campaign",
        "DELETE FROM technologies WHERE campaign = :campaign",
        "DELETE FROM players WHERE campaign = :campaign",
        "DELETE FROM nations WHERE campaign = :campaign",
        "DELETE FROM directors WHERE campaign = :campaign",
        "DELETE FROM members WHERE campaign = :campaign",
        "DELETE FROM house_rules WHERE campaign = :campaign",
    };
    for (size_t index = 0; index < sizeof DELETIONS / sizeof *DELETIONS; index++)
        store_run(projection->db, DELETIONS[index], IN_CAMPAIGN(projection));
    projection->log_bytes = 0;
}
