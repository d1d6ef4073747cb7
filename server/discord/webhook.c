/* Storing webhooks, and finding what each is owed. */
#include "discord/webhook.h"

#include "campaign/attack.h"
#include "campaign/battle.h"
#include "discord/address.h"
#include "host/entropy.h"
#include "reports/report.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_WEBHOOKS = 5,
    ID_BYTES = 8,
};

/* Of the row `w` of webhooks. */
#define ROLLS_OWED                                                                                 \
    " FROM entries e INDEXED BY entries_by_type WHERE e.campaign = w.campaign"                     \
    "  AND e.type = 'attack.rolled' AND e.seq > w.delivered_entry"

#define WEBHOOK_VIEWS                                                                              \
    "json_object('id', id, 'host', host,"                                                          \
    "  'status', iif(url IS NULL, 'disabled', iif(failures, 'failing', 'active')),"                \
    "  'created_by', created_by, 'created_at', created_at, 'delivered_entry', delivered_entry,"    \
    "  'waiting', (SELECT count(*)" ROLLS_OWED "), 'failures', failures,"                          \
    "  'last_error', last_error, 'last_failure_at', last_failure_at)"                              \
    "  FROM webhooks w WHERE campaign = ?1"

static bool refuse_missing(struct act *act)
{
    return refuse(act, HERALD_NOT_FOUND, "", "This campaign has no such webhook.");
}

json_t *webhook_view(struct act *act, const char *id)
{
    json_t *view =
        store_json(act->db, "SELECT " WEBHOOK_VIEWS " AND id = ?2", act->campaign.key, id);
    if (!view)
        refuse_missing(act);
    return view;
}

json_t *webhook_list(struct act *act, const struct listing *listing)
{
    rows_auto rows = store_query(act->db, "SELECT id, " WEBHOOK_VIEWS " AND id > ?2 ORDER BY id",
                                 act->campaign.key, listing->after);
    return page_of(&rows, listing->limit);
}

static bool require_room(struct act *act, const char *url)
{
    if (store_exists(act->db, "SELECT 1 FROM webhooks WHERE campaign = ?1 AND url = ?2",
                     act->campaign.key, url))
        return refuse(act, HERALD_TAKEN, "/url", "This campaign posts to that webhook already.");
    if (store_integer(act->db, "SELECT count(*) FROM webhooks WHERE campaign = ?1",
                      act->campaign.key) >= MAX_WEBHOOKS)
        return refuse(act, HERALD_LIMIT_REACHED, "",
                      "A campaign may have %d webhooks. Remove one first.", MAX_WEBHOOKS);
    return true;
}

json_t *webhook_add(struct act *act, const char *url, const char *allowed_hosts)
{
    address_auto address = {0};
    if (!address_read(&address, url, allowed_hosts, act->error) || !require_room(act, address.url))
        return NULL;

    char id[2 * ID_BYTES + 1];
    random_hex(id, sizeof id);
    store_run(act->db,
              "INSERT INTO webhooks (campaign, id, url, host, created_by, created_at,"
              "                      delivered_entry) VALUES (?1, ?2, ?3, ?4, ?5, " SQL_NOW ", ?6)",
              act->campaign.key, id, address.url, address.host, act->actor.name, act->campaign.seq);
    return webhook_view(act, id);
}

bool webhook_remove(struct act *act, const char *id)
{
    return store_run(act->db, "DELETE FROM webhooks WHERE campaign = ?1 AND id = ?2",
                     act->campaign.key, id) ||
           refuse_missing(act);
}

struct rows webhooks_owed(struct store *db)
{
    return store_query(
        db, "SELECT key FROM webhooks w WHERE url NOT NULL AND EXISTS (SELECT 1" ROLLS_OWED ")");
}

void message_free(struct message *message)
{
    free(message->url);
    free(message->post);
}

struct message webhook_next_message(struct store *db, int64_t key, const char *public_url)
{
    enum column {
        URL,
        CAMPAIGN,
        SEQ,
        BATTLE,
        ATTACK
    };
    rows_auto roll = store_query(
        db,
        "SELECT url, c.id, r.seq, battle, attack FROM webhooks w"
        "  JOIN campaigns c ON c.key = w.campaign"
        "  JOIN entries r ON r.campaign = w.campaign AND r.seq = (SELECT min(e.seq)" ROLLS_OWED ")"
        " WHERE w.key = ?1 AND url NOT NULL",
        key);
    if (!rows_next(&roll))
        return (struct message){0};

    struct message message = {row_integer(&roll, SEQ), strdup(row_text(&roll, URL))};
    struct herald_error unused;
    act_auto act = {db, &unused};
    if (act_open_as_host(&act, row_text(&roll, CAMPAIGN), "") &&
        battle_load(&act, row_integer(&roll, BATTLE)) &&
        attack_load(&act, row_integer(&roll, ATTACK)))
        message.post = report_attack(&act, (struct posting){dialect_named("discord"), public_url});
    return message;
}

void webhook_record(struct store *db, int64_t key, const struct attempt *attempt)
{
    if (attempt->delivered)
        store_run(db, "UPDATE webhooks SET delivered_entry = ?2, failures = 0 WHERE key = ?1", key,
                  attempt->entry);
    else
        store_run(db,
                  "UPDATE webhooks SET failures = failures + 1, last_error = ?2,"
                  "  last_failure_at = " SQL_NOW ", url = iif(?3, NULL, url) WHERE key = ?1",
                  key, attempt->error, attempt->gone);
}
