/* The routes that follow the log by `seq`, a short page at a time: the export and the events. */
#include "accounts/token.h"
#include "api/admission.h"
#include "api/route.h"
#include "campaign/log.h"

#include <stdlib.h>
#include <string.h>

enum {
    PIECE_BYTES = 32 << 10
};

struct follower {
    struct api *api;
    struct user user;
    char campaign[ID_SIZE];
    int64_t seq; /* the last that was sent */
    bool live;   /* events, which wait for more; else an export, which ends */
    bool greeted;
};

/* Access is checked again for every piece, so that nothing is sent to a reader who has lost it. */
static bool reopen(const struct follower *follower, struct act *act)
{
    const struct user *user = &follower->user;
    return (!user->name[0] || token_stands(act->db, user)) &&
           act_open(act, follower->campaign, user->name);
}

/* Gives whether there is more. */
static bool write_lines(struct follower *follower, struct act *act, FILE *out)
{
    rows_auto lines = log_lines_after(act, follower->seq);
    while (ftell(out) < PIECE_BYTES && rows_next(&lines)) {
        follower->seq = row_integer(&lines, LOG_SEQ);
        if (follower->live)
            fprintf(out, "id: %lld\ndata: %s\n\n", (long long)follower->seq,
                    row_text(&lines, LOG_LINE));
        else
            fprintf(out, "%s\n", row_text(&lines, LOG_LINE));
    }
    return follower->seq < act->campaign.seq;
}

/* Its reader knew entries that are not there now, so what it holds may be false. */
static void write_rewound(const struct campaign *campaign, FILE *out)
{
    fprintf(out, "event: rewound\ndata: {\"head\":\"%lld:%s\"}\n\n", (long long)campaign->seq,
            campaign->hash);
}

static struct http_piece pull(void *state, unsigned thread, bool heartbeat)
{
    struct follower *follower = state;
    struct herald_error error;
    struct act act = {follower->api->readers[thread], &error};
    struct http_piece piece = {.then = follower->live ? HTTP_END : HTTP_ABORT};
    FILE *out = open_memstream(&piece.bytes, &piece.size);

    store_begin(act.db);
    if (reopen(follower, &act)) {
        if (follower->live && (heartbeat || !follower->greeted))
            fputs(": heartbeat\n\n", out);
        if (!follower->greeted && follower->seq > act.campaign.seq)
            write_rewound(&act.campaign, out);
        follower->greeted = true;
        enum http_flow at_head = follower->live ? HTTP_WAIT : HTTP_END;
        piece.then = write_lines(follower, &act, out) ? HTTP_MORE : at_head;
    }
    if (!store_commit(act.db, &error))
        piece.then = HTTP_ABORT;
    fclose(out);
    return piece;
}

static void stop_following(void *state)
{
    struct follower *follower = state;
    follower->api->stream_count--;
    free(follower);
}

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
                       (long long)seq, (long long)call->act.campaign.seq);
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

static bool follow(struct call *call, int64_t after, bool live)
{
    if (!require_known_head(call) || !check_share(call))
        return false;
    struct api *api = call->api;
    struct follower *follower = malloc(sizeof *follower);
    *follower = (struct follower){api, call->user, .seq = after, .live = live};
    memcpy(follower->campaign, call->act.campaign.id, ID_SIZE);
    call->reply.stream =
        (struct http_stream){follower, call->act.campaign.key, pull, stop_following};
    /* Tells a proxy not to hold events back. */
    http_add_header(call->exchange, "X-Accel-Buffering", "no");

    return ++api->stream_count <= api->settings.max_streams ||
           herald_fail(&call->error, HERALD_BUSY, "",
                       "The server has its limit of %u streams open. Try again later, or poll the "
                       "log.",
                       api->settings.max_streams);
}

/* Even a redaction moves the head, so that stands for every line. */
static bool export_log(struct call *call)
{
    const struct campaign *campaign = &call->act.campaign;
    int64_t after = herald_integer_at(call->query, "after");
    if (after > campaign->seq)
        return refuse_as_rewritten(call, after);
    call->reply.version = campaign->hash;
    return follow(call, after, false);
}

static bool stream_events(struct call *call)
{
    const char *last_seen = http_header(call->exchange, "Last-Event-ID");
    if (!last_seen)
        return follow(call, herald_integer_at(call->query, "after"), true);
    if (last_seen[strspn(last_seen, "0123456789")])
        return herald_fail(&call->error, HERALD_INVALID, "",
                           "Last-Event-ID must be the seq of the last entry that was received.");
    return follow(call, strtoll(last_seen, NULL, 10), true);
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
