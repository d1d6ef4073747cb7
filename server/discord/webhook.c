/* Storing webhooks, and finding what each is owed. */
#include "discord/webhook.h"

#include "discord/address.h"
#include "host/entropy.h"
#include "reports/render.h"
#include "reports/report.h"
#include "views/attack.h"
#include "views/battle.h"

#include <herald/memory.h>
#include <stdlib.h>

enum {
    MAX_WEBHOOKS = 5,
    ID_BYTES = 8,
    TRIES_OF_A_MALFORMED_POST = 5,
};

static bool refuse_missing(struct act *act)
{
    return herald_fail(act->error, HERALD_NOT_FOUND, "", "This campaign has no such webhook.");
}

/* Rows of an id and a view: those after the id `after`, or only the one with `id`. */
static struct rows views(struct act *act, const char *id, const char *after)
{
    return store_query(
        act->db,
        "SELECT id, json_object('id', id, 'name', name, 'thread_id', thread_id,"
        "  'thread_name', thread_name, 'host', host,"
        "  'status', iif(url IS NULL, 'disabled', iif(failures, 'failing', 'active')),"
        "  'created_by', created_by, 'created_at', created_at, 'delivered_entry', delivered_entry,"
        "  'waiting', (SELECT count(*) FROM entries INDEXED BY entries_by_type"
        "               WHERE campaign = :campaign AND type = 'attack.rolled'"
        "                 AND seq > delivered_entry),"
        "  'failures', failures, 'refused', refused, 'last_error', last_error,"
        "  'last_failure_at', last_failure_at)"
        "  FROM webhooks WHERE campaign = :campaign AND id = coalesce(:id, id) AND id > :after"
        " ORDER BY id",
        IN_CAMPAIGN(act), BIND(id, id), BIND(after, after));
}

json_t *webhook_view(struct act *act, const char *id)
{
    rows_auto rows = views(act, id, "");
    if (rows_next(&rows))
        return row_json(&rows, 1);
    refuse_missing(act);
    return NULL;
}

json_t *webhook_list(struct act *act, const struct listing *listing)
{
    rows_auto rows = views(act, NULL, listing->after);
    return page_of(&rows, listing->limit);
}

static const char *optional_text(const json_t *request, const char *key)
{
    return json_string_value(json_object_get(request, key));
}

static bool require_room(struct act *act, const char *url, const json_t *request)
{
    int64_t campaign = act->key;
    if (store_exists(act->db,
                     "SELECT 1 FROM webhooks WHERE campaign = :campaign AND url = :url"
                     "   AND (:thread IS NULL OR thread_id IS :thread)",
                     BIND(campaign, campaign), BIND(url, url),
                     BIND(thread, optional_text(request, "thread_id"))))
        return herald_fail(act->error, HERALD_TAKEN, "/url",
                           "This campaign posts to that webhook already.");
    if (store_integer(act->db, "SELECT count(*) FROM webhooks WHERE campaign = :campaign",
                      BIND(campaign, campaign)) >= MAX_WEBHOOKS)
        return herald_fail(act->error, HERALD_LIMIT_REACHED, "",
                           "A campaign may have %d webhooks. Remove one first.", MAX_WEBHOOKS);
    return true;
}

static bool require_one_thread(struct act *act, const struct address *address,
                               const json_t *request)
{
    int named = (optional_text(request, "thread_id") != NULL) +
                (optional_text(request, "thread_name") != NULL) +
                (strstr(address->url, "thread_id=") != NULL);
    return named <= 1 ||
           herald_fail(act->error, HERALD_INVALID,
                       optional_text(request, "thread_name") ? "/thread_name" : "/thread_id",
                       "A webhook posts in one thread. Give its id, in the address or apart, or "
                       "else a name for a new one.");
}

/* The first of "Webhook 1", "Webhook 2"... that is free. */
static char *free_name(struct act *act)
{
    for (int number = 1;; number++) {
        herald_buffer_auto name = {0};
        herald_buffer_print(&name, "Webhook %d", number);
        if (!store_exists(act->db,
                          "SELECT 1 FROM webhooks WHERE campaign = :campaign AND name = :name",
                          IN_CAMPAIGN(act), BIND(name, name.bytes)))
            return herald_buffer_take(&name);
    }
}

json_t *webhook_add(struct act *act, const json_t *request, const char *allowed_hosts)
{
    address_auto address = {0};
    if (!address_read(&address, herald_text_at(request, "url"), allowed_hosts, act->error) ||
        !require_one_thread(act, &address, request) || !require_room(act, address.url, request))
        return NULL;

    char id[2 * ID_BYTES + 1];
    random_hex(id, sizeof id);
    const char *given = optional_text(request, "name");
    herald_text_auto *name = given ? herald_copy_text(given) : free_name(act);
    store_run(act->db,
              "INSERT INTO webhooks (campaign, id, name, url, host, thread_id, thread_name,"
              "                      created_by, created_at, delivered_entry)"
              " VALUES (:campaign, :id, :name, :url, :host, :thread_id, :thread_name,"
              "         :user, strftime('%Y-%m-%dT%H:%M:%SZ'), :head)",
              IN_CAMPAIGN(act), BIND(id, id), BIND(name, name), BIND(url, address.url),
              BIND(host, address.host), BIND(thread_id, optional_text(request, "thread_id")),
              BIND(thread_name, optional_text(request, "thread_name")), BIND(user, act->actor.name),
              BIND(head, act->campaign->seq));
    return webhook_view(act, id);
}

