/* The tables as a campaign's source of facts. */
#include "projection/stored_campaign.h"

#include "projection/fact_tables.h"
#include "projection/rules_cache.h"

#include <herald/memory.h>
#include <stdlib.h>

enum {
    FACT_WEIGHT = 512,
    WEIGHT_OF_A_PARSED_BYTE = 12,
};

/* Past every id, as those are ASCII. */
#define LAST_ID "\x7f"

static struct stored_campaign *stored_of(struct campaign *campaign)
{
    return (struct stored_campaign *)campaign;
}

static void read_range(struct campaign *campaign, enum fact_kind kind, struct fact_range range)
{
    struct stored_campaign *stored = stored_of(campaign);
    struct store *db = stored->projection.db;
    size_t known = campaign->known[kind].count;
    size_t parsed = store_bytes_parsed(db);
    FACT_TABLES[kind]->read(&stored->projection, campaign, range);
    stored->weight += FACT_WEIGHT * (campaign->known[kind].count - known) +
                      WEIGHT_OF_A_PARSED_BYTE * (store_bytes_parsed(db) - parsed);
}

static void find(struct campaign *campaign, enum fact_kind kind, struct fact_key key)
{
    read_range(campaign, kind, (struct fact_range){key, key});
}

static void list(struct campaign *campaign, enum fact_kind kind, struct fact_key within)
{
    struct fact_range range = {
        .first = {within.battle, within.nation, .number = 0, .id = ""},
        .last = {within.battle, within.nation, .number = INT64_MAX, .id = LAST_ID},
        .listing = true,
    };
    read_range(campaign, kind, range);
}

static bool has_unredacted_text(struct campaign *campaign, int64_t seq)
{
    const struct projection *projection = &stored_of(campaign)->projection;
    return store_exists(projection->db,
                        "SELECT 1 FROM texts"
                        " WHERE campaign = :campaign AND seq = :seq AND redaction IS NULL",
                        IN_CAMPAIGN(projection), BIND(seq, seq));
}

static bool has_seal(struct campaign *campaign, const char *hash)
{
    const struct projection *projection = &stored_of(campaign)->projection;
    return store_exists(projection->db,
                        "SELECT 1 FROM seals WHERE campaign = :campaign AND hash = :hash",
                        IN_CAMPAIGN(projection), BIND(hash, hash));
}

static struct herald_rules *find_rules(struct campaign *campaign, int64_t entry,
                                       struct herald_error *error)
{
    enum {
        DIGEST,
        VERSION,
        HOUSE_RULES,
        RULESET
    };
    const struct projection *projection = &stored_of(campaign)->projection;
    rows_auto row = store_query(projection->db,
                                "SELECT digest, version, rules, ruleset FROM house_rules"
                                " WHERE campaign = :campaign AND entry = :entry",
                                IN_CAMPAIGN(projection), BIND(entry, entry));
    if (!rows_next(&row)) {
        herald_fail(error, HERALD_INTERNAL, "", "The campaign's rules could not be read.");
        return NULL;
    }
    struct herald_rules *rules = rules_cache_find(row_text(&row, DIGEST));
    if (rules)
        return rules;

    json_auto_t *house_rules = row_json(&row, HOUSE_RULES);
    struct rules_terms terms = {campaign->system, row_integer(&row, VERSION), house_rules,
                                row_text(&row, RULESET)};
    return rules_cache_compile(terms, error);
}

static const struct fact_source SOURCE = {
    .find = find,
    .list = list,
    .has_unredacted_text = has_unredacted_text,
    .has_seal = has_seal,
    .find_rules = find_rules,
    .compile_rules = rules_cache_compile,
};

struct stored_campaign *stored_campaign_new(struct store *db)
{
    struct stored_campaign *stored = herald_allocate(sizeof *stored);
    *stored = (struct stored_campaign){.projection.db = db, .weight = sizeof *stored};
    campaign_init(&stored->campaign, &SOURCE);
    return stored;
}

struct stored_campaign *stored_campaign_open(struct store *db, const char *id)
{
    enum {
        KEY,
        LOG_BYTES,
        VERSION,
        SYSTEM,
        PUBLIC_KEY,
        IS_PRIVATE,
        UPKEEP,
        RULES_ENTRY,
        BATTLE_COUNT,
        COMMITMENT,
        COMMITMENT_ENTRY,
        SEQ,
        HASH,
        TIME,
        PLAYER_ROLLS,
        TURNS_ENDED,
        REQUEST_COUNT
    };
    rows_auto row = store_query(
        db,
        "SELECT key, log_bytes, version, system, public_key, visibility = 'private', upkeep,"
        "       rules_entry, battle_count, next_commitment, commitment_entry, seq, hash, time,"
        "       player_rolls, turns_ended, request_count"
        "  FROM campaigns WHERE id = :id",
        BIND(id, id));
    if (!rows_next(&row))
        return NULL;

    struct stored_campaign *stored = stored_campaign_new(db);
    stored->projection.key = row_integer(&row, KEY);
    stored->projection.log_bytes = row_integer(&row, LOG_BYTES);
    struct campaign *campaign = &stored->campaign;
    copy_text(campaign->id, id);
    campaign->version = (int)row_integer(&row, VERSION);
    row_copy(&row, SYSTEM, campaign->system);
    row_copy(&row, PUBLIC_KEY, campaign->public_key);
    campaign->is_private = row_integer(&row, IS_PRIVATE);
    campaign->upkeep = index_of_name(UPKEEP_NAMES, row_text(&row, UPKEEP));
    campaign->player_rolls = row_integer(&row, PLAYER_ROLLS);
    campaign->rules_entry = row_integer(&row, RULES_ENTRY);
    campaign->turns_ended = row_integer(&row, TURNS_ENDED);
    campaign->request_count = row_integer(&row, REQUEST_COUNT);
    campaign->battle_count = row_integer(&row, BATTLE_COUNT);
    row_copy(&row, COMMITMENT, campaign->next_commitment.hash);
    campaign->next_commitment.entry = row_integer(&row, COMMITMENT_ENTRY);
    campaign->seq = row_integer(&row, SEQ);
    row_copy(&row, HASH, campaign->hash);
    row_copy(&row, TIME, campaign->time);
    return stored;
}

void stored_campaign_free(struct stored_campaign *stored)
{
    if (stored)
        campaign_release(&stored->campaign);
    free(stored);
}
