/* The success and the refusals of an operation. */
#include "api/openapi/responses.h"

#include "api/problem.h"

#include <stdio.h>
#include <string.h>

static bool is_get(const struct route *route)
{
    return strcmp(route->method, "GET") == 0;
}

bool openapi_is_event_stream(const struct route *route)
{
    return route->reply_type && strcmp(route->reply_type, "text/event-stream") == 0;
}

bool openapi_is_tagged(const struct route *route)
{
    return is_get(route) && !openapi_is_event_stream(route);
}

static void add_header(struct components *components, json_t *response, const char *name,
                       const char *description)
{
    json_t *header =
        json_pack("{s:s, s:{s:s}}", "description", description, "schema", "type", "string");
    json_object_update_missing_new(response, json_pack("{s:{}}", "headers"));
    json_object_set_new(json_object_get(response, "headers"), name,
                        component_share(components, "headers", name, header));
}

static void add_etag(struct components *components, json_t *response)
{
    add_header(components, response, "ETag",
               "Send it back as If-None-Match, to get 304 if nothing has changed; or as If-Match, "
               "to write only if the thing itself has not.");
}

static json_t *content_of(struct components *components, const struct route *route)
{
    json_t *schema = NULL;
    if (route->list_of)
        schema = component_page(components, route->list_of);
    else if (route->reply)
        schema = component_schema(components, route->reply);
    else if (route->reply_type)
        schema = json_pack("{s:s}", "type", "string");
    else
        return NULL;
    /* A media type is named without its charset. */
    const char *type = route->reply_type ? route->reply_type : "application/json";
    return json_pack("{s%:{s:o}}", type, strcspn(type, ";"), "schema", schema);
}

static const char *description_of(const struct components *components, const struct route *route)
{
    if (route->list_of)
        return "A page of the list.";
    if (route->reply)
        return herald_text_at(json_object_get(components->shapes, route->reply), "description");
    if (!route->reply_type)
        return "It is done.";
    if (openapi_is_event_stream(route))
        return "An event for each entry, whose id is its seq and whose data is its `line`. "
               "Comments are heartbeats. An event named `rewound` comes first if the log ends "
               "before where it was asked to begin.";
    return strcmp(route->reply_type, "application/jsonl") == 0 ? "One `line` of the log to a line."
                                                               : "Text, in UTF-8.";
}

static bool shows_revision(const struct components *components, const struct route *route)
{
    const json_t *shape = route->reply ? json_object_get(components->shapes, route->reply) : NULL;
    return json_object_get(json_object_get(shape, "properties"), "revision") != NULL;
}

static void add_receipt(struct components *components, json_t *response)
{
    add_header(components, response, "Herald-Entry",
               "After a write to a campaign, SEQ:HASH of its last entry. Keep it as a receipt.");
}

static json_t *success(struct components *components, const struct route *route)
{
    json_t *response = json_pack("{s:s, s:o*}", "description", description_of(components, route),
                                 "content", content_of(components, route));
    if (openapi_is_tagged(route) || shows_revision(components, route))
        add_etag(components, response);
    if (route->status == 201)
        add_header(components, response, "Location", "The path of what was made, if it has one.");
    if (route_writes(route))
        add_receipt(components, response);
    return response;
}

static json_t *asked_for(struct components *components)
{
    json_t *response =
        json_pack("{s:s, s:{s:{s:o}}}", "description",
                  "Nothing has changed yet: it waits for a director, as a request.", "content",
                  "application/json", "schema", component_schema(components, "request"));
    add_header(components, response, "Location", "The path of what was made, if it has one.");
    add_receipt(components, response);
    return component_share(components, "responses", "asked-for", response);
}

static json_t *previewed(struct components *components, const struct route *route)
{
    return json_pack("{s:s, s:{s:{s:o}}}", "description",
                     "It was a dry run, and nothing has changed.", "content", "application/json",
                     "schema", component_schema(components, route->preview));
}

static json_t *not_modified(struct components *components)
{
    json_t *response = json_pack("{s:s}", "description", "The caller has this reply already.");
    add_etag(components, response);
    return component_share(components, "responses", "not-modified", response);
}

