/* Taking a request to its handler, on the thread where that belongs. */
#include "api/dispatch.h"

#include "api/admission.h"
#include "api/finish.h"
#include "api/respond.h"
#include "api/route.h"
#include "api/slow.h"
#include "api/write.h"
#include "host/clock.h"
#include "store/budget.h"

#include <string.h>

enum {
    JSON_BODY_LIMIT = 256 << 10,
    SHEET_BODY_LIMIT = 2 << 20,
    LIGHT_UNIT_EXCHANGES = 40,
    LARGE_READ_MEMORY_MILLISECONDS = 100,
};

/* A read that needs more begins again on a worker. */
static const struct store_budget QUICK_READ = {.bytes = 320 << 10, .milliseconds = 12};

/* Most unofficial fights take microseconds, and should not wait behind odds. How long a formula
 * takes is up to whoever wrote it. */
static bool is_long_fight(const json_t *body)
{
    if (json_object_get(json_object_get(body, "situation"), "formula"))
        return true;
    size_t units = json_array_size(json_object_get(body, "attackers")) +
                   json_array_size(json_object_get(body, "defenders"));
    int64_t repeat = herald_integer_at(body, "repeat");
    return repeat > LIGHT_UNIT_EXCHANGES ||
           (int64_t)units * (repeat ? repeat : 1) > LIGHT_UNIT_EXCHANGES;
}

static bool is_slow(const struct call *call)
{
    const struct route *route = call->route;
    return route->lane == SLOW || route->prepare ||
           (route->lane == READING && is_long_fight(call->body));
}

static void wait_until_started(struct api *api)
{
    if (api->http)
        return;
    pthread_mutex_lock(&api->starting);
    pthread_mutex_unlock(&api->starting);
}

/* The last read that proved too large for this thread. Its caller's next ones of the kind are not
 * tried here, or a crowd of them would keep a small read waiting for the sum of their tries. */
static _Thread_local struct {
    const struct route *route;
    char caller[ID_SIZE];
    int64_t until;
} last_large;

static bool is_like_last_large(const struct call *call)
{
    return call->route == last_large.route && milliseconds_now() < last_large.until &&
           strcmp(caller_of(call), last_large.caller) == 0;
}

static void note_large(const struct call *call)
{
    last_large.route = call->route;
    copy_text(last_large.caller, caller_of(call));
    last_large.until = milliseconds_now() + LARGE_READ_MEMORY_MILLISECONDS;
}

/* Gives false with an error; or, if it proves too large for this thread, sets `is_large`. */
static bool read_quickly(struct call *call, bool *is_large)
{
    *is_large = is_like_last_large(call);
    if (*is_large)
        return true;
    store_budget_begin(call->act.db, QUICK_READ);
    bool succeeded = call_locate(call) && call->route->handle(call);
    *is_large = !store_budget_end(call->act.db);
    if (*is_large) {
        note_large(call);
        call_start_over(call);
    }
    return succeeded || *is_large;
}

void dispatch_call(struct call *call, struct store *db)
{
    struct api *api = call->api;
    call->act.db = db;
    store_begin(db);
    bool going = admit(call);
    bool slow = going && is_slow(call);
    bool writes = going && route_writes(call->route);
    bool handed_on = going && call->route->lane == HANDED_ON;
    bool large = false;
    if (going && !slow && !writes && !handed_on)
        going = read_quickly(call, &large);
    going = call_end_snapshot(call) && going;

    /* A read may leave a job for the writer, which its reply then awaits. */
    if (going && handed_on)
        call->route->handle(call);
    else if (going && slow)
        send_to_workers(call, call->route->hashes_password ? api->passwords : api->slow_work);
    else if (going && large)
        send_to_workers(call, api->large_reads);
    else if (going && (writes || call->job.run))
        send_to_writer(call);
    else
        call_finish(call, going);
}

void dispatch(void *context, struct http_exchange *exchange, unsigned thread)
{
    struct api *api = context;
    wait_until_started(api);
    if (strcmp(http_method(exchange), "OPTIONS") == 0)
        respond_to_preflight(exchange);
    else
        dispatch_call(call_new(api, exchange), api->readers[thread]);
}

size_t dispatch_body_limit(void *context, const struct http_exchange *exchange)
{
    (void)context;
    /* Only a request that names another type can be one for a larger limit. */
    const char *type = http_header(exchange, "Content-Type");
    if (!type || strstr(type, "json"))
        return JSON_BODY_LIMIT;
    struct path path;
    char methods[ROUTE_METHODS_SIZE];
    const struct route *route = route_find(exchange, &path, methods);
    return route && route->body_type ? SHEET_BODY_LIMIT : JSON_BODY_LIMIT;
}

void dispatch_refusal(void *context, struct http_exchange *exchange,
                      const struct herald_error *error)
{
    struct call *call = call_new(context, exchange);
    call->error = *error;
    call_finish(call, false);
}
