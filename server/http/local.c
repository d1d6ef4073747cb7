/* An exchange with no connection, whose sender waits on a semaphore. */
#include "http/local.h"

#include "host/clock.h"
#include "http/exchange.h"

#include <herald/memory.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>

struct http_local {
    const struct http_local_request *request;
    sem_t answered;
};

const char *http_local_header(const struct http_exchange *exchange, const char *name)
{
    for (const struct http_field *field = exchange->local->request->headers; field->name; field++)
        if (strcasecmp(field->name, name) == 0)
            return field->value;
    return NULL;
}

bool http_local_is_awaited(const struct http_exchange *exchange)
{
    int64_t waited = microseconds_now() - exchange->began_at;
    return waited < exchange->local->request->awaited_milliseconds * ONE_MILLISECOND;
}

void http_local_deliver(struct http_exchange *exchange)
{
    sem_post(&exchange->local->answered);
}

static struct http_exchange *exchange_for(struct http_local *local)
{
    const struct http_local_request *request = local->request;
    struct http_exchange *exchange = http_exchange_new(request->target);
    exchange->local = local;
    exchange->body.bytes = herald_copy_text(request->body);
    exchange->body.size = strlen(request->body);
    snprintf(exchange->method, sizeof exchange->method, "%s", request->method);
    snprintf(exchange->subscriber, sizeof exchange->subscriber, "%s", request->client);
    return exchange;
}

struct http_local_reply http_local_send(const struct http_local_request *request,
                                        void (*handle)(void *context, struct http_exchange *),
                                        void *context)
{
    struct http_local local = {request};
    sem_init(&local.answered, 0, 0);
    struct http_exchange *exchange = exchange_for(&local);
    struct herald_error unreadable;
    if (http_query_parse(exchange->query_text, &exchange->query, &unreadable))
        handle(context, exchange);
    else
        http_reply(exchange, MHD_HTTP_BAD_REQUEST, NULL, NULL, 0);
    while (sem_wait(&local.answered) != 0)
        continue;
    sem_destroy(&local.answered);

    struct http_local_reply reply = {exchange->status, exchange->content, exchange->content_size};
    if (exchange->outflow.source.pull)
        exchange->outflow.source.close(exchange->outflow.source.state);
    http_drop_headers(exchange);
    free(exchange->body.bytes);
    free(exchange);
    return reply;
}
