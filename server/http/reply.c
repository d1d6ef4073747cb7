/* A reply: put together on any thread, and sent by the request's own loop. */
#include "http/exchange.h"

#include <ctype.h>
#include <herald/buffer.h>
#include <herald/memory.h>
#include <stdlib.h>

enum {
    BLOCK_BYTES = 32 * 1024
};

/* The request whose handler this thread is running, until it is answered from here. */
static _Thread_local struct http_exchange *expected;

void http_reply_expect(struct http_exchange *exchange)
{
    expected = exchange;
}

bool http_reply_came_at_once(void)
{
    bool came = !expected;
    expected = NULL;
    return came;
}

static void deliver(struct http_exchange *exchange, unsigned status, const char *content_type)
{
    exchange->status = status;
    if (content_type)
        http_add_header(exchange, MHD_HTTP_HEADER_CONTENT_TYPE, content_type);
    if (exchange->local)
        http_local_deliver(exchange);
    else if (exchange == expected)
        expected = NULL;
    else
        http_post_reply(exchange->loop, exchange);
}

/* Gives the place after the copy's NUL. */
static char *copy_as_one_line(char *out, const char *text)
{
    for (; *text; text++)
        *out++ = (char)(iscntrl((unsigned char)*text) ? ' ' : *text);
    *out = '\0';
    return out + 1;
}

void http_add_header(struct http_exchange *exchange, const char *name, const char *value)
{
    struct http_reply_header *header =
        herald_allocate(sizeof *header + strlen(name) + strlen(value) + 2);
    char *after_name = copy_as_one_line(header->name, name);
    copy_as_one_line(after_name, value);
    header->value = after_name;
    STAILQ_INSERT_TAIL(&exchange->headers, header, link);
}

void http_reply(struct http_exchange *exchange, unsigned status, const char *content_type,
                char *body, size_t size)
{
    exchange->content = body;
    exchange->content_size = body ? size : 0;
    deliver(exchange, status, content_type);
}

void http_reply_unchanged(struct http_exchange *exchange, size_t size)
{
    exchange->unchanged_size = size ? size : MHD_SIZE_UNKNOWN;
    deliver(exchange, MHD_HTTP_NOT_MODIFIED, NULL);
}

void http_reply_stream(struct http_exchange *exchange, const char *content_type,
                       struct http_stream stream)
{
    exchange->outflow.source = stream;
    deliver(exchange, MHD_HTTP_OK, content_type);
}

static ssize_t read_content(void *context, uint64_t position, char *buffer, size_t room)
{
    const struct http_exchange *exchange = context;
    if (!exchange->content)
        return MHD_CONTENT_READER_END_WITH_ERROR;
    size_t left = exchange->content_size - position;
    size_t size = left < room ? left : room;
    memcpy(buffer, exchange->content + position, size);
    return (ssize_t)size;
}

/* libmicrohttpd always gives a length, and a 304 may give only that of the body it stands for.
 * Where that is unknown, closing the connection is the one way to give none. */
static struct MHD_Response *unchanged_response(struct http_exchange *exchange)
{
    struct MHD_Response *response = MHD_create_response_from_callback(exchange->unchanged_size, 1,
                                                                      read_content, exchange, NULL);
    if (exchange->unchanged_size == MHD_SIZE_UNKNOWN)
        MHD_set_response_options(response, MHD_RF_HTTP_VERSION_1_0_ONLY, MHD_RO_END);
    return response;
}

/* libmicrohttpd is not lent a large body, so that the backlog may free it at any time. */
static struct MHD_Response *whole_response(struct http_exchange *exchange)
{
    if (exchange->status == MHD_HTTP_NOT_MODIFIED)
        return unchanged_response(exchange);
    size_t size = exchange->content_size;
    if (!http_backlog_counts(size))
        return MHD_create_response_from_buffer(size, exchange->content, MHD_RESPMEM_PERSISTENT);
    http_backlog_join(exchange, size);
    return MHD_create_response_from_callback(size, BLOCK_BYTES, read_content, exchange, NULL);
}

enum MHD_Result http_reply_queue(struct http_exchange *exchange)
{
    exchange->stage = HTTP_SENDING;
    http_body_release(exchange);
    struct MHD_Response *response =
        exchange->outflow.source.pull ? http_stream_open(exchange) : whole_response(exchange);
    for (const struct http_reply_header *header = STAILQ_FIRST(&exchange->headers); header;
         header = STAILQ_NEXT(header, link))
        MHD_add_response_header(response, header->name, header->value);
    if (exchange->loop->stopping)
        MHD_add_response_header(response, MHD_HTTP_HEADER_CONNECTION, "close");

    enum MHD_Result queued =
        MHD_queue_response(exchange->connection->mhd, exchange->status, response);
    MHD_destroy_response(response);
    return queued;
}

/* Writes straight to the socket, as the connection's last word. libmicrohttpd cannot answer a
 * request that is still arriving, unless it also stops reading, which may destroy the answer. */
void http_reply_write_last(struct http_exchange *exchange)
{
    herald_buffer_auto out = {0};
    herald_buffer_print(&out, "HTTP/1.1 %u %s\r\nConnection: close\r\n", exchange->status,
                        MHD_get_reason_phrase_for(exchange->status));
    if (exchange->status != MHD_HTTP_NOT_MODIFIED && exchange->status != MHD_HTTP_NO_CONTENT)
        herald_buffer_print(&out, "Content-Length: %zu\r\n", exchange->content_size);
    for (const struct http_reply_header *header = STAILQ_FIRST(&exchange->headers); header;
         header = STAILQ_NEXT(header, link))
        herald_buffer_print(&out, "%s: %s\r\n", header->name, header->value);
    herald_buffer_add_text(&out, "\r\n");
    if (exchange->content && !http_is_head(exchange))
        herald_buffer_add(&out, exchange->content, exchange->content_size);

    send(exchange->connection->slot.socket, out.bytes, out.size, MSG_NOSIGNAL);
    shutdown(exchange->connection->slot.socket, SHUT_WR);
}

void http_drop_headers(struct http_exchange *exchange)
{
    while (!STAILQ_EMPTY(&exchange->headers)) {
        struct http_reply_header *header = STAILQ_FIRST(&exchange->headers);
        STAILQ_REMOVE_HEAD(&exchange->headers, link);
        free(header);
    }
}

void http_reply_release(struct http_exchange *exchange)
{
    http_drop_headers(exchange);
    free(exchange->content);
}
