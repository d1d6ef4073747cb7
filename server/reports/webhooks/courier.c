/* Following each campaign's log on behalf of its webhooks. */
#include "reports/webhooks/courier.h"

#include "host/clock.h"
#include "reports/webhooks/transfer.h"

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
    BETWEEN_LOOKS = 50, /* so that a burst of commits costs one look */
    SHORTEST_WAIT = 100,
    FIRST_WAIT = 500,
    LONGEST_WAIT = 5 * 60 * 1000,
    STOPPING_GRACE = 300,
};

/* A webhook that is owed something. It goes from ready to sending to judged, and round again. */
struct errand {
    int64_t webhook;
    struct transfer *transfer; /* while it is sending */
    bool judged;               /* until `verdict` is on disk */
    struct verdict verdict;
    int64_t due;
    int64_t back_off;
    struct errand *next;
};

struct courier {
    struct courier_settings settings;
    struct store *db;
    pthread_t thread;
    bool started;
    int bell; /* an eventfd */
    atomic_bool woken;
    atomic_bool stopping;

    int64_t next_look;
    struct errand *errands;
    CURLM *multi; /* only while there are errands, as libcurl and TLS take megabytes */
    unsigned transfer_count;
};

static void enlist(struct courier *courier, int64_t webhook)
{
    struct errand **end = &courier->errands;
    for (; *end; end = &(*end)->next)
        if ((*end)->webhook == webhook)
            return;
    *end = malloc(sizeof **end);
    **end = (struct errand){webhook, .back_off = FIRST_WAIT};
}

static void look_for_errands(struct courier *courier)
{
    if (milliseconds_now() < courier->next_look || !atomic_exchange(&courier->woken, false))
        return;
    courier->next_look = milliseconds_now() + BETWEEN_LOOKS;
    store_begin(courier->db);
    struct rows owed = webhooks_owed(courier->db);
    while (rows_next(&owed))
        enlist(courier, row_integer(&owed, 0));
    rows_close(&owed);

    struct herald_error error;
    if (store_commit(courier->db, &error))
        return;
    courier->woken = true;
    courier->next_look = milliseconds_now() + FIRST_WAIT;
}

static void put_off(struct errand *errand, int64_t asked)
{
    if (asked) {
        errand->due = milliseconds_now() + (asked > SHORTEST_WAIT ? asked : SHORTEST_WAIT);
        return;
    }
    errand->due = milliseconds_now() + errand->back_off;
    errand->back_off = 2 * errand->back_off < LONGEST_WAIT ? 2 * errand->back_off : LONGEST_WAIT;
}

static bool write_verdict(void *context, struct store *db)
{
    const struct errand *errand = context;
    webhook_record(db, errand->webhook, &errand->verdict);
    return true;
}

/* While storage fails, it is this that is tried again, and not the post. */
static void record(struct courier *courier, struct errand *errand)
{
    errand->judged = !courier->settings.write(courier->settings.writer, write_verdict, errand);
    if (errand->judged || !errand->verdict.delivered)
        put_off(errand, errand->verdict.wait_ms);
    else
        errand->back_off = FIRST_WAIT;
}

/* False if the webhook is owed nothing more. */
static bool send_next(struct courier *courier, struct errand *errand)
{
    const struct courier_settings *settings = &courier->settings;
    struct herald_error error;
    store_begin(courier->db);
    parcel_auto parcel = webhook_next_parcel(courier->db, errand->webhook, settings->public_url);
    if (!store_commit(courier->db, &error)) {
        put_off(errand, 0);
        return true;
    }
    if (!parcel.post)
        return false;

    if (!courier->multi) {
        curl_global_init(CURL_GLOBAL_DEFAULT);
        courier->multi = curl_multi_init();
    }
    errand->transfer =
        transfer_start(courier->multi, &parcel, settings->allowed_hosts, errand, &error);
    courier->transfer_count += errand->transfer != NULL;
    if (!errand->transfer) {
        errand->verdict = (struct verdict){parcel.entry};
        snprintf(errand->verdict.error, sizeof errand->verdict.error, "%s", error.detail);
        record(courier, errand);
    }
    return true;
}

