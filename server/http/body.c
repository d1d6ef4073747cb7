/* A request's body, gathered under its own limit and under one on all bodies together. */
#include "http/exchange.h"

#include <herald/memory.h>
#include <stdlib.h>

enum {
    MAX_BYTES_IN_ALL = 32 * 1024 * 1024,
    /* A body this small is always taken, so that large uploads cannot hold up play. */
    SMALL_BYTES = 8 * 1024,
};

bool http_body_allow(const struct http_exchange *exchange, uint64_t size,
                     struct herald_error *error)
{
    return size <= exchange->body.limit ||
           herald_fail(error, HERALD_TOO_LARGE, "",
                       "The body is larger than the %zu bytes that this request may have. Send "
                       "less at a time.",
                       exchange->body.limit);
}

/* Memory follows what has arrived, so declaring a length reserves nothing. */
static bool grow(struct http_exchange *exchange, size_t needed, struct herald_error *error)
{
    struct http_request_body *body = &exchange->body;
    size_t capacity = body->capacity * 2 < body->limit ? body->capacity * 2 : body->limit;
    if (capacity < needed)
        capacity = needed;

    size_t added = capacity - body->capacity;
    body->capacity = capacity;
    size_t in_all = atomic_fetch_add(&exchange->loop->server->body_bytes, added) + added;
    if (in_all > MAX_BYTES_IN_ALL && needed > SMALL_BYTES)
        return herald_fail(error, HERALD_BUSY, "",
                           "The server is receiving too many large requests. Send this one again "
                           "in a moment.");
    char *bytes = herald_reallocate(body->bytes, capacity + 1, 1);
    body->bytes = bytes;
    return true;
}

bool http_body_append(struct http_exchange *exchange, const char *bytes, size_t size,
                      struct herald_error *error)
{
    struct http_request_body *body = &exchange->body;
    size_t needed = body->size + size;
    if (!http_body_allow(exchange, needed, error) ||
        (needed > body->capacity && !grow(exchange, needed, error)))
        return false;
    memcpy(body->bytes + body->size, bytes, size);
    body->size = needed;
    body->bytes[needed] = '\0';
    return true;
}

void http_body_release(struct http_exchange *exchange)
{
    struct http_request_body *body = &exchange->body;
    if (!body->capacity)
        return;
    exchange->loop->server->body_bytes -= body->capacity;
    free(body->bytes);
    *body = (struct http_request_body){0};
}

const char *http_body(const struct http_exchange *exchange, size_t *size)
{
    if (size)
        *size = exchange->body.size;
    return exchange->body.bytes ? exchange->body.bytes : "";
}
