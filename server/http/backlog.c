/* The large replies, and pieces of streams, that a loop's clients have yet to take. They share a
 * budget, and past it the client that has kept one waiting longest is cut off. */
#include "http/exchange.h"

#include <stdlib.h>

enum {
    BUDGET_BYTES = 32 * 1024 * 1024,
    /* A reply this small is never cut off, so that large downloads cannot hold up play. Nor is a
     * stream's ordinary piece, of which thousands may be on their way at once. */
    SMALL_BYTES = 64 * 1024,
};

/* Frees the bytes now, as the loop may make many more replies before it sees the socket closed. */
static void cut_off(struct http_exchange *exchange)
{
    http_backlog_leave(exchange);
    free(exchange->content);
    exchange->content = NULL;
    free(exchange->outflow.piece.bytes);
    exchange->outflow.piece = (struct http_piece){.then = HTTP_ABORT};
    shutdown(exchange->connection->slot.socket, SHUT_RDWR);
}

/* What was read can be read again, but the reply to a write tells of something that was done. */
static struct http_exchange *first_to_go(struct http_loop *loop)
{
    for (struct http_exchange *exchange = TAILQ_FIRST(&loop->backlog); exchange;
         exchange = TAILQ_NEXT(exchange, backlog_link))
        if (strcmp(exchange->method, MHD_HTTP_METHOD_GET) == 0)
            return exchange;
    return TAILQ_FIRST(&loop->backlog);
}

bool http_backlog_counts(size_t size)
{
    return size > SMALL_BYTES;
}

void http_backlog_join(struct http_exchange *exchange, size_t size)
{
    if (!http_backlog_counts(size))
        return;
    struct http_loop *loop = exchange->loop;
    while (!TAILQ_EMPTY(&loop->backlog) && loop->backlog_bytes + size > BUDGET_BYTES)
        cut_off(first_to_go(loop));
    exchange->backlog_size = size;
    loop->backlog_bytes += size;
    TAILQ_INSERT_TAIL(&loop->backlog, exchange, backlog_link);
}

void http_backlog_leave(struct http_exchange *exchange)
{
    if (!exchange->backlog_size)
        return;
    TAILQ_REMOVE(&exchange->loop->backlog, exchange, backlog_link);
    exchange->loop->backlog_bytes -= exchange->backlog_size;
    exchange->backlog_size = 0;
}
