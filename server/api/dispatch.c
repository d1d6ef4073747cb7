/* Taking a request to its handler, on the thread where that belongs. */
#include "api/dispatch.h"

#include "api/admission.h"
#include "api/pool.h"
#include "api/respond.h"
#include "api/retry.h"
#include "api/route.h"
#include "campaign/attack.h"
#include "campaign/battle.h"
#include "http/throttle.h"
#include "ledger/quota.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    JSON_BODY_LIMIT = 256 << 10,
    SHEET_BODY_LIMIT = 2 << 20,
    LIGHT_BODY_BYTES = 2 << 10,
    LIGHT_UNIT_EXCHANGES = 40,
    /* Each so much of a body or a reply counts as one more request against the rate limit. */
    HEAVY_BODY_BYTES = 32 << 10,
    HEAVY_REPLY_BYTES = 256 << 10,
};

static struct call *call_new(struct api *api, struct http_exchange *exchange)
{
    struct call *call = calloc(1, sizeof *call);
    call->api = api;
    call->exchange = exchange;
    call->act.error = &call->error;
    return call;
}

/* Gives the call's weight: how many more requests it has counted as. */
static unsigned answer(struct call *call, bool succeeded)
{
    /* The exchange, with its address and its body, is gone once it is answered. */
    char caller[ID_SIZE] = "";
    memccpy(caller, caller_of(call), '\0', sizeof caller - 1);
    size_t body_size;
    http_body(call->exchange, &body_size);
    bool metered = call->route && !call->route->unmetered &&
                   (succeeded || call->error.code != HERALD_RATE_LIMITED);
    if (succeeded)
        respond(call);
    else
        respond_with_problem(call);

    size_t weight =
        metered ? body_size / HEAVY_BODY_BYTES + call->reply.size / HEAVY_REPLY_BYTES : 0;
    if (weight)
        throttle_charge(call->api->requests, caller, (unsigned)weight);
    return (unsigned)weight;
}

static void finish(struct call *call, bool succeeded)
{
    unsigned weight = answer(call, succeeded);
    act_close(&call->act);
    json_decref(call->query);
    json_decref(call->body);
    json_decref(call->prepared);
    json_decref(call->reply.json);
    json_decref(call->reply.faults);
    free(call->reply.text);
    free(call);
    /* Or each thread would keep for ever the most memory that it has ever needed. */
    if (weight > 1)
        malloc_trim(0);
}

/* Parsed, a body can take seventy times its size, so a large one waits in a queue as text alone. */
static void shelve_body(struct call *call)
{
    size_t size;
    http_body(call->exchange, &size);
    if (size <= LIGHT_BODY_BYTES)
        return;
    json_decref(call->body);
    call->body = NULL;
}

static void unshelve_body(struct call *call)
{
    size_t size;
    const char *text = http_body(call->exchange, &size);
    if (call->route->body && !call->body)
        call->body = herald_json_parse(text, size, &call->error);
}

static void replace_error(struct call *call, const struct herald_error *error)
{
    call->error = *error;
    json_decref(call->reply.faults);
    call->reply.faults = NULL;
}

/* Takes in hand what the path names. */
static bool locate(struct call *call)
{
    struct act *act = &call->act;
    const char *campaign = segment(call, "campaign");
    if (!campaign) {
        act_become(act, call->user.name);
        return true;
    }
    return act_open(act, campaign, call->user.name) &&
           (!segment(call, "battle") || battle_load(act, numbered_segment(call, "battle"))) &&
           (!segment(call, "attack") || attack_load(act, numbered_segment(call, "attack")));
}

/* That a thing is not there, or not the caller's to do, is said before what is wrong with their
 * request; and so a private campaign answers an outsider just as a missing one does. */
static void prefer_earlier_refusal(struct call *call)
{
    bool bad_token = !call->user.name[0] && http_header(call->exchange, "Authorization");
    if (!call->route || bad_token || call->error.code == HERALD_RATE_LIMITED)
        return;

    struct herald_error earlier = {HERALD_OK};
    call->act.error = &earlier;
    const struct entry_type *type = call->route->records;
    if (locate(call) && call->user.name[0] && type && type->may)
        type->may(&call->act);
    call->act.error = &call->error;

    unsigned status = problem_status(earlier.code);
    if (status == 403 || status == 404)
        replace_error(call, &earlier);
}