bool webhook_remove(struct act *act, const char *id)
{
    return store_run(act->db, "DELETE FROM webhooks WHERE campaign = :campaign AND id = :id",
                     IN_CAMPAIGN(act), BIND(id, id)) ||
           refuse_missing(act);
}

struct rows webhooks_owed(struct store *db)
{
    return store_query(db, "SELECT key FROM webhooks w WHERE url NOT NULL AND EXISTS ("
                           "  SELECT 1 FROM entries INDEXED BY entries_by_type"
                           "   WHERE campaign = w.campaign AND type = 'attack.rolled'"
                           "     AND seq > delivered_entry)");
}

void message_free(struct message *message)
{
    free(message->url);
    free(message->post);
    free(message->thread_id);
    free(message->thread_name);
}

static char *copy_if_any(const json_t *object, const char *key)
{
    const char *text = optional_text(object, key);
    return text ? herald_copy_text(text) : NULL;
}

struct message webhook_next_message(struct store *db, int64_t key, const char *public_url)
{
    json_auto_t *roll = store_json(
        db,
        "SELECT json_object('url', url, 'thread_id', thread_id, 'thread_name', thread_name,"
        "         'campaign', c.id, 'entry', r.seq, 'battle', battle, 'attack', attack)"
        "  FROM webhooks w JOIN campaigns c ON c.key = w.campaign"
        " CROSS JOIN entries r INDEXED BY entries_by_type"
        "    ON r.campaign = w.campaign AND type = 'attack.rolled' AND r.seq > delivered_entry"
        " WHERE w.key = :key AND url NOT NULL ORDER BY r.seq LIMIT 1",
        BIND(key, key));
    struct herald_error unused;
    act_auto act = {db, &unused};
    if (!roll || !act_open_as_host(&act, herald_text_at(roll, "campaign"), "") ||
        !act_take_battle(&act, herald_integer_at(roll, "battle")) ||
        !act_take_attack(&act, herald_integer_at(roll, "attack")))
        return (struct message){0};

    document_auto document = {0};
    report_attack(&document, &act, public_url);
    return (struct message){
        .entry = herald_integer_at(roll, "entry"),
        .url = copy_if_any(roll, "url"),
        .post = render_to_fit(&document, dialect_named("discord")),
        .thread_id = copy_if_any(roll, "thread_id"),
        .thread_name = copy_if_any(roll, "thread_name"),
    };
}

static void record_failure(struct store *db, int64_t key, const struct attempt *attempt)
{
    store_run(db,
              "UPDATE webhooks SET failures = failures + 1, last_error = :error,"
              "  last_failure_at = strftime('%Y-%m-%dT%H:%M:%SZ'), url = iif(:gone, NULL, url),"
              "  malformed = malformed + :malformed WHERE key = :key",
              BIND(key, key), BIND(error, attempt->error),
              BIND(gone, attempt->result == ATTEMPT_GONE),
              BIND(malformed, attempt->result == ATTEMPT_MALFORMED));
}

static bool has_had_its_tries(struct store *db, int64_t key)
{
    return store_integer(db, "SELECT malformed FROM webhooks WHERE key = :key", BIND(key, key)) >=
           TRIES_OF_A_MALFORMED_POST;
}

/* Discord takes 100 characters of a thread's name. */
static void plan_a_thread(struct store *db, int64_t key)
{
    store_run(db,
              "UPDATE webhooks SET thread_id = NULL, thread_name = coalesce(thread_name,"
              "  (SELECT substr(name, 1, 100) FROM campaigns c WHERE c.key = campaign))"
              " WHERE key = :key",
              BIND(key, key));
}

void webhook_record(struct store *db, int64_t key, const struct attempt *attempt)
{
    bool delivered = attempt->result == ATTEMPT_DELIVERED;
    if (!delivered)
        record_failure(db, key, attempt);
    if (attempt->result == ATTEMPT_NEEDS_THREAD)
        plan_a_thread(db, key);
    if (!delivered && attempt->result != ATTEMPT_REFUSED && !has_had_its_tries(db, key))
        return;
    store_run(db,
              "UPDATE webhooks SET delivered_entry = :entry, failures = 0, malformed = 0,"
              "  refused = refused + :refused, thread_id = coalesce(nullif(:thread, ''), thread_id)"
              " WHERE key = :key",
              BIND(key, key), BIND(entry, attempt->entry), BIND(refused, !delivered),
              BIND(thread, attempt->thread_id));
}
