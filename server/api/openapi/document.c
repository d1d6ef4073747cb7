/* An operation for each row of the route table. */
#include "api/openapi/document.h"

#include "api/openapi/request.h"
#include "api/openapi/responses.h"

#include <ctype.h>
#include <herald/buffer.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The titles of the route groups, in the order in which a newcomer needs them. */
static const struct {
    const char *name;
    const char *description;
} TAGS[] = {
    {"Accounts", "Users, their tokens, and what waits for them."},
    {"Rule systems", "What each system offers, with the schemas from which to draw its forms."},
    {"Campaigns", "A campaign is one war under one rule system and its house rules."},
    {"Members and directors", "Who holds which role in a campaign."},
    {"Invites", "Links that bring people into a campaign."},
    {"Nations", "Who fights, and at what rating."},
    {"Technologies", "What nations research and sell."},
    {"Units", "The armies, and the directors' reviews of them."},
    {"Spreadsheets", "A whole order of battle as CSV."},
    {"Battles", "Players request a battle, and a neutral Battle Director takes it."},
    {"Attacks", "Players file attacks; the battle's director alone approves and rolls them."},
    {"Odds", "How a fight may turn out. Nothing is stored."},
    {"Reports", "Results as text to paste into a forum or a chat."},
    {"The log", "The signed record of every change: to read, follow, download and audit."},
    {"Webhooks", "Results posted to Discord."},
    {"The server", "Its health, its key and this document."},
};

static json_t *tags(void)
{
    json_t *list = json_array();
    for (size_t index = 0; index < sizeof TAGS / sizeof *TAGS; index++)
        json_array_append_new(list, json_pack("{s:s, s:s}", "name", TAGS[index].name, "description",
                                              TAGS[index].description));
    return list;
}

static void write_capitalised(struct herald_buffer *out, const char *words, size_t length)
{
    for (size_t index = 0; index < length; index++) {
        unsigned char letter = (unsigned char)words[index];
        bool begins_word = !index || !isalnum((unsigned char)words[index - 1]);
        if (isalnum(letter))
            herald_buffer_print(out, "%c", begins_word ? toupper(letter) : letter);
    }
}

/* One member of a collection is named by its singular: "technologies/{id}" is Technology. */
static void write_segment(struct herald_buffer *out, const char *segment)
{
    size_t length = strcspn(segment, "/");
    const char *end = segment + length;
    bool picks_member = strncmp(end, "/{", 2) == 0;
    if (picks_member && strncmp(end - 3, "ies", 3) == 0) {
        write_capitalised(out, segment, length - 3);
        herald_buffer_add_text(out, "y");
    } else if (picks_member && end[-1] == 's') {
        write_capitalised(out, segment, length - 1);
    } else {
        write_capitalised(out, segment, length);
        herald_buffer_add_text(out, picks_member ? "Item" : "");
    }
}

/* Made of the method and the path alone, so that it lasts as long as they do. */
static json_t *operation_id(const char *method, const char *pattern)
{
    herald_buffer_auto id = {0};
    herald_buffer_add_text(&id, method);
    for (const char *slash = pattern; slash; slash = strchr(slash + 1, '/'))
        if (slash[1] != '{' && strncmp(slash, "/v1/", 4) != 0)
            write_segment(&id, slash + 1);
    return json_string(herald_buffer_text(&id));
}

static json_t *description_of(const struct components *components, const struct route *route)
{
    if (route->access == ADMIN)
        return json_string("For the server's admin.");
    if (route->access == OWNER)
        return json_string("For the campaign's owners.");
    if (!route->body || strcmp(route->body, "empty-request") == 0)
        return NULL;
    return json_copy(
        json_object_get(json_object_get(components->shapes, route->body), "description"));
}

/* Where no token is needed one may still be sent, to see what is private and one's own verbs. */
static json_t *security_of(const struct route *route)
{
    if (route->ignores_token)
        return json_array();
    return route->access == ANYONE ? json_pack("[{}, {s:[]}]", "token")
                                   : json_pack("[{s:[]}]", "token");
}

static json_t *operation_of(struct components *components, const char *tag, const char *method,
                            const struct route *route)
{
    json_t *parameters = openapi_parameters(components, route);
    json_t *body = openapi_request_body(components, route);
    json_t *responses = openapi_responses(components, route);
    return json_pack("{s:o, s:[s], s:s, s:o*, s:o, s:o, s:o*, s:o}", "operationId",
                     operation_id(method, route->pattern), "tags", tag, "summary", route->summary,
                     "description", description_of(components, route), "security",
                     security_of(route), "parameters", parameters, "requestBody", body, "responses",
                     responses);
}

/* OpenAPI has one operation for a method and a path, whatever types of body it takes. */
static void merge(json_t *operation, const json_t *other, const struct route *route)
{
    json_object_set_new(operation, "description",
                        json_sprintf("%s With a %s body, to which alone the query applies: %s.",
                                     herald_text_at(operation, "description"), route->body_type,
                                     route->summary));
    json_array_extend(json_object_get(operation, "tags"), json_object_get(other, "tags"));
    json_object_update_recursive(json_object_get(operation, "requestBody"),
                                 json_object_get(other, "requestBody"));
    json_object_update_missing(json_object_get(operation, "responses"),
                               json_object_get(other, "responses"));
    size_t index;
    json_t *parameter;
    json_array_foreach (json_object_get(other, "parameters"), index, parameter)
        if (strcmp(herald_text_at(parameter, "in"), "query") == 0)
            json_array_append(json_object_get(operation, "parameters"), parameter);
}

static void add_route(struct components *components, json_t *paths, const char *tag,
                      const struct route *route)
{
    char method[16] = "";
    for (size_t index = 0; route->method[index]; index++)
        method[index] = (char)tolower((unsigned char)route->method[index]);

    json_object_update_missing_new(paths, json_pack("{s:{}}", route->pattern));
    json_t *path = json_object_get(paths, route->pattern);
    json_auto_t *operation = operation_of(components, tag, method, route);
    if (json_object_get(path, method))
        merge(json_object_get(path, method), operation, route);
    else
        json_object_set(path, method, operation);
}

static void add_routes(struct components *components, json_t *paths, bool with_body_type)
{
    for (const struct route_group *group = ROUTE_GROUPS; group->routes; group++)
        for (const struct route *route = group->routes; route->method; route++)
            if (group->routes != CONSOLE_ROUTES && (route->body_type != NULL) == with_body_type)
                add_route(components, paths, group->title, route);
}

json_t *openapi_document(const json_t *shapes)
{
    struct components components = {
        shapes, json_pack("{s:{s:{s:s, s:s, s:s}}, s:{}, s:{}, s:{}, s:{}}", "securitySchemes",
                          "token", "type", "http", "scheme", "bearer", "description",
                          "From signing in, or a named token for a bot.", "parameters", "headers",
                          "responses", "schemas")};
    json_t *paths = json_object();
    add_routes(&components, paths, false);
    add_routes(&components, paths, true);

    json_t *info =
        json_pack("{s:s, s:s, s:s}", "title", "Herald", "version", HERALD_VERSION, "description",
                  "A game-master server for forum roleplay, with a signed log. A later "
                  "version may add fields, codes and entry types, but removes none.");
    return json_pack("{s:s, s:o, s:[{s:s}], s:o, s:o, s:o}", "openapi", "3.1.0", "info", info,
                     "servers", "url", "/", "tags", tags(), "paths", paths, "components",
                     components.sections);
}
