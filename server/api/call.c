/* What handlers use to read a request and to set its reply. */
#include "api/call.h"

#include "api/route.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_PAGE_SIZE = 100,
    MAX_NUMBER_DIGITS = 15,
};

const char *segment(const struct call *call, const char *name)
{
    return path_value(&call->path, call->route->pattern, name);
}

int64_t numbered_segment(const struct call *call, const char *name)
{
    const char *text = segment(call, name);
    size_t digits = strspn(text, "0123456789");
    return text[digits] || digits > MAX_NUMBER_DIGITS ? 0 : strtoll(text, NULL, 10);
}

struct listing listing_of(const struct call *call)
{
    const json_t *query = call->query;
    int64_t limit = herald_integer_at(query, "limit");
    return (struct listing){
        .after = herald_text_at(query, "after"),
        .limit = limit ? limit : DEFAULT_PAGE_SIZE,
        .descending = strcmp(herald_text_at(query, "order"), "desc") == 0,
        .status = json_string_value(json_object_get(query, "status")),
        .nation = json_string_value(json_object_get(query, "nation")),
        .type = json_string_value(json_object_get(query, "type")),
        .actor = json_string_value(json_object_get(query, "actor")),
        .unit = json_string_value(json_object_get(query, "unit")),
        .battle = herald_integer_at(query, "battle"),
        .round = herald_integer_at(query, "round"),
    };
}

json_t *request_of(const struct call *call)
{
    static const char *const NAMED[] = {"user", "nation", "technology", "unit"};
    json_t *request = call->body ? json_copy(call->body) : json_object();
    for (size_t index = 0; index < sizeof NAMED / sizeof *NAMED; index++)
        if (segment(call, NAMED[index]))
            json_object_set_new(request, NAMED[index], json_string(segment(call, NAMED[index])));
    if (segment(call, "seq"))
        json_object_set_new(request, "seq", json_integer(numbered_segment(call, "seq")));
    return request;
}

bool submit(struct call *call)
{
    json_auto_t *request = request_of(call);
    return law_submit(&call->act, call->route->records, request);
}

bool reply_json(struct call *call, json_t *json)
{
    call->reply.json = json;
    return json != NULL;
}

bool reply_text(struct call *call, char *text)
{
    call->reply.text = text;
    call->reply.size = text ? strlen(text) : 0;
    return text != NULL;
}

bool reply_created(struct call *call, json_t *json, const char *id_field)
{
    char *location = call->reply.location;
    size_t length = 0;
    for (size_t index = 0; index < call->path.count; index++)
        length += (size_t)snprintf(location + length, LOCATION_SIZE - length, "/%.*s", ID_SIZE - 1,
                                   call->path.segments[index]);

    const json_t *id = json_object_get(json, id_field);
    if (json_is_string(id))
        snprintf(location + length, LOCATION_SIZE - length, "/%s", json_string_value(id));
    else
        snprintf(location + length, LOCATION_SIZE - length, "/%lld", json_integer_value(id));
    return reply_json(call, json);
}
