/* Storing and showing webhooks. */
#include "discord/webhook.h"

#include "discord/address.h"
#include "discord/announcement.h"
#include "host/entropy.h"

#include <herald/buffer.h>
#include <herald/memory.h>

enum {
    MAX_WEBHOOKS = 5,
    ID_BYTES = 8,
};

static bool refuse_missing(struct act *act)
{
    return herald_fail(act->error, HERALD_NOT_FOUND, "", "This campaign has no such webhook.");
}

/* Rows of an id and a view: those after the id `after`, or only the one with `id`. */
static struct rows views(struct act *act, const json_t *topics, const char *id, const char *after)
{
    return store_query(
        act->db,
        "SELECT id, json_object('id', id, 'name', name, 'thread_id', thread_id,"
        "  'thread_name', thread_name, 'host', host,"
        "  'status', iif(url IS NULL, 'disabled', iif(failures, 'failing', 'active')),"
        "  'created_by', created_by, 'created_at', created_at, 'delivered_entry', delivered_entry,"
        "  'waiting', (SELECT count(*) FROM entries INDEXED BY entries_by_type"
        "               WHERE campaign = :campaign AND seq > delivered_entry AND type IN ("
        "                 SELECT t.key FROM json_each(:topics) t"
        "                  WHERE t.value IN (SELECT value FROM json_each(announce)))),"
        "  'announce', json(announce), 'embeds', json(iif(embeds, 'true', 'false')),"
        "  'failures', failures, 'refused', refused, 'last_error', last_error,"
        "  'last_failure_at', last_failure_at)"
        "  FROM webhooks WHERE campaign = :campaign AND id = coalesce(:id, id) AND id > :after"
        " ORDER BY id",
        IN_CAMPAIGN(act), BIND(topics, topics), BIND(id, id), BIND(after, after));
}

json_t *webhook_view(struct act *act, const char *id)
{
    json_auto_t *topics = announcement_topics();
    rows_auto rows = views(act, topics, id, "");
    if (rows_next(&rows))
        return row_json(&rows, 1);
    refuse_missing(act);
    return NULL;
}

json_t *webhook_list(struct act *act, const struct listing *listing)
{
    json_auto_t *topics = announcement_topics();
    rows_auto rows = views(act, topics, NULL, listing->after);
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

json_t *webhook_change(struct act *act, const char *id, const json_t *patch)
{
    json_auto_t *before = webhook_view(act, id);
    if (!before)
        return NULL;
    /* One that has caught up is not sent the past of what it now asks for. */
    bool skips_past = json_object_get(patch, "announce") && !herald_integer_at(before, "waiting");
    store_run(act->db,
              "UPDATE webhooks SET name = coalesce(:patch ->> 'name', name),"
              "  announce = coalesce(:patch -> 'announce', announce),"
              "  embeds = coalesce(:patch ->> 'embeds', embeds),"
              "  delivered_entry = iif(:skips_past, :head, delivered_entry)"
              " WHERE campaign = :campaign AND id = :id",
              IN_CAMPAIGN(act), BIND(id, id), BIND(patch, patch), BIND(skips_past, skips_past),
              BIND(head, act->campaign->seq));
    return webhook_view(act, id);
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
    return webhook_change(act, id, request);
}

bool webhook_remove(struct act *act, const char *id)
{
    return store_run(act->db, "DELETE FROM webhooks WHERE campaign = :campaign AND id = :id",
                     IN_CAMPAIGN(act), BIND(id, id)) ||
           refuse_missing(act);
}
