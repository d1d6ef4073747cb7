/* The routes that follow the log by `seq`: the export and the events. */
#include "api/admission.h"
#include "api/follower.h"
#include "api/route.h"
#include "views/log.h"

#include <stdlib.h>
#include <string.h>

static bool check_share(struct call *call)
{
    unsigned most = call->api->settings.max_client_streams;
    return !most || http_claim(call->exchange, caller_of(call), most) ||
           herald_fail(&call->error, HERALD_RATE_LIMITED, "",
                       "You have the %u streams open that one user or address may. Close one.",
                       most);
}

static bool refuse_as_rewritten(struct call *call, int64_t seq)
{
    return herald_fail(&call->error, HERALD_LOG_REWRITTEN, "",
                       "The log no longer holds the entry %lld that you knew, as happens when its "
                       "host restores a backup. It now ends at entry %lld.",
                       (long long)seq, (long long)call->act.campaign->seq);
}

static bool require_known_head(struct call *call)
{
    const char *head = herald_text_at(call->query, "head");
    if (!head[0])
        return true;
    char *colon;
    int64_t seq = strtoll(head, &colon, 10);
    char hash[HERALD_HEX_SIZE];
    log_hash(&call->act, seq, hash);
    return strcmp(hash, colon + 1) == 0 || refuse_as_rewritten(call, seq);
}

static bool follow(struct call *call, int64_t after, enum following manner)
{
    if (!require_known_head(call) || !check_share(call))
        return false;
    struct api *api = call->api;
    call->reply.stream = follower_stream(call, after, manner);
    /* Tells a proxy not to hold events back. */
    http_add_header(call->exchange, "X-Accel-Buffering", "no");

    return api->stream_count <= api->settings.max_streams ||
           herald_fail(&call->error, HERALD_BUSY, "",
                       "The server has its limit of %u streams open. Try again later, or poll the "
                       "log.",
                       api->settings.max_streams);
}

/* Even a redaction moves the head, so that stands for every line. */
static bool export_log(struct call *call)
{
    const struct campaign *campaign = call->act.campaign;
    int64_t after = herald_integer_at(call->query, "after");
    if (after > campaign->seq)
        return refuse_as_rewritten(call, after);
    call->reply.version = campaign->hash;
    return follow(call, after, AS_DOWNLOAD);
}

static bool stream_events(struct call *call)
{
    const char *last_seen = http_header(call->exchange, "Last-Event-ID");
    if (!last_seen)
        return follow(call, herald_integer_at(call->query, "after"), AS_EVENTS);
    if (last_seen[strspn(last_seen, "0123456789")])
        return herald_fail(&call->error, HERALD_INVALID, "",
                           "Last-Event-ID must be the seq of the last entry that was received.");
    return follow(call, strtoll(last_seen, NULL, 10), AS_EVENTS);
}

const struct route STREAM_ROUTES[] = {
    {"GET", CAMPAIGN "/log.jsonl", export_log, "Download the whole log, or what is new",
     .access = ANYONE, .follows_log = true, .query = "download-query",
     .reply_type = "application/jsonl"},
    {"GET", CAMPAIGN "/events", stream_events, "Follow the log as server-sent events",
     .access = ANYONE, .follows_log = true, .query = "events-query",
     .reply_type = "text/event-stream"},
    {0},
};
