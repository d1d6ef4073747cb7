/* Turns, actions and requests in the tables, and each nation's stats as they have stood. */
#include "projection/turns.h"

#include "projection/audit.h"
#include "projection/fact_tables.h"

/* What was filed is read from its entry, and only while it waits. */
static void read_actions(struct projection *projection, struct campaign *campaign,
                         struct fact_range range)
{
    enum {
        NUMBER,
        STATUS,
        FILED_BY,
        FILED_ENTRY,
        ENDING_ENTRY,
        COMMITMENT_ENTRY,
        FILING
    };
    const char *nation = range.first.nation;
    rows_auto row = store_query(
        projection->db,
        "SELECT number, status, actor, filed_entry, ending_entry, commitment_entry,"
        "       iif(status = 'pending', bytes -> 'data', NULL)"
        "  FROM actions a CROSS JOIN entries e INDEXED BY entries_in_order"
        " WHERE a.campaign = :campaign AND nation = :nation AND number BETWEEN :first AND :last"
        "   AND (status = 'pending' OR NOT :listing)"
        "   AND e.campaign = :campaign AND seq = filed_entry",
        IN_CAMPAIGN(projection), BIND(nation, nation), BIND(first, range.first.number),
        BIND(last, range.last.number), BIND(listing, range.listing));
    while (rows_next(&row)) {
        struct fact_key key = {.nation = nation, .number = row_integer(&row, NUMBER)};
        struct action *action = campaign_recall(campaign, FACT_ACTION, key);
        if (!action)
            continue;
        action->status = index_of_name(ACTION_STATUS_NAMES, row_text(&row, STATUS));
        row_copy(&row, FILED_BY, action->filed_by);
        action->filed_entry = row_integer(&row, FILED_ENTRY);
        action->ending_entry = row_integer(&row, ENDING_ENTRY);
        action->commitment_entry = row_integer(&row, COMMITMENT_ENTRY);
        action->filing = row_json(&row, FILING);
    }
}

static void save_action(struct projection *projection, const void *fact)
{
    const struct action *action = fact;
    store_run(projection->db,
              "INSERT INTO actions (campaign, nation, number, status, filed_entry, ending_entry,"
              "                     commitment_entry)"
              " VALUES (:campaign, :nation, :number, :status, :filed, :ending, :commitment)"
              " ON CONFLICT DO UPDATE SET status = :status, ending_entry = :ending",
              IN_CAMPAIGN(projection), BIND(nation, action->fact.key.nation),
              BIND(number, action->fact.key.number),
              BIND(status, ACTION_STATUS_NAMES[action->status]), BIND(filed, action->filed_entry),
              BIND(ending, action->ending_entry), BIND(commitment, action->commitment_entry));
}

const struct fact_table ACTION_TABLE = {read_actions, save_action};

static void read_requests(struct projection *projection, struct campaign *campaign,
                          struct fact_range range)
{
    enum {
        ID,
        STATUS,
        FILED_BY,
        FILED_ENTRY,
        ENDING_ENTRY,
        FILING
    };
    rows_auto row = store_query(projection->db,
                                "SELECT id, status, actor, filed_entry, ending_entry,"
                                "       iif(status = 'pending', bytes -> 'data', NULL)"
                                "  FROM requests r CROSS JOIN entries e INDEXED BY entries_in_order"
                                " WHERE r.campaign = :campaign AND id BETWEEN :first AND :last"
                                "   AND (status = 'pending' OR NOT :listing)"
                                "   AND e.campaign = :campaign AND seq = filed_entry",
                                IN_CAMPAIGN(projection), BIND(first, range.first.number),
                                BIND(last, range.last.number), BIND(listing, range.listing));
    while (rows_next(&row)) {
        struct fact_key key = {.number = row_integer(&row, ID)};
        struct request *request = campaign_recall(campaign, FACT_REQUEST, key);
        if (!request)
            continue;
        request->status = index_of_name(REQUEST_STATUS_NAMES, row_text(&row, STATUS));
        row_copy(&row, FILED_BY, request->filed_by);
        request->filed_entry = row_integer(&row, FILED_ENTRY);
        request->ending_entry = row_integer(&row, ENDING_ENTRY);
        request->filing = row_json(&row, FILING);
    }
}

static void save_request(struct projection *projection, const void *fact)
{
    const struct request *request = fact;
    store_run(projection->db,
              "INSERT INTO requests (campaign, id, status, nations, filed_entry, ending_entry)"
              " VALUES (:campaign, :id, :status, :nations, :filed, :ending)"
              " ON CONFLICT DO UPDATE SET status = :status, ending_entry = :ending",
              IN_CAMPAIGN(projection), BIND(id, request->fact.key.number),
              BIND(status, REQUEST_STATUS_NAMES[request->status]),
              BIND(nations, json_object_get(request->filing, "nations")),
              BIND(filed, request->filed_entry), BIND(ending, request->ending_entry));
}

const struct fact_table REQUEST_TABLE = {read_requests, save_request};

static void count_roll(struct projection *projection, const struct deed *deed)
{
    store_run(projection->db,
              "INSERT INTO audit_users (campaign, user, rolls, amendments, rejections, unit_edits)"
              " VALUES (:campaign, :user, 1, 0, 0, 0) ON CONFLICT DO UPDATE SET rolls = rolls + 1",
              IN_CAMPAIGN(projection), BIND(user, deed->actor.name));
}

void note_turn(struct projection *projection, const struct deed *deed)
{
    store_run(projection->db,
              "INSERT INTO turns (campaign, id, entry, next_deadline, ready)"
              " SELECT :campaign, :turn, :entry, :deadline, json_group_array(id) FROM nations"
              "  WHERE campaign = :campaign AND ready_turn = :turn",
              IN_CAMPAIGN(projection), BIND(turn, deed->campaign->turns_ended),
              BIND(entry, deed->campaign->seq),
              BIND(deadline, json_string_value(json_object_get(deed->data, "deadline"))));
    if (!json_object_get(deed->data, "seed"))
        return;

    count_roll(projection, deed);
    size_t index;
    json_t *record;
    json_array_foreach (json_object_get(json_object_get(deed->data, "result"), "exchanges"), index,
                        record) {
        json_auto_t *result = json_pack("{s:[O]}", "exchanges", record);
        audit_note_faces(projection, deed, result, herald_text_at(record, "nation"));
    }
}

void note_action_roll(struct projection *projection, const struct deed *deed)
{
    const json_t *result = json_object_get(deed->data, "result");
    count_roll(projection, deed);
    audit_note_faces(projection, deed, result, herald_text_at(deed->data, "nation"));
    store_run(projection->db,
              "INSERT OR IGNORE INTO entry_units (campaign, unit, seq)"
              " SELECT :campaign, key, :seq FROM json_each(:after)",
              IN_CAMPAIGN(projection), BIND(seq, deed->campaign->seq),
              BIND(after, json_object_get(result, "after")));
}

void store_nation_versions(struct projection *projection, const struct campaign *campaign)
{
    const struct facts *changed = &campaign->changed[FACT_NATION];
    for (size_t index = 0; index < changed->count; index++) {
        const struct nation *nation = (const struct nation *)changed->items[index];
        if (nation->stats_entry == campaign->seq)
            store_run(projection->db,
                      "INSERT INTO nation_versions (campaign, nation, seq, stats)"
                      " VALUES (:campaign, :nation, :seq, :stats)",
                      IN_CAMPAIGN(projection), BIND(nation, nation->fact.key.id),
                      BIND(seq, campaign->seq), BIND(stats, nation->stats));
    }
}
