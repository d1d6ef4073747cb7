/* Making the pieces of a download or of a stream of events. */
#include "api/follower.h"

#include "accounts/token.h"
#include "api/large_line.h"
#include "store/budget.h"
#include "views/log.h"

#include <herald/memory.h>
#include <stdlib.h>

enum {
    PIECE_BYTES = 32 << 10,
    LARGE_LINE_BYTES = 256 << 10,
};

struct follower {
    struct api *api;
    struct user user;
    char campaign[ID_SIZE];
    enum following manner;
    int64_t seq; /* the last that was sent whole */
    bool greeted;
    struct large_line *large; /* the next, if it is one */
    size_t large_sent;
};

/* Access is checked again for every piece, so that nothing is sent to a reader who has lost it. */
static bool reopen(const struct follower *follower, struct act *act)
{
    const struct user *user = &follower->user;
    return (!user->name[0] || token_stands(act->db, user)) &&
           act_open(act, follower->campaign, user->name);
}

static void begin_line(const struct follower *follower, struct herald_buffer *out)
{
    if (follower->manner == AS_EVENTS)
        herald_buffer_print(out, "id: %lld\ndata: ", (long long)follower->seq + 1);
}

static void end_line(struct follower *follower, struct herald_buffer *out)
{
    herald_buffer_add_text(out, follower->manner == AS_EVENTS ? "\n\n" : "\n");
    follower->seq++;
}

static void greet(struct follower *follower, const struct campaign *campaign, bool heartbeat,
                  struct herald_buffer *out)
{
    if (heartbeat || !follower->greeted)
        herald_buffer_add_text(out, ": heartbeat\n\n");
    /* Its reader knew entries that are not there now, so what it holds may be false. */
    if (!follower->greeted && follower->seq > campaign->seq)
        herald_buffer_print(out, "event: rewound\ndata: {\"head\":\"%lld:%s\"}\n\n",
                            (long long)campaign->seq, campaign->hash);
    follower->greeted = true;
}

static void write_lines(struct follower *follower, struct act *act, struct herald_buffer *out)
{
    rows_auto lines = log_lines_after(act, follower->seq);
    while (out->size < PIECE_BYTES && rows_next(&lines)) {
        begin_line(follower, out);
        herald_buffer_add_text(out, row_text(&lines, LOG_LINE));
        end_line(follower, out);
    }
}

static enum http_flow write_small_lines(struct follower *follower, struct act *act,
                                        struct herald_buffer *out)
{
    int64_t before = follower->seq;
    store_budget_begin(act->db, (struct store_budget){.bytes = LARGE_LINE_BYTES});
    write_lines(follower, act, out);
    if (!store_budget_end(act->db) && follower->seq == before)
        follower->large = large_line_hold(follower->api->large_lines, act, before + 1);
    if (follower->seq < act->campaign->seq)
        return HTTP_MORE;
    return follower->manner == AS_EVENTS ? HTTP_WAIT : HTTP_END;
}

static enum http_flow write_large_line(struct follower *follower, struct herald_buffer *out)
{
    if (!follower->large_sent)
        begin_line(follower, out);
    enum large_line_progress progress =
        large_line_read(follower->large, &follower->large_sent, PIECE_BYTES, out);
    if (progress == LARGE_LINE_LOADING || progress == LARGE_LINE_LOST) {
        herald_buffer_free(out);
        return progress == LARGE_LINE_LOADING ? HTTP_WAIT : HTTP_ABORT;
    }
    if (progress == LARGE_LINE_ENDED) {
        end_line(follower, out);
        large_line_release(follower->large);
        follower->large = NULL;
        follower->large_sent = 0;
    }
    return HTTP_MORE;
}

static enum http_flow write_piece(struct follower *follower, struct act *act, bool heartbeat,
                                  struct herald_buffer *out)
{
    if (!reopen(follower, act))
        return follower->manner == AS_EVENTS && !follower->large_sent ? HTTP_END : HTTP_ABORT;
    if (follower->large)
        return write_large_line(follower, out);
    if (follower->manner == AS_EVENTS)
        greet(follower, act->campaign, heartbeat, out);
    return write_small_lines(follower, act, out);
}

static struct http_piece pull(void *state, unsigned thread, bool heartbeat)
{
    struct follower *follower = state;
    struct herald_error error;
    act_auto act = {.db = follower->api->readers[thread], .error = &error};
    struct herald_buffer out = {0};

    store_begin(act.db);
    enum http_flow then = write_piece(follower, &act, heartbeat, &out);
    if (!store_commit(act.db, &error))
        then = HTTP_ABORT;
    return (struct http_piece){out.bytes, out.size, then};
}

static void stop_following(void *state)
{
    struct follower *follower = state;
    if (follower->large)
        large_line_release(follower->large);
    follower->api->stream_count--;
    free(follower);
}

struct http_stream follower_stream(const struct call *call, int64_t seq, enum following manner)
{
    struct follower *follower = herald_allocate(sizeof *follower);
    *follower = (struct follower){call->api, call->user, .manner = manner, .seq = seq};
    memcpy(follower->campaign, call->act.campaign->id, ID_SIZE);
    call->api->stream_count++;
    return (struct http_stream){follower, call->act.key, pull, stop_following};
}
