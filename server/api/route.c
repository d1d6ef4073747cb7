/* Finding the row for a request. */
#include "api/route.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

const struct route_group ROUTE_GROUPS[] = {
    {"Spreadsheets", SHEET_ROUTES}, /* before the JSON row for the same path */
    {"Units", UNIT_ROUTES},
    {"Attacks", ATTACK_ROUTES},
    {"Battles", BATTLE_ROUTES},
    {"Orders", ORDER_ROUTES},
    {"Secrets and rolls", SECRET_ROUTES},
    {"Odds", ODDS_ROUTES},
    {"Reports", REPORT_ROUTES},
    {"Campaigns", CAMPAIGN_ROUTES},
    {"Campaigns", RULES_ROUTES},
    {"Members and directors", MEMBER_ROUTES},
    {"Invites", INVITE_ROUTES},
    {"Nations", NATION_ROUTES},
    {"Technologies", TECHNOLOGY_ROUTES},
    {"Turns", TURN_ROUTES},
    {"Turns", ACTION_ROUTES},
    {"Requests", REQUEST_ROUTES},
    {"The log", LOG_ROUTES},
    {"The log", STREAM_ROUTES},
    {"The log", AUDIT_ROUTES},
    {"Webhooks", WEBHOOK_ROUTES},
    {"Discord", DISCORD_ROUTES},
    {"Rule systems", SYSTEM_ROUTES},
    {"Rule systems", RULESET_ROUTES},
    {"Accounts", USER_ROUTES, .manages_accounts = true},
    {"Accounts", SESSION_ROUTES, .manages_accounts = true},
    {"Accounts", INBOX_ROUTES},
    {"The server", SERVER_ROUTES},
    {"The server", OPENAPI_ROUTES},
    {"The console", CONSOLE_ROUTES},
    {0},
};

static bool takes_body(const struct route *route, const struct http_exchange *exchange)
{
    if (!route->body_type)
        return true;
    const char *type = http_header(exchange, "Content-Type");
    return type && strncasecmp(type, route->body_type, strlen(route->body_type)) == 0;
}

static const struct route *find_row(const struct http_exchange *exchange, struct path *path,
                                    const char *method)
{
    for (const struct route_group *group = ROUTE_GROUPS; group->routes; group++)
        for (const struct route *route = group->routes; route->method; route++)
            if (strcmp(route->method, method) == 0 && path_matches(path, route->pattern) &&
                takes_body(route, exchange))
                return route;
    return NULL;
}

static void list_methods(const struct http_exchange *exchange, struct path *path,
                         char methods[ROUTE_METHODS_SIZE])
{
    static const char *const METHODS[] = {"GET", "POST", "PUT", "PATCH", "DELETE", NULL};
    for (const char *const *method = METHODS; *method; method++) {
        size_t length = strlen(methods);
        if (find_row(exchange, path, *method))
            snprintf(methods + length, ROUTE_METHODS_SIZE - length, "%s%s%s", length ? ", " : "",
                     *method, strcmp(*method, "GET") == 0 ? ", HEAD" : "");
    }
}

const struct route *route_find(const struct http_exchange *exchange, struct path *path,
                               char methods[ROUTE_METHODS_SIZE])
{
    methods[0] = '\0';
    if (!path_parse(http_path(exchange), path))
        return NULL;
    const char *method = strcmp(http_method(exchange), "HEAD") == 0 ? "GET" : http_method(exchange);
    const struct route *route = find_row(exchange, path, method);
    if (!route)
        list_methods(exchange, path, methods);
    return route;
}

const char *route_other_type(const struct route *route)
{
    for (const struct route_group *group = ROUTE_GROUPS; group->routes; group++)
        for (const struct route *other = group->routes; other->method; other++)
            if (other->body_type && strcmp(other->method, route->method) == 0 &&
                strcmp(other->pattern, route->pattern) == 0)
                return other->body_type;
    return NULL;
}

bool route_writes(const struct route *route)
{
    return route->lane == BY_METHOD && strcmp(route->method, "GET") != 0;
}

bool route_keeps_replies(const struct route *route)
{
    for (const struct route_group *group = ROUTE_GROUPS; group->routes; group++)
        for (const struct route *row = group->routes; group->manages_accounts && row->method; row++)
            if (row == route)
                return false;
    return route_writes(route);
}
