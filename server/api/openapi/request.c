/* The parameters and the body of an operation. */
#include "api/openapi/request.h"

#include "api/openapi/responses.h"

#include <string.h>

/* The last row serves every other name. */
static const struct segment_meaning {
    const char *name;
    const char *shape;
    const char *description;
} SEGMENTS[] = {
    {"campaign", "id", "The campaign's id."},
    {"nation", "id", "The nation's id."},
    {"technology", "id", "The technology's id."},
    {"unit", "id", "The unit's id."},
    {"user", "id", "The user's name."},
    {"system", "word", "The rule system's id."},
    {"template", "word", "The template's id."},
    {"battle", "number", "The battle's number in its campaign."},
    {"attack", "number", "The attack's number in its battle."},
    {"round", "number", "The round's number in its battle."},
    {"review", "number", "The review's id."},
    {"ruling", "number", "The ruling's id."},
    {"seq", "number", "The entry's place in the log."},
    {NULL, NULL, "Its id, as its list gives it."},
};

static json_t *path_parameter(struct components *components, const char *name)
{
    const struct segment_meaning *meaning = SEGMENTS;
    while (meaning->name && strcmp(meaning->name, name) != 0)
        meaning++;
    json_t *schema = meaning->shape ? component_schema(components, meaning->shape)
                                    : json_pack("{s:[s, s]}", "type", "string", "integer");
    return component_share(components, "parameters", name,
                           json_pack("{s:s, s:s, s:s, s:b, s:o}", "name", name, "in", "path",
                                     "description", meaning->description, "required", true,
                                     "schema", schema));
}

static void add_path(struct components *components, json_t *parameters, const char *pattern)
{
    for (const char *open = strchr(pattern, '{'); open; open = strchr(open + 1, '{')) {
        json_auto_t *name = json_stringn(open + 1, strcspn(open + 1, "}"));
        json_array_append_new(parameters, path_parameter(components, json_string_value(name)));
    }
}

static void add_query(struct components *components, json_t *parameters, const json_t *query)
{
    const char *name;
    json_t *property;
    json_object_foreach (json_object_get(query, "properties"), name, property) {
        json_t *schema = component_translate(components, property);
        json_object_del(schema, "title");
        json_object_del(schema, "description");
        json_array_append_new(parameters,
                              json_pack("{s:s, s:s, s:s, s:b, s:o}", "name", name, "in", "query",
                                        "description", herald_text_at(property, "description"),
                                        "required",
                                        herald_json_lists(json_object_get(query, "required"), name),
                                        "schema", schema));
    }
}

static void add_header(struct components *components, json_t *parameters, const char *name,
                       const char *description)
{
    json_t *parameter = json_pack("{s:s, s:s, s:s, s:{s:s}}", "name", name, "in", "header",
                                  "description", description, "schema", "type", "string");
    json_array_append_new(parameters, component_share(components, "parameters", name, parameter));
}

static void add_headers(struct components *components, json_t *parameters,
                        const struct route *route)
{
    if (openapi_is_tagged(route))
        add_header(components, parameters, "If-None-Match",
                   "The ETag of a reply that the caller still has.");
    if (openapi_is_event_stream(route))
        add_header(components, parameters, "Last-Event-ID",
                   "The id of the last event received, which is its entry's seq.");
    if (route_keeps_replies(route))
        add_header(components, parameters, "Idempotency-Key",
                   "Up to 255 characters. For seven days, the same user, key and request get the "
                   "first success again.");
    if (route->changes)
        add_header(components, parameters, "If-Match",
                   "The ETag of what this changes, or its `revision` in quotes. If it has changed "
                   "since, the answer is 412.");
}

json_t *openapi_parameters(struct components *components, const struct route *route)
{
    json_t *parameters = json_array();
    add_path(components, parameters, route->pattern);
    if (route->query)
        add_query(components, parameters, json_object_get(components->shapes, route->query));
    add_headers(components, parameters, route);
    return parameters;
}

json_t *openapi_request_body(struct components *components, const struct route *route)
{
    if (route->body_type)
        return json_pack("{s:b, s:{s:{s:{s:s}}}}", "required", true, "content", route->body_type,
                         "schema", "type", "string");
    if (!route->body)
        return NULL;
    /* No body is read as {}, which serves unless a field is required. */
    const json_t *shape = json_object_get(components->shapes, route->body);
    return json_pack("{s:b, s:{s:{s:o}}}", "required",
                     json_array_size(json_object_get(shape, "required")) > 0, "content",
                     "application/json", "schema", component_schema(components, route->body));
}
