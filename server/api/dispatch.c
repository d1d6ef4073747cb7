/* Taking a request to its handler, on the thread where that belongs. */
#include "api/dispatch.h"

#include "api/admission.h"
#include "api/finish.h"
#include "api/pool.h"
#include "api/respond.h"
#include "api/route.h"
#include "api/write.h"

#include <string.h>

enum {
    JSON_BODY_LIMIT = 256 << 10,
    SHEET_BODY_LIMIT = 2 << 20,
    LIGHT_UNIT_EXCHANGES = 40,
};

static bool end_snapshot(struct call *call)
{
    struct herald_error failure;
    if (store_commit(call->act.db, &failure))
        return true;
    call_replace_error(call, &failure);
    return false;
}

static void run_on_pool(void *argument, struct store *db)
{
    struct call *call = argument;
    const struct route *route = call->route;
    call_unshelve_body(call);
    call->act.db = db;
    store_begin(db);
    bool succeeded = call_locate(call) && (route->prepare ? route->prepare : route->handle)(call);
    succeeded = end_snapshot(call) && succeeded;
    if (!succeeded || !route->prepare) {
        call_finish(call, succeeded);
        return;
    }
    /* What was prepared may be large, so this thread prepares no more until it is written. */
    struct writer *writer = call->api->writer;
    send_to_writer(call);
    writer_catch_up(writer);
}

static void send_to_pool(struct call *call)
{
    call_shelve_body(call);
    const char *caller = call->api->settings.rate_limit ? caller_of(call) : NULL;
    if (pool_submit(call->api->pool, run_on_pool, call, caller))
        return;
    herald_fail(&call->error, HERALD_BUSY, "",
                "The server has too much slow work waiting. Try again in a moment.");
    call_finish(call, false);
}

/* Most unofficial fights take microseconds, and should not wait behind odds. */
static bool is_long_fight(const json_t *body)
{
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

void dispatch(void *context, struct http_exchange *exchange, unsigned thread)
{
    struct api *api = context;
    wait_until_started(api);
    if (strcmp(http_method(exchange), "OPTIONS") == 0) {
        respond_to_preflight(exchange);
        return;
    }

    struct call *call = call_new(api, exchange);
    struct store *db = call->act.db = api->readers[thread];
    store_begin(db);
    bool going = admit(call);
    bool slow = going && is_slow(call);
    bool writes = going && route_writes(call->route);
    if (going && !slow && !writes)
        going = call_locate(call) && call->route->handle(call);
    going = end_snapshot(call) && going;

    /* A read may leave a job for the writer, which its reply then awaits. */
    if (going && slow)
        send_to_pool(call);
    else if (going && (writes || call->job.run))
        send_to_writer(call);
    else
        call_finish(call, going);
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
