/* Taking a request to its handler, on the thread where that belongs. */
#include "api/dispatch.h"

#include "api/admission.h"
#include "api/pool.h"
#include "api/respond.h"
#include "api/retry.h"
#include "api/route.h"
#include "campaign/attack.h"
#include "campaign/battle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    JSON_BODY_LIMIT = 256 << 10,
    SHEET_BODY_LIMIT = 2 << 20,
};

static struct call *call_new(struct api *api, struct http_exchange *exchange)
{
    struct call *call = calloc(1, sizeof *call);
    call->api = api;
    call->exchange = exchange;
    call->act.error = &call->error;
    return call;
}

static void finish(struct call *call, bool succeeded)
{
    if (succeeded)
        respond(call);
    else
        respond_with_problem(call);
    act_close(&call->act);
    json_decref(call->query);
    json_decref(call->body);
    json_decref(call->prepared);
    json_decref(call->reply.json);
    json_decref(call->reply.faults);
    free(call->reply.text);
    free(call);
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
    if (status == 403 || status == 404) {
        call->error = earlier;
        json_decref(call->reply.faults);
        call->reply.faults = NULL;
    }
}

static bool write_in_batch(struct write_job *job, struct store *db)
{
    struct call *call = (struct call *)job;
    struct act *act = &call->act;
    act->db = db;
    act->scribe = &call->api->directory->scribe;

    bool answered = false;
    if (!locate(call) || !retry_recall(call, &answered))
        return false;
    if (!answered) {
        if (!call->route->handle(call))
            return false;
        if (act->campaign.key && !call->reply.entry[0])
            snprintf(call->reply.entry, ENTRY_MARK_SIZE, "%lld:%s", (long long)act->campaign.seq,
                     act->campaign.hash);
        retry_remember(call);
    }
    return true;
}

static void answer_after_batch(struct write_job *job, const struct herald_error *failure)
{
    struct call *call = (struct call *)job;
    if (failure)
        call->error = *failure;
    else if (job->kept && call->act.campaign.key)
        api_announce(call->api, call->act.campaign.key);
    finish(call, job->kept && !failure);
}

static void send_to_writer(struct call *call)
{
    call->job = (struct write_job){write_in_batch, answer_after_batch};
    writer_submit(call->api->writer, &call->job);
}

static void run_on_pool(void *argument, struct store *db)
{
    struct call *call = argument;
    const struct route *route = call->route;
    call->act.db = db;
    store_begin(db);
    bool succeeded = locate(call) && (route->prepare ? route->prepare : route->handle)(call);
    succeeded = store_commit(db, &call->error) && succeeded;
    if (succeeded && route->prepare)
        send_to_writer(call);
    else
        finish(call, succeeded);
}

static void send_to_pool(struct call *call)
{
    if (pool_submit(call->api->pool, run_on_pool, call))
        return;
    herald_fail(&call->error, HERALD_BUSY, "",
                "The server has too much slow work waiting. Try again in a moment.");
    finish(call, false);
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
    bool slow = going && (call->route->lane == SLOW || call->route->prepare);
    bool writes = going && route_writes(call->route);
    if (!going)
        prefer_earlier_refusal(call);
    else if (!slow && !writes)
        going = locate(call) && call->route->handle(call);
    going = store_commit(db, &call->error) && going;

    if (going && slow)
        send_to_pool(call);
    else if (going && writes)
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
