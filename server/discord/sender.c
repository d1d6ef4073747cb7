/* Following each campaign's log on behalf of its webhooks. */
#include "discord/sender.h"

#include "discord/transfer.h"
#include "host/clock.h"

#include <herald/memory.h>
#include <malloc.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum {
    MAX_TRANSFERS = 64,
    /* In milliseconds: */
    BETWEEN_LOOKS = 50,                /* so that a burst of commits costs one look */
    BETWEEN_UNASKED_LOOKS = 60 * 1000, /* as a reminder falls due with no commit */
    SHORTEST_WAIT = 100,
    FIRST_WAIT = 500,
    LONGEST_WAIT = 5 * 60 * 1000,
    STOPPING_GRACE = 300,
};

/* A webhook that is owed something. It goes from ready to sending to judged, and round again. */
struct outbox {
    int64_t webhook;
    struct transfer *transfer; /* while it is sending */
    bool judged;               /* until `attempt` is on disk */
    struct attempt attempt;
    int64_t due;
    int64_t back_off;
    struct outbox *next;
};

struct sender {
    struct sender_settings settings;
    struct store *db;
    pthread_t thread;
    bool started;
    int bell; /* an eventfd */
    atomic_bool woken;
    atomic_bool stopping;

    int64_t next_look;
    struct outbox *outboxes;
    CURLM *multi; /* only while there are outboxes, as libcurl and TLS take megabytes */
    unsigned transfer_count;
};

static void enlist(struct sender *sender, int64_t webhook)
{
    struct outbox **end = &sender->outboxes;
    for (; *end; end = &(*end)->next)
        if ((*end)->webhook == webhook)
            return;
    *end = herald_allocate(sizeof **end);
    **end = (struct outbox){webhook, .back_off = FIRST_WAIT};
}

static int64_t look_due(const struct sender *sender)
{
    return sender->next_look + (sender->woken ? 0 : BETWEEN_UNASKED_LOOKS);
}

static void look_for_outboxes(struct sender *sender)
{
    if (milliseconds_now() < look_due(sender))
        return;
    sender->woken = false;
    sender->next_look = milliseconds_now() + BETWEEN_LOOKS;
    store_begin(sender->db);
    json_auto_t *owed = news_owed_webhooks(sender->db);
    size_t index;
    json_t *webhook;
    json_array_foreach (owed, index, webhook)
        enlist(sender, json_integer_value(webhook));

    struct herald_error error;
    if (store_commit(sender->db, &error))
        return;
    sender->woken = true;
    sender->next_look = milliseconds_now() + FIRST_WAIT;
}

static void put_off(struct outbox *outbox, int64_t asked)
{
    if (asked) {
        outbox->due = milliseconds_now() + (asked > SHORTEST_WAIT ? asked : SHORTEST_WAIT);
        return;
    }
    outbox->due = milliseconds_now() + outbox->back_off;
    outbox->back_off = 2 * outbox->back_off < LONGEST_WAIT ? 2 * outbox->back_off : LONGEST_WAIT;
}

static bool write_attempt(void *context, struct store *db)
{
    const struct outbox *outbox = context;
    delivery_record(db, outbox->webhook, &outbox->attempt);
    return true;
}

/* While storage fails, it is this that is tried again, and not the post. */
static void record(struct sender *sender, struct outbox *outbox)
{
    outbox->judged = !sender->settings.write(sender->settings.writer, write_attempt, outbox);
    const struct attempt *attempt = &outbox->attempt;
    bool moves_on = attempt->result == ATTEMPT_DELIVERED || attempt->result == ATTEMPT_REFUSED;
    if (outbox->judged || !moves_on) {
        put_off(outbox, attempt->wait_ms);
        return;
    }
    outbox->back_off = FIRST_WAIT;
    outbox->due = milliseconds_now() + attempt->wait_ms;
}

/* False if the webhook is owed nothing more. */
static bool send_next(struct sender *sender, struct outbox *outbox)
{
    const struct sender_settings *settings = &sender->settings;
    struct herald_error error;
    store_begin(sender->db);
    delivery_auto delivery = delivery_next(sender->db, outbox->webhook, settings);
    if (!store_commit(sender->db, &error)) {
        put_off(outbox, 0);
        return true;
    }
    if (!delivery.message)
        return false;

    if (!sender->multi) {
        curl_global_init(CURL_GLOBAL_DEFAULT);
        sender->multi = curl_multi_init();
    }
    outbox->transfer = transfer_start(sender->multi, &delivery, settings, outbox, &error);
    sender->transfer_count += outbox->transfer != NULL;
    if (!outbox->transfer) {
        outbox->attempt = (struct attempt){delivery.news};
        snprintf(outbox->attempt.error, sizeof outbox->attempt.error, "%s", error.detail);
        record(sender, outbox);
    }
    return true;
}

