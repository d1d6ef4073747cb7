/* Replies, CORS and ETags. */
#include "api/respond.h"

#include "api/precondition.h"
#include "api/route.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Any origin may call: there are no cookies, so a page has only the token that it was given. */
static void add_shared_headers(struct http_exchange *exchange)
{
    http_add_header(exchange, "Access-Control-Allow-Origin", "*");
    http_add_header(exchange, "Access-Control-Expose-Headers",
                    "ETag, Herald-Entry, Herald-Parts, Location, Retry-After");
    http_add_header(exchange, "X-Content-Type-Options", "nosniff");
}

void respond_to_preflight(struct http_exchange *exchange)
{
    add_shared_headers(exchange);
    http_add_header(exchange, "Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE");
    http_add_header(
        exchange, "Access-Control-Allow-Headers",
        "Authorization, Content-Type, Idempotency-Key, If-Match, If-None-Match, Last-Event-ID");
    http_add_header(exchange, "Access-Control-Max-Age", "86400");
    http_reply(exchange, 204, NULL, NULL, 0);
}

/* With a closing newline, for whoever reads it in a terminal. */
static char *json_line(const json_t *json, bool sorted, size_t *size)
{
    struct herald_error never; /* a sorted reply is made of entries, which are canonical */
    char *text =
        sorted ? herald_json_canonical(json, size, &never) : herald_json_compact(json, size);
    text[(*size)++] = '\n';
    return text;
}

void respond_render(struct call *call)
{
    struct reply *reply = &call->reply;
    if (!reply->json || reply->text)
        return;
    json_auto_t *json = reply_in_full(reply);
    snprintf(reply->revision.text, REVISION_SIZE, "%s", herald_text_at(reply->json, "revision"));
    reply->text = json_line(json, call->route->sorts_reply, &reply->size);
    /* That one shares values with the writer's campaigns, so only the writer may free it. */
    if (!reply->owes_workings)
        replace_json(&reply->json, NULL);
}

/* Sends the tag of `body`, and gives whether the caller has that body already. */
static bool tag_reply(struct call *call, const char *body, size_t size)
{
    struct etag etag = etag_of(call->reply.revision.text, body, size);
    http_add_header(call->exchange, "ETag", etag.text);
    return caller_holds(call->exchange, &etag);
}

static void respond_with_stream(struct call *call, const char *type)
{
    const struct reply *reply = &call->reply;
    if (reply->version && tag_reply(call, reply->version, strlen(reply->version))) {
        reply->stream.close(reply->stream.state);
        http_reply_unchanged(call->exchange, 0);
        return;
    }
    http_reply_stream(call->exchange, type, reply->stream);
}

void respond(struct call *call)
{
    struct http_exchange *exchange = call->exchange;
    const struct route *route = call->route;
    struct reply *reply = &call->reply;
    bool is_get = strcmp(route->method, "GET") == 0;
    const char *type = reply->type ? reply->type : route->reply_type;
    unsigned status = reply->status ? reply->status : route->status;

    add_shared_headers(exchange);
    http_add_header(exchange, "Cache-Control", is_get ? "private, no-cache" : "no-store");
    if (reply->location[0])
        http_add_header(exchange, "Location", reply->location);
    if (reply->entry[0])
        http_add_header(exchange, "Herald-Entry", reply->entry);
    if (reply->stream.pull) {
        respond_with_stream(call, type);
        return;
    }

    respond_render(call);
    char *body = reply->text;
    reply->text = NULL;
    bool tagged = body && (is_get || reply->revision.text[0]);
    if (tagged && tag_reply(call, body, reply->size) && is_get) {
        free(body);
        http_reply_unchanged(exchange, reply->size);
        return;
    }
    if (body && !type)
        type = "application/json";
    http_reply(exchange, status ? status : 200, type, body, reply->size);
}

void respond_with_problem(struct call *call)
{
    struct http_exchange *exchange = call->exchange;
    const struct reply *reply = &call->reply;
    if (reply->stream.pull)
        reply->stream.close(reply->stream.state);

    json_auto_t *problem = problem_of(&call->error, reply->faults);
    unsigned status = (unsigned)herald_integer_at(problem, "status");
    if (status == 500 || call->error.code == HERALD_STORAGE_FAILED)
        fprintf(stderr, "herald: %s\n", call->error.detail);

    add_shared_headers(exchange);
    http_add_header(exchange, "Cache-Control", "no-store");
    if (status == 401)
        http_add_header(exchange, "WWW-Authenticate", "Bearer");
    if (status == 429 || status == 503) {
        char seconds[16];
        snprintf(seconds, sizeof seconds, "%u", reply->retry_seconds ? reply->retry_seconds : 1);
        http_add_header(exchange, "Retry-After", seconds);
    }
    size_t size;
    char *body = json_line(problem, false, &size);
    http_reply(exchange, status, PROBLEM_TYPE, body, size);
}