static bool write_once(struct call *call)
{
    struct act *act = &call->act;
    bool answered = false;
    if (!admit_again(call) || !locate(call) || !retry_recall(call, &answered))
        return false;
    if (answered)
        return true;
    if (!call->route->handle(call))
        return false;
    if (act->campaign.key && http_header(call->exchange, "Idempotency-Key") &&
        !quota_allows_kept_reply(act, call->api->settings.max_kept_mib))
        return false;

    if (act->campaign.key && !call->reply.entry[0])
        snprintf(call->reply.entry, ENTRY_MARK_SIZE, "%lld:%s", (long long)act->campaign.seq,
                 act->campaign.hash);
    retry_remember(call);
    return true;
}

static bool write_in_batch(struct write_job *job, struct store *db)
{
    struct call *call = (struct call *)job;
    const struct settings *settings = &call->api->settings;
    struct quotas quotas = {settings->max_campaigns, settings->max_entries, settings->max_log_mib};
    struct meter meter = meter_for(&call->api->directory->scribe, quotas);
    unshelve_body(call);

    call->act.db = db;
    call->act.scribe = &meter.scribe;
    bool written = write_once(call);
    call->act.scribe = NULL;
    job->public_entries = herald_flag_at(call->query, "dry_run") ? 0 : meter.public_entries;
    if (meter.refusal.code == HERALD_OK)
        return written;

    /* A handler that makes many entries may have taken it for a fault in one of them. */
    replace_error(call, &meter.refusal);
    return false;
}

static void answer_write(void *argument)
{
    struct call *call = argument;
    finish(call, call->job.kept);
}

static void answer_after_batch(struct write_job *job, const struct herald_error *failure)
{
    struct call *call = (struct call *)job;
    if (failure)
        replace_error(call, failure);
    else if (job->kept && call->act.campaign.key)
        api_announce(call->api, call->act.campaign.key);
    job->kept = job->kept && !failure;
    http_hand_back(call->exchange, answer_write, call);
}

static void send_to_writer(struct call *call)
{
    if (!call->job.run)
        call->job.run = write_in_batch;
    call->job.done = answer_after_batch;
    shelve_body(call);
    writer_submit(call->api->writer, &call->job);
}

static bool end_snapshot(struct call *call)
{
    struct herald_error failure;
    if (store_commit(call->act.db, &failure))
        return true;
    replace_error(call, &failure);
    return false;
}

static void run_on_pool(void *argument, struct store *db)
{
    struct call *call = argument;
    const struct route *route = call->route;
    unshelve_body(call);
    call->act.db = db;
    store_begin(db);
    bool succeeded = locate(call) && (route->prepare ? route->prepare : route->handle)(call);
    succeeded = end_snapshot(call) && succeeded;
    if (!succeeded || !route->prepare) {
        finish(call, succeeded);
        return;
    }
    /* What was prepared may be large, so this thread prepares no more until it is written. */
    struct writer *writer = call->api->writer;
    send_to_writer(call);
    writer_catch_up(writer);
}

static void send_to_pool(struct call *call)
{
    shelve_body(call);
    const char *caller = call->api->settings.rate_limit ? caller_of(call) : NULL;
    if (pool_submit(call->api->pool, run_on_pool, call, caller))
        return;
    herald_fail(&call->error, HERALD_BUSY, "",
                "The server has too much slow work waiting. Try again in a moment.");
    finish(call, false);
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
    if (!going)
        prefer_earlier_refusal(call);
    else if (!slow && !writes)
        going = locate(call) && call->route->handle(call);
    going = end_snapshot(call) && going;

    if (going && slow)
        send_to_pool(call);
    else if (going &&
             (writes || call->job.run)) /* a read may leave a job, which its reply awaits */
        send_to_writer(call);
    else
        finish(call, going);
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
    finish(call, false);
}
