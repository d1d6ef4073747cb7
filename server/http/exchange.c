/* The course of one request: its first line, its head, its body, its handler, its end. */
#include "http/exchange.h"

#include "host/clock.h"

#include <herald/memory.h>
#include <stdio.h>
#include <stdlib.h>

/* A client that is still sending may lose the refusal if the connection closes under it. */
enum {
    MAX_DISCARDED_BYTES = 64 * 1024 * 1024
};

/* A request may name its target as a whole URL. */
static const char *without_origin(const char *target)
{
    if (strncasecmp(target, "http://", 7) != 0 && strncasecmp(target, "https://", 8) != 0)
        return target;
    const char *host = strchr(target, ':') + 3;
    return host + strcspn(host, "/?");
}

struct http_exchange *http_exchange_new(const char *target)
{
    size_t size = strlen(target) + 1;
    struct http_exchange *exchange = herald_allocate_zeroed(1, sizeof *exchange + size);
    exchange->began_at = microseconds_now();
    exchange->method[0] = '-';
    memcpy(exchange->path, target, size);
    exchange->query_text = exchange->path;
    strsep(&exchange->query_text, "?");
    STAILQ_INIT(&exchange->headers);
    return exchange;
}

/* This is the one callback that sees the target as it was sent, before %2F and %00 are decoded. */
void *http_exchange_begin(void *context, const char *target, struct MHD_Connection *mhd)
{
    (void)context;
    struct http_connection *connection =
        MHD_get_connection_info(mhd, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    struct http_exchange *exchange = http_exchange_new(without_origin(target ? target : ""));
    exchange->connection = connection;
    exchange->loop = connection->loop;
    http_address_print(&connection->slot.peer, exchange->client);

    /* The first request's time runs from the connection, and a later one's from here. */
    if (connection->reused)
        http_slot_mark_waiting(&connection->slot, exchange->began_at);
    connection->reused = true;
    connection->exchange = exchange;
    return exchange;
}

void http_exchange_refuse(struct http_exchange *exchange, const struct herald_error *error)
{
    const struct http_settings *settings = &exchange->loop->server->settings;
    exchange->stage = HTTP_REFUSED;
    http_body_release(exchange);
    http_reply_expect(exchange);
    settings->refuse(settings->context, exchange, error);
    if (http_reply_came_at_once())
        http_reply_write_last(exchange);
}

static enum MHD_Result take_head(struct http_exchange *exchange, const char *method,
                                 const char *version)
{
    struct herald_error error;
    snprintf(exchange->method, sizeof exchange->method, "%s", method);
    exchange->stage = HTTP_READING_BODY;
    exchange->takes_interim_reply = strcmp(version, MHD_HTTP_VERSION_1_0) != 0;
    if (!http_head_accept(exchange, version, &error))
        http_exchange_refuse(exchange, &error);
    return MHD_YES;
}

static enum MHD_Result take_body(struct http_exchange *exchange, const char *bytes, size_t size)
{
    struct herald_error error;
    if (exchange->stage == HTTP_REFUSED)
        exchange->body.discarded += size;
    else if (!http_body_append(exchange, bytes, size, &error))
        http_exchange_refuse(exchange, &error);
    return exchange->body.discarded <= MAX_DISCARDED_BYTES ? MHD_YES : MHD_NO;
}

static enum MHD_Result dispatch(struct http_exchange *exchange)
{
    struct http_loop *loop = exchange->loop;
    const struct http_settings *settings = &loop->server->settings;
    if (!http_slot_mark_busy(&exchange->connection->slot))
        return MHD_NO;

    exchange->stage = HTTP_HANDLING;
    http_reply_expect(exchange);
    settings->handle(settings->context, exchange, loop->number);
    if (http_reply_came_at_once())
        return http_reply_queue(exchange);
    /* The reply may be in the mail already, but that is not read before this returns. */
    loop->unanswered++;
    MHD_suspend_connection(exchange->connection->mhd);
    return MHD_YES;
}

void http_exchange_resume(struct http_exchange *exchange)
{
    exchange->stage = HTTP_ANSWERED;
    exchange->loop->unanswered--;
    MHD_resume_connection(exchange->connection->mhd);
}

enum MHD_Result http_exchange_advance(void *context, struct MHD_Connection *mhd, const char *path,
                                      const char *method, const char *version, const char *upload,
                                      size_t *upload_size, void **request_context)
{
    (void)context, (void)mhd, (void)path;
    struct http_exchange *exchange = *request_context;
    size_t size = *upload_size;
    *upload_size = 0;
    if (size)
        return take_body(exchange, upload, size);

    switch (exchange->stage) {
    case HTTP_READING_HEAD:
        return take_head(exchange, method, version);
    case HTTP_READING_BODY:
        return dispatch(exchange);
    case HTTP_ANSWERED:
        return http_reply_queue(exchange);
    default:
        return MHD_NO;
    }
}

void http_exchange_end(void *context, struct MHD_Connection *mhd, void **request_context,
                       enum MHD_RequestTerminationCode cause)
{
    (void)context, (void)mhd, (void)cause;
    struct http_exchange *exchange = *request_context;
    if (!exchange)
        return;
    /* libmicrohttpd gives up on a client that has closed its sending half, but it may be reading.
     */
    if (exchange->stage == HTTP_ANSWERED && !exchange->outflow.source.pull)
        http_reply_write_last(exchange);

    int64_t now = microseconds_now();
    http_record(exchange, now);
    if (exchange->claimed)
        http_slot_disclaim(&exchange->loop->server->slots, &exchange->connection->slot);
    http_backlog_leave(exchange);
    http_stream_close(exchange);
    http_body_release(exchange);
    http_reply_release(exchange);
    http_slot_mark_waiting(&exchange->connection->slot, now);
    exchange->connection->exchange = NULL;
    *request_context = NULL;
    free(exchange);
}