static bool is_waiting(const struct sender *sender, const struct outbox *outbox)
{
    return !outbox->transfer && (outbox->judged || sender->transfer_count < MAX_TRANSFERS);
}

static void serve_outboxes(struct sender *sender)
{
    for (struct outbox **link = &sender->outboxes; *link && !sender->stopping;) {
        struct outbox *outbox = *link;
        bool due = is_waiting(sender, outbox) && outbox->due <= milliseconds_now();
        if (due && outbox->judged) {
            record(sender, outbox);
        } else if (due && !send_next(sender, outbox)) {
            *link = outbox->next;
            free(outbox);
            continue;
        }
        link = &outbox->next;
    }
}

static void move_transfers(struct sender *sender)
{
    if (!sender->multi)
        return;
    int count;
    curl_multi_perform(sender->multi, &count);
    for (CURLMsg *done; (done = curl_multi_info_read(sender->multi, &count));) {
        char *owner;
        curl_easy_getinfo(done->easy_handle, CURLINFO_PRIVATE, &owner);
        struct outbox *outbox = (void *)owner;
        outbox->attempt = transfer_judge(outbox->transfer, done->data.result);
        transfer_free(outbox->transfer);
        outbox->transfer = NULL;
        sender->transfer_count--;
        record(sender, outbox);
    }
}

static void put_curl_away(struct sender *sender)
{
    if (!sender->multi)
        return;
    curl_multi_cleanup(sender->multi);
    sender->multi = NULL;
    curl_global_cleanup();
    malloc_trim(0);
}

static int64_t next_due(const struct sender *sender)
{
    int64_t due = look_due(sender);
    for (const struct outbox *outbox = sender->outboxes; outbox; outbox = outbox->next)
        if (is_waiting(sender, outbox) && outbox->due < due)
            due = outbox->due;
    return due;
}

/* Or until the bell rings, or libcurl has work. */
static void sleep_until(struct sender *sender, int64_t due)
{
    int64_t left = due - milliseconds_now();
    int timeout = left > 0 ? (int)left : 0;
    if (sender->multi)
        curl_multi_poll(sender->multi, &(struct curl_waitfd){sender->bell, CURL_WAIT_POLLIN}, 1,
                        timeout, NULL);
    else
        poll(&(struct pollfd){sender->bell, POLLIN}, 1, timeout);
    eventfd_t rings;
    eventfd_read(sender->bell, &rings);
}

static void wind_down(struct sender *sender)
{
    for (int64_t end = milliseconds_now() + STOPPING_GRACE;
         sender->transfer_count && milliseconds_now() < end;) {
        sleep_until(sender, end);
        move_transfers(sender);
    }
    while (sender->outboxes) {
        struct outbox *outbox = sender->outboxes;
        sender->outboxes = outbox->next;
        transfer_free(outbox->transfer);
        free(outbox);
    }
    put_curl_away(sender);
}

static void *deliver_until_stopped(void *argument)
{
    struct sender *sender = argument;
    while (!sender->stopping) {
        look_for_outboxes(sender);
        serve_outboxes(sender);
        move_transfers(sender);
        if (!sender->outboxes)
            put_curl_away(sender);
        sleep_until(sender, next_due(sender));
    }
    wind_down(sender);
    return NULL;
}

struct sender *sender_new(const struct sender_settings *settings, struct herald_error *error)
{
    struct store *db = store_open_reader(settings->database_path, error);
    if (!db)
        return NULL;
    struct sender *sender = herald_allocate(sizeof *sender);
    *sender = (struct sender){*settings, db, .bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
                              .woken = true};
    return sender;
}

void sender_start(struct sender *sender)
{
    sender->started = pthread_create(&sender->thread, NULL, deliver_until_stopped, sender) == 0;
}

void sender_wake(struct sender *sender)
{
    if (!atomic_exchange(&sender->woken, true))
        eventfd_write(sender->bell, 1);
}

void sender_stop(struct sender *sender)
{
    if (!sender || !sender->started)
        return;
    sender->stopping = true;
    eventfd_write(sender->bell, 1);
    pthread_join(sender->thread, NULL);
}

void sender_free(struct sender *sender)
{
    if (!sender)
        return;
    store_close(sender->db);
    close(sender->bell);
    free(sender);
}
