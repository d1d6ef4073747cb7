/* Replies that are made a piece at a time. One with nothing to say is parked until it is woken. */
#include "host/clock.h"
#include "http/exchange.h"

#include <netinet/tcp.h>
#include <stdlib.h>
#include <sys/epoll.h>

/* Only HTTP/1.0 clients are served through this buffer; chunks use the connection's own. */
enum {
    BLOCK_BYTES = 2048
};

static int64_t next_heartbeat(const struct http_loop *loop, int64_t now)
{
    unsigned seconds = loop->server->settings.heartbeat_seconds;
    return seconds ? now + seconds * ONE_SECOND : INT64_MAX;
}

static void park(struct http_exchange *exchange)
{
    struct http_outflow *outflow = &exchange->outflow;
    if (!outflow->watched) {
        int socket = exchange->connection->slot.socket;
        struct epoll_event event = {.events = EPOLLRDHUP | EPOLLONESHOT, .data.ptr = exchange};
        epoll_ctl(exchange->loop->epoll, EPOLL_CTL_ADD, socket, &event);
        /* Pushes out the headers, which are otherwise held back for a first piece. */
        setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
        outflow->watched = true;
    }
    outflow->parked = true;
    MHD_suspend_connection(exchange->connection->mhd);
}

static void wake(struct http_exchange *exchange)
{
    exchange->outflow.woken = true;
    if (exchange->outflow.parked)
        MHD_resume_connection(exchange->connection->mhd);
    exchange->outflow.parked = false;
}

static bool is_waiting(const struct http_outflow *outflow)
{
    return outflow->piece.then == HTTP_WAIT && !outflow->woken;
}

static void pull(struct http_outflow *outflow, unsigned thread)
{
    outflow->piece = outflow->source.pull(outflow->source.state, thread, outflow->heartbeat_due);
    outflow->piece_sent = 0;
    outflow->woken = false;
    outflow->heartbeat_due = false;
}

static size_t copy_out(struct http_outflow *outflow, char *buffer, size_t room)
{
    size_t left = outflow->piece.size - outflow->piece_sent;
    size_t size = left < room ? left : room;
    memcpy(buffer, outflow->piece.bytes + outflow->piece_sent, size);
    outflow->piece_sent += size;
    if (size == left) {
        free(outflow->piece.bytes);
        outflow->piece.bytes = NULL;
    }
    return size;
}

/* Pulls once at most, and the loop serves its other connections before it calls again. */
static ssize_t read_stream(void *context, uint64_t position, char *buffer, size_t room)
{
    (void)position;
    struct http_exchange *exchange = context;
    struct http_outflow *outflow = &exchange->outflow;
    if (outflow->hung_up)
        return MHD_CONTENT_READER_END_WITH_ERROR;

    bool goes_on = outflow->piece.then == HTTP_MORE || outflow->piece.then == HTTP_WAIT;
    if (!outflow->piece.bytes && goes_on && !is_waiting(outflow)) {
        pull(outflow, exchange->loop->number);
        http_backlog_join(exchange, outflow->piece.size);
    }
    size_t size = outflow->piece.bytes ? copy_out(outflow, buffer, room) : 0;
    if (!outflow->piece.bytes)
        http_backlog_leave(exchange);
    exchange->content_size += size;
    if (size)
        return (ssize_t)size;

    if (outflow->piece.then == HTTP_ABORT)
        return MHD_CONTENT_READER_END_WITH_ERROR;
    if (outflow->piece.then == HTTP_END || (is_waiting(outflow) && exchange->loop->stopping))
        return MHD_CONTENT_READER_END_OF_STREAM;
    if (is_waiting(outflow))
        park(exchange);
    return 0;
}

struct MHD_Response *http_stream_open(struct http_exchange *exchange)
{
    struct http_loop *loop = exchange->loop;
    exchange->outflow.open = true;
    exchange->outflow.heartbeat_at = next_heartbeat(loop, microseconds_now());
    LIST_INSERT_HEAD(&loop->streams, exchange, outflow.link);
    loop->stream_count++;

    struct MHD_Response *response = MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_BYTES,
                                                                      read_stream, exchange, NULL);
    /* Were it chunked, libmicrohttpd would send the closing chunk even for HEAD. */
    if (http_is_head(exchange))
        MHD_set_response_options(response, MHD_RF_HTTP_VERSION_1_0_ONLY, MHD_RO_END);
    return response;
}

void http_stream_close(struct http_exchange *exchange)
{
    struct http_outflow *outflow = &exchange->outflow;
    if (outflow->watched)
        epoll_ctl(exchange->loop->epoll, EPOLL_CTL_DEL, exchange->connection->slot.socket, NULL);
    if (outflow->source.close)
        outflow->source.close(outflow->source.state);
    if (outflow->open) {
        LIST_REMOVE(exchange, outflow.link);
        exchange->loop->stream_count--;
    }
    free(outflow->piece.bytes);
}

void http_stream_hang_up(struct http_exchange *exchange)
{
    exchange->outflow.hung_up = true;
    wake(exchange);
}

void http_streams_wake(struct http_loop *loop, int64_t topic)
{
    for (struct http_exchange *exchange = LIST_FIRST(&loop->streams); exchange;
         exchange = LIST_NEXT(exchange, outflow.link))
        if (exchange->outflow.source.topic == topic)
            wake(exchange);
}

/* Wakes those whose heartbeat is due and, so that they end, all that are parked at a stop. */
void http_streams_tick(struct http_loop *loop, int64_t now)
{
    for (struct http_exchange *exchange = LIST_FIRST(&loop->streams); exchange;
         exchange = LIST_NEXT(exchange, outflow.link)) {
        struct http_outflow *outflow = &exchange->outflow;
        if (now >= outflow->heartbeat_at) {
            outflow->heartbeat_at = next_heartbeat(loop, now);
            outflow->heartbeat_due = true;
        }
        if (outflow->heartbeat_due || (loop->stopping && outflow->parked))
            wake(exchange);
    }
}
