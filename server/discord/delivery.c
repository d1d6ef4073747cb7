/* Making up a webhook's next message, and keeping count of its failures. */
#include "discord/delivery.h"

#include "discord/announcement.h"

#include <herald/memory.h>
#include <stdlib.h>

enum {
    TRIES_OF_A_MALFORMED_POST = 5
};

void delivery_free(struct delivery *delivery)
{
    json_decref(delivery->message);
    free(delivery->url);
    free(delivery->thread_id);
    free(delivery->thread_name);
}

static char *copy_if_any(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? herald_copy_text(text) : NULL;
}

struct delivery delivery_next(struct store *db, int64_t key, const struct sender_settings *settings)
{
    json_auto_t *webhook = store_json(
        db,
        "SELECT json_object('url', url, 'thread_id', thread_id, 'thread_name', thread_name,"
        "                   'announce', json(announce), 'embeds', embeds, 'campaign', c.id)"
        "  FROM webhooks w JOIN campaigns c ON c.key = w.campaign"
        " WHERE w.key = :key AND url NOT NULL",
        BIND(key, key));
    struct herald_error unused;
    act_auto act = {db, &unused};
    struct news news;
    if (!webhook || !news_next(db, key, &news) ||
        !act_open_as_host(&act, herald_text_at(webhook, "campaign"), ""))
        return (struct delivery){0};

    struct announcer announcer = {
        .act = &act,
        .public_url = settings->public_url,
        .embeds_results = herald_integer_at(webhook, "embeds"),
        .has_buttons = settings->takes_commands,
        .reminds = herald_json_lists(json_object_get(webhook, "announce"), "deadlines"),
    };
    return (struct delivery){
        .news = news,
        .message = announcement_of(&announcer, &news),
        .url = copy_if_any(webhook, "url"),
        .thread_id = copy_if_any(webhook, "thread_id"),
        .thread_name = copy_if_any(webhook, "thread_name"),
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

void delivery_record(struct store *db, int64_t key, const struct attempt *attempt)
{
    bool delivered = attempt->result == ATTEMPT_DELIVERED;
    if (!delivered)
        record_failure(db, key, attempt);
    if (attempt->result == ATTEMPT_NEEDS_THREAD)
        plan_a_thread(db, key);
    if (!delivered && attempt->result != ATTEMPT_REFUSED && !has_had_its_tries(db, key))
        return;
    store_run(db,
              "UPDATE webhooks SET failures = 0, malformed = 0,"
              "  refused = refused + :refused, thread_id = coalesce(nullif(:thread, ''), thread_id)"
              " WHERE key = :key",
              BIND(key, key), BIND(refused, !delivered), BIND(thread, attempt->thread_id));
    news_mark_told(db, key, &attempt->news);
}
