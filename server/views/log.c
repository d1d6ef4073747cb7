/* Finding lines of the log. */
#include "views/log.h"

#include <herald/buffer.h>
#include <herald/memory.h>
#include <stdlib.h>
#include <string.h>

static struct rows line_at(struct act *act, int64_t seq)
{
    return store_query(act->db, "SELECT line FROM lines WHERE campaign = :campaign AND seq = :seq",
                       IN_CAMPAIGN(act), BIND(seq, seq));
}

char *log_line(struct act *act, int64_t seq)
{
    rows_auto row = line_at(act, seq);
    if (rows_next(&row))
        return herald_copy_text(row_text(&row, 0));
    refuse(act, HERALD_NOT_FOUND, "", "The log has no such entry; they run from 1 to %lld.",
           (long long)act->campaign->seq);
    return NULL;
}

json_t *log_data(struct act *act, int64_t seq)
{
    return store_json(
        act->db, "SELECT bytes -> 'data' FROM entries WHERE campaign = :campaign AND seq = :seq",
        IN_CAMPAIGN(act), BIND(seq, seq));
}

void log_hash(struct act *act, int64_t seq, char hash[HERALD_HEX_SIZE])
{
    if (seq == act->campaign->seq) {
        memcpy(hash, act->campaign->hash, HERALD_HEX_SIZE);
        return;
    }
    rows_auto row =
        store_query(act->db, "SELECT bytes FROM entries WHERE campaign = :campaign AND seq = :seq",
                    IN_CAMPAIGN(act), BIND(seq, seq));
    hash[0] = '\0';
    if (rows_next(&row))
        herald_hash(row_text(&row, 0), strlen(row_text(&row, 0)), hash);
}

void log_set_text(struct act *act, json_t *view, const char *field, int64_t seq)
{
    rows_auto row =
        store_query(act->db, "SELECT body FROM texts WHERE campaign = :campaign AND seq = :seq",
                    IN_CAMPAIGN(act), BIND(seq, seq));
    bool had_text = rows_next(&row);
    json_object_update_new(view,
                           json_pack("{s:s?, s+:o?}", field, had_text ? row_text(&row, 0) : NULL,
                                     field, "_entry", had_text ? json_integer(seq) : NULL));
}

struct rows log_lines_after(struct act *act, int64_t seq)
{
    return store_query(
        act->db,
        "SELECT seq, line, type FROM lines WHERE campaign = :campaign AND seq > :seq ORDER BY seq",
        IN_CAMPAIGN(act), BIND(seq, seq));
}

/* For an attack from a set of orders: the entry that published the set's commitment, the set's own,
 * the one that opened it, and the one that published its seed. Else the first of these alone. */
static json_t *entries_behind_seed(struct act *act)
{
    int64_t orders = herald_integer_at(act->attack->filing, "orders");
    if (!orders)
        return json_pack("[I]", (json_int_t)act->attack->commitment_entry);
    return store_json(
        act->db,
        "WITH battles_own AS (SELECT seq, attack, type, bytes FROM entries INDEXED BY "
        "entries_by_attack"
        "                      WHERE campaign = :campaign AND battle = :battle),"
        "  sets_attacks AS (SELECT id FROM attacks WHERE campaign = :campaign AND battle = :battle"
        "                      AND filing ->> 'orders' = :orders)"
        "SELECT json_group_array(seq) FROM ("
        "  SELECT :commitment AS seq UNION SELECT :orders"
        "  UNION SELECT opening_entry FROM secrets WHERE campaign = :campaign AND id = :orders"
        "  UNION SELECT seq FROM battles_own WHERE attack IN sets_attacks"
        "           AND bytes ->> '$.data.orders_seed' NOT NULL)",
        IN_CAMPAIGN(act), BIND(battle, act->battle->id), BIND(orders, orders),
        BIND(commitment, act->attack->commitment_entry));
}

char *log_receipt(struct act *act)
{
    struct herald_buffer lines = {0};
    json_auto_t *behind_seed = entries_behind_seed(act);
    rows_auto entry = store_query(
        act->db,
        "SELECT value FROM json_each(:behind_seed)"
        " UNION SELECT seq FROM entries INDEXED BY entries_by_attack"
        " WHERE campaign = :campaign AND battle = :battle AND attack = :attack"
        " UNION SELECT seq FROM entries INDEXED BY entries_by_type"
        " WHERE campaign = :campaign AND type = 'key.rotated' AND seq > :commitment ORDER BY 1",
        IN_CAMPAIGN(act), BIND(behind_seed, behind_seed),
        BIND(commitment, act->attack->commitment_entry), BIND(battle, act->battle->id),
        BIND(attack, act->attack->id));
    while (rows_next(&entry)) {
        rows_auto row = line_at(act, row_integer(&entry, 0));
        if (rows_next(&row))
            herald_buffer_print(&lines, "%s\n", row_text(&row, 0));
    }
    return herald_buffer_take(&lines);
}
