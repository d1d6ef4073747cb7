/* Tokens, rate limits and the shapes of requests. */
#include "api/admission.h"

#include "accounts/token.h"
#include "api/route.h"
#include "discord/account_link.h"
#include "http/throttle.h"

#include <herald/schema.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool refuse_token(struct call *call)
{
    return herald_fail(
        &call->error, HERALD_UNAUTHENTICATED, "",
        "Your session has ended, or your token is unknown or revoked. Sign in again.");
}

/* Even a sign-in waits for a true clock, as it clears away what seems to have expired. */
static bool check_clock(struct call *call)
{
    return !route_writes(call->route) ||
           clock_guard_believes(&call->api->clock, clock_read(), &call->error);
}

static bool authenticate(struct call *call)
{
    static const char SCHEME[] = "Bearer ";
    if (call->discord_user) {
        account_link_find(call->act.db, call->discord_user, call->user.name);
        return true;
    }
    if (call->route && call->route->authenticate)
        return call->route->authenticate(call);
    const char *header = http_header(call->exchange, "Authorization");
    if (!header || (call->route && call->route->ignores_token))
        return true;
    if (strncasecmp(header, SCHEME, strlen(SCHEME)) != 0)
        return herald_fail(&call->error, HERALD_UNAUTHENTICATED, "",
                           "Send the token as \"Authorization: Bearer TOKEN\".");
    const char *token = header + strlen(SCHEME);
    return token_identify(call->act.db, token + strspn(token, " "), &call->user) ||
           refuse_token(call);
}

/* No name can be taken for an address, as it has neither dots nor colons. */
const char *caller_of(const struct call *call)
{
    return call->user.name[0] ? call->user.name : http_client(call->exchange);
}

unsigned admit_rate(struct api *api, const char *caller, struct herald_error *error)
{
    unsigned seconds = throttle_take(api->requests, caller);
    if (seconds)
        herald_fail(error, HERALD_RATE_LIMITED, "",
                    "That is more than %u requests a minute. Wait %u s.", api->settings.rate_limit,
                    seconds);
    return seconds;
}

static bool check_rate(struct call *call)
{
    if (call->route && call->route->unmetered)
        return true;
    call->reply.retry_seconds = admit_rate(call->api, caller_of(call), &call->error);
    return !call->reply.retry_seconds;
}

static bool refuse_route(struct call *call, const char *methods)
{
    if (!methods[0])
        return herald_fail(&call->error, HERALD_NOT_FOUND, "",
                           "There is no such route. /openapi.json lists them all.");
    http_add_header(call->exchange, "Allow", methods);
    return herald_fail(&call->error, HERALD_WRONG_METHOD, "", "This route takes %s.", methods);
}

static bool check_access(struct call *call)
{
    if (call->route->access != ANYONE && !call->user.name[0])
        return herald_fail(
            &call->error, HERALD_UNAUTHENTICATED, "",
            "Sign in first. A program sends its token as \"Authorization: Bearer TOKEN\".");
    if (call->route->access == ADMIN && !call->user.admin)
        return herald_fail(&call->error, HERALD_FORBIDDEN, "",
                           "Only the server's admin may do that.");
    return true;
}

static bool check_shape(struct call *call, const char *shape, const json_t *value)
{
    const struct herald_schemas *shapes = call->api->shapes;
    if (herald_schemas_check(shapes, shape, value, &call->error))
        return true;
    call->reply.faults = herald_schemas_faults(shapes, shape, value);
    return false;
}

/* A query is all text, so its schema says which parameters stand for numbers and switches. */
static json_t *parameter_value(const json_t *schema, const char *text)
{
    const char *type = herald_text_at(schema, "type");
    json_t *value = NULL;
    if (strcmp(type, "integer") == 0 || strcmp(type, "boolean") == 0)
        value = json_loads(text, JSON_DECODE_ANY, NULL);
    return value ? value : json_string(text);
}

static bool read_query(struct call *call)
{
    const char *shape = call->route->query;
    if (!shape)
        return true;
    const json_t *known = json_object_get(
        json_object_get(herald_schemas_definitions(call->api->shapes), shape), "properties");
    call->query = json_object();
    const char *name;
    const char *text;
    for (size_t index = 0; http_parameter_at(call->exchange, index, &name, &text); index++) {
        if (json_object_get(call->query, name))
            return herald_fail(&call->error, HERALD_INVALID, "",
                               "The query gives \"%s\" twice. Give it once.", name);
        if (text[0])
            json_object_set_new(call->query, name,
                                parameter_value(json_object_get(known, name), text));
    }
    return check_shape(call, shape, call->query);
}

static bool read_body(struct call *call)
{
    if (!call->route->body)
        return true;
    size_t size;
    const char *text = http_body(call->exchange, &size);
    call->body = herald_json_parse(text, size, &call->error);
    const char *other_type = call->body || strchr(text, '{') ? NULL : route_other_type(call->route);
    if (other_type)
        return herald_fail(&call->error, HERALD_UNREADABLE, "",
                           "This is not JSON. If it is %s, say so in a Content-Type header.",
                           other_type);
    return call->body && check_shape(call, call->route->body, call->body);
}

/* Or `?dry_run=true`, on a route that has no dry run, would write for good. */
static bool check_no_stray_query(struct call *call)
{
    const char *name;
    const char *text;
    if (call->route->query || !route_writes(call->route) ||
        !http_parameter_at(call->exchange, 0, &name, &text))
        return true;
    const char *other_type = route_other_type(call->route);
    return herald_fail(&call->error, HERALD_INVALID, "",
                       "This request takes no query%s%s, so nothing was done. Remove \"%s\".",
                       other_type ? " unless its body is " : "", other_type ? other_type : "",
                       name);
}

static bool passes(struct call *call)
{
    char methods[ROUTE_METHODS_SIZE];
    call->route = route_find(call->exchange, &call->path, methods);
    bool authenticated = authenticate(call);
    if (!check_rate(call))
        return false;
    if (!call->route)
        return refuse_route(call, methods);
    return check_clock(call) && authenticated && check_access(call) && read_query(call) &&
           read_body(call) && check_no_stray_query(call);
}

bool admit(struct call *call)
{
    if (passes(call))
        return true;
    bool bad_token = !call->user.name[0] && http_header(call->exchange, "Authorization");
    if (call->route && !bad_token && call->error.code != HERALD_RATE_LIMITED)
        prefer_earlier_refusal(call);
    return false;
}

static bool is_still_known(struct call *call)
{
    if (!call->discord_user)
        return token_stands(call->act.db, &call->user);
    char linked[ID_SIZE];
    return account_link_find(call->act.db, call->discord_user, linked) &&
           strcmp(linked, call->user.name) == 0;
}

bool admit_again(struct call *call)
{
    return clock_guard_allows_write(&call->api->clock, clock_read(), &call->error) &&
           (!call->user.name[0] || is_still_known(call) || refuse_token(call));
}

static bool admit_user(struct call *call, const json_t *name)
{
    return !name || user_exists(call->act.db, json_string_value(name)) ||
           herald_fail(&call->error, HERALD_INVALID, "",
                       "This server has no user \"%s\". Check the name, or send them an invite.",
                       json_string_value(name));
}

bool admit_named_users(struct call *call)
{
    if (!admit_user(call, json_object_get(call->body, "user")))
        return herald_fail_within(&call->error, "/user");
    size_t index;
    json_t *player;
    json_array_foreach (json_object_get(call->body, "players"), index, player)
        if (!admit_user(call, player))
            return herald_fail_within(&call->error, "/players/%zu", index);
    return true;
}