static bool is_restricted(const struct route *route)
{
    return route->access != ANYONE || route_writes(route);
}

static bool names_something(const struct route *route)
{
    return strchr(route->pattern, '{') || !is_get(route);
}

static bool depends_on_state(const struct route *route)
{
    return route_writes(route) || route->follows_log || strstr(route->pattern, "{battle}/");
}

static bool is_conditional(const struct route *route)
{
    return route->changes != NULL;
}

static bool takes_body(const struct route *route)
{
    return route->body || route->body_type;
}

static bool takes_input(const struct route *route)
{
    return route->query || route->lane == SLOW || !is_get(route);
}

static bool is_metered(const struct route *route)
{
    return !route->unmetered;
}

/* The last row serves every other status. */
static const struct refusal {
    unsigned status;
    const char *name;
    const char *description;
    bool (*applies)(const struct route *route); /* NULL if it always does */
} REFUSALS[] = {
    {400, "unreadable", "The request cannot be read."},
    {401, "unauthenticated", "A token is needed, or the one that was sent is not valid."},
    {403, "forbidden", "The caller may not do this.", is_restricted},
    {404, "not-found", "It is not there, or it is private.", names_something},
    {409, "conflict", "The state of things does not allow it.", depends_on_state},
    {412, "changed", "If-Match does not name the present revision.", is_conditional},
    {413, "too-large", "The body is past its limit.", takes_body},
    {422, "invalid", "The request was read, but cannot be carried out.", takes_input},
    {429, "too-fast", "Wait, and send it again.", is_metered},
    {503, "unavailable", "The server cannot store now. Wait, and send it again."},
    {0, "other-problem", "Any other problem."},
};

static const struct refusal *refusal_for(unsigned status)
{
    const struct refusal *refusal = REFUSALS;
    while (refusal->status && refusal->status != status)
        refusal++;
    return refusal;
}

/* One for each of its codes. */
static json_t *examples_of(const struct refusal *refusal)
{
    json_t *examples = json_object();
    for (enum herald_code code = HERALD_OK; code < HERALD_CODE_COUNT; code++) {
        if (!problem_status(code) || refusal_for(problem_status(code)) != refusal)
            continue;
        struct herald_error error;
        herald_fail(&error, code, "", "The cause, and what to do about it.");
        json_object_set_new(examples, herald_code_name(code),
                            json_pack("{s:s, s:o}", "summary", problem_title(code), "value",
                                      problem_of(&error, NULL)));
    }
    return examples;
}

static json_t *refusal_response(struct components *components, const struct refusal *refusal)
{
    json_t *known = component_find(components, "responses", refusal->name);
    if (known)
        return known;
    json_t *response = json_pack(
        "{s:s, s:{s:{s:o, s:o}}}", "description", refusal->description, "content", PROBLEM_TYPE,
        "schema", component_schema(components, "problem"), "examples", examples_of(refusal));
    if (refusal->status == 429 || refusal->status == 503)
        add_header(components, response, "Retry-After", "How many seconds to wait.");
    return component_share(components, "responses", refusal->name, response);
}

static void set_response(json_t *responses, unsigned status, json_t *response)
{
    char key[16] = "default";
    if (status)
        snprintf(key, sizeof key, "%u", status);
    json_object_set_new(responses, key, response);
}

json_t *openapi_responses(struct components *components, const struct route *route)
{
    json_t *responses = json_object();
    set_response(responses, route->status ? route->status : 200, success(components, route));
    if (route->preview)
        set_response(responses, 200, previewed(components, route));
    if (route->may_be_asked_for)
        set_response(responses, 202, asked_for(components));
    if (openapi_is_tagged(route))
        set_response(responses, 304, not_modified(components));
    for (size_t index = 0; index < sizeof REFUSALS / sizeof *REFUSALS; index++) {
        const struct refusal *refusal = &REFUSALS[index];
        if (!refusal->applies || refusal->applies(route))
            set_response(responses, refusal->status, refusal_response(components, refusal));
    }
    return responses;
}
