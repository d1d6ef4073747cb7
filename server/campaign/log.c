/* Storing and finding log lines. */
#include "campaign/log.h"

#include "campaign/audit.h"
#include "campaign/muster.h"

#include <stdlib.h>
#include <string.h>

static void index_unit(struct act *act, const json_t *unit)
{
    if (unit)
        store_run(act->db,
                  "INSERT OR IGNORE INTO entry_units (campaign, unit, seq) VALUES (?1, ?2, ?3)",
                  act->campaign.key, json_string_value(unit), act_entry(act));
}

void log_keep(struct act *act, const struct entry_type *type, const json_t *data, const char *bytes,
              const char *signature)
{
    int64_t attack = herald_integer_at(data, "attack");
    store_run(act->db,
              "INSERT INTO entries (campaign, seq, type, actor, time, battle, attack, signature,"
              "                     bytes) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)",
              act->campaign.key, act_entry(act), type->name, act->actor.name, act->campaign.time,
              herald_integer_at(data, "battle"), attack, signature, bytes);
    audit_note(act, type, data);

    index_unit(act, json_object_get(data, "unit"));
    for (enum party party = ATTACKER; attack && party < PARTY_COUNT; party++) {
        size_t index;
        json_t *unit;
        json_array_foreach (json_object_get(act->attack.filing, PARTY_UNITS[party]), index, unit)
            index_unit(act, unit);
    }
}

/* Of the row `e` of entries. */
#define LINE                                                                                       \
    "'{\"entry\":' || bytes || ',\"sig\":\"' || signature || '\"' || coalesce("                    \
    "  (SELECT ',\"text\":' || json_object('salt', salt, 'body', body) FROM texts t"               \
    "    WHERE t.campaign = e.campaign AND t.seq = e.seq AND body NOT NULL), '') || '}'"

char *log_line(struct act *act, int64_t seq)
{
    char *line =
        store_text(act->db, "SELECT " LINE " FROM entries e WHERE campaign = ?1 AND seq = ?2",
                   act->campaign.key, seq);
    if (!line)
        refuse(act, HERALD_NOT_FOUND, "", "The log has no such entry; they run from 1 to %lld.",
               (long long)act->campaign.seq);
    return line;
}

json_t *log_data(struct act *act, int64_t seq)
{
    return store_json(act->db,
                      "SELECT bytes -> 'data' FROM entries WHERE campaign = ?1 AND seq = ?2",
                      act->campaign.key, seq);
}

void log_hash(struct act *act, int64_t seq, char hash[HERALD_HEX_SIZE])
{
    if (seq == act->campaign.seq) {
        memcpy(hash, act->campaign.hash, HERALD_HEX_SIZE);
        return;
    }
    char *bytes = store_text(act->db, "SELECT bytes FROM entries WHERE campaign = ?1 AND seq = ?2",
                             act->campaign.key, seq);
    hash[0] = '\0';
    if (bytes)
        herald_hash(bytes, strlen(bytes), hash);
    free(bytes);
}

int64_t log_size(struct act *act)
{
    return store_integer(act->db, "SELECT log_bytes FROM campaigns WHERE key = ?1",
                         act->campaign.key);
}

struct rows log_lines_after(struct act *act, int64_t seq)
{
    return store_query(act->db,
                       "SELECT seq, " LINE ", type FROM entries e INDEXED BY entries_in_order"
                       " WHERE campaign = ?1 AND seq > ?2 ORDER BY seq",
                       act->campaign.key, seq);
}

void log_write_receipt(struct act *act, FILE *out)
{
    char *commitment = log_line(act, act->attack.commitment_entry);
    if (commitment)
        fprintf(out, "%s\n", commitment);
    free(commitment);

    rows_auto rows =
        store_query(act->db,
                    "SELECT " LINE " FROM entries e INDEXED BY entries_by_attack"
                    " WHERE campaign = ?1 AND battle = ?2 AND attack = ?3 ORDER BY seq",
                    act->campaign.key, act->battle.id, act->attack.id);
    while (rows_next(&rows))
        fprintf(out, "%s\n", row_text(&rows, 0));
}

/* Each filter has an index that leads, so that a page costs the same however long the log is. */
#define FILTERED(source, seq)                                                                      \
    "SELECT e.seq, " LINE " FROM " source " AND e.campaign = ?1"                                   \
    "   AND (?3 IS NULL OR type = ?3) AND (?4 IS NULL OR actor = ?4)"                              \
    "   AND (?5 = 0 OR battle = ?5) AND " seq
#define BOTH_WAYS(source, seq)                                                                     \
    {                                                                                              \
        FILTERED(source, seq)                                                                      \
        " > ?2 ORDER BY " seq, FILTERED(source, seq) " < ?2 ORDER BY " seq " DESC"                 \
    }
#define BY_INDEX(index, condition)                                                                 \
    BOTH_WAYS("entries e INDEXED BY " index " WHERE ?6 IS NULL AND " condition, "e.seq")

static const char *listing_sql(const struct listing *listing)
{
    static const char *const BY_UNIT[] =
        BOTH_WAYS("entry_units u CROSS JOIN entries e INDEXED BY entries_in_order"
                  " WHERE u.campaign = ?1 AND u.unit = ?6 AND e.seq = u.seq",
                  "u.seq");
    static const char *const BY_TYPE[] = BY_INDEX("entries_by_type", "type = ?3");
    static const char *const BY_BATTLE[] = BY_INDEX("entries_by_battle", "battle = ?5");
    static const char *const BY_ACTOR[] = BY_INDEX("entries_by_actor", "actor = ?4");
    static const char *const IN_ORDER[] = BY_INDEX("entries_in_order", "1");

    if (listing->unit)
        return BY_UNIT[listing->descending];
    if (listing->type)
        return BY_TYPE[listing->descending];
    if (listing->battle)
        return BY_BATTLE[listing->descending];
    return (listing->actor ? BY_ACTOR : IN_ORDER)[listing->descending];
}

json_t *log_list(struct act *act, const struct listing *listing)
{
    int64_t after =
        listing->descending && !listing->after[0] ? INT64_MAX : strtoll(listing->after, NULL, 10);
    rows_auto rows = store_query(act->db, listing_sql(listing), act->campaign.key, after,
                                 listing->type, listing->actor, listing->battle, listing->unit);
    return page_of(&rows, listing->limit);
}