static bool is_waiting(const struct courier *courier, const struct errand *errand)
{
    return !errand->transfer && (errand->judged || courier->transfer_count < MAX_TRANSFERS);
}

static void run_errands(struct courier *courier)
{
    for (struct errand **link = &courier->errands; *link && !courier->stopping;) {
        struct errand *errand = *link;
        bool due = is_waiting(courier, errand) && errand->due <= milliseconds_now();
        if (due && errand->judged) {
            record(courier, errand);
        } else if (due && !send_next(courier, errand)) {
            *link = errand->next;
            free(errand);
            continue;
        }
        link = &errand->next;
    }
}

static void move_transfers(struct courier *courier)
{
    if (!courier->multi)
        return;
    int count;
    curl_multi_perform(courier->multi, &count);
    for (CURLMsg *done; (done = curl_multi_info_read(courier->multi, &count));) {
        char *owner;
        curl_easy_getinfo(done->easy_handle, CURLINFO_PRIVATE, &owner);
        struct errand *errand = (void *)owner;
        errand->verdict = transfer_judge(errand->transfer, done->data.result);
        transfer_free(errand->transfer);
        errand->transfer = NULL;
        courier->transfer_count--;
        record(courier, errand);
    }
}

static void put_curl_away(struct courier *courier)
{
    if (!courier->multi)
        return;
    curl_multi_cleanup(courier->multi);
    courier->multi = NULL;
    curl_global_cleanup();
    malloc_trim(0);
}

static int64_t next_due(const struct courier *courier)
{
    int64_t due = courier->woken ? courier->next_look : milliseconds_now() + LONGEST_WAIT;
    for (const struct errand *errand = courier->errands; errand; errand = errand->next)
        if (is_waiting(courier, errand) && errand->due < due)
            due = errand->due;
    return due;
}

/* Or until the bell rings, or libcurl has work. */
static void sleep_until(struct courier *courier, int64_t due)
{
    int64_t left = due - milliseconds_now();
    int timeout = left > 0 ? (int)left : 0;
    if (courier->multi)
        curl_multi_poll(courier->multi, &(struct curl_waitfd){courier->bell, CURL_WAIT_POLLIN}, 1,
                        timeout, NULL);
    else
        poll(&(struct pollfd){courier->bell, POLLIN}, 1, timeout);
    eventfd_t rings;
    eventfd_read(courier->bell, &rings);
}

static void wind_down(struct courier *courier)
{
    for (int64_t end = milliseconds_now() + STOPPING_GRACE;
         courier->transfer_count && milliseconds_now() < end;) {
        sleep_until(courier, end);
        move_transfers(courier);
    }
    while (courier->errands) {
        struct errand *errand = courier->errands;
        courier->errands = errand->next;
        transfer_free(errand->transfer);
        free(errand);
    }
    put_curl_away(courier);
}

static void *deliver_until_stopped(void *argument)
{
    struct courier *courier = argument;
    while (!courier->stopping) {
        look_for_errands(courier);
        run_errands(courier);
        move_transfers(courier);
        if (!courier->errands)
            put_curl_away(courier);
        sleep_until(courier, next_due(courier));
    }
    wind_down(courier);
    return NULL;
}

struct courier *courier_new(const struct courier_settings *settings, struct herald_error *error)
{
    struct store *db = store_open_reader(settings->database_path, error);
    if (!db)
        return NULL;
    struct courier *courier = malloc(sizeof *courier);
    *courier = (struct courier){*settings, db, .bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
                                .woken = true};
    return courier;
}

void courier_start(struct courier *courier)
{
    courier->started = pthread_create(&courier->thread, NULL, deliver_until_stopped, courier) == 0;
}

void courier_wake(struct courier *courier)
{
    if (!atomic_exchange(&courier->woken, true))
        eventfd_write(courier->bell, 1);
}

void courier_stop(struct courier *courier)
{
    if (!courier || !courier->started)
        return;
    courier->stopping = true;
    eventfd_write(courier->bell, 1);
    pthread_join(courier->thread, NULL);
}

void courier_free(struct courier *courier)
{
    if (!courier)
        return;
    store_close(courier->db);
    close(courier->bell);
    free(courier);
}
