/* A query string, as decoded names and values. */
#include "http/query.h"

#include "http/percent.h"

#include <jansson.h>
#include <string.h>

static bool is_utf8(const char *text)
{
    json_auto_t *string = json_string(text);
    return string != NULL;
}

static bool decode(char *text)
{
    for (char *plus = strchr(text, '+'); plus; plus = strchr(plus, '+'))
        *plus = ' ';
    size_t length = strlen(text);
    return http_percent_decode(text, length, text, length + 1) && is_utf8(text);
}

bool http_query_parse(char *text, struct http_query *query, struct herald_error *error)
{
    query->count = 0;
    for (char *name = strsep(&text, "&"); name; name = strsep(&text, "&")) {
        if (!*name)
            continue;
        if (query->count == HTTP_MAX_PARAMETERS)
            return herald_fail(error, HERALD_UNREADABLE, "",
                               "The query has more than %d parameters. Send fewer.",
                               HTTP_MAX_PARAMETERS);
        char *value = strchrnul(name, '=');
        if (*value)
            *value++ = '\0';
        if (!decode(name) || !decode(value))
            return herald_fail(error, HERALD_UNREADABLE, "",
                               "Parameter %zu of the query cannot be decoded. Send percent-encoded "
                               "UTF-8 without %%00, and write a percent sign as %%25.",
                               query->count + 1);
        query->parameters[query->count++] = (struct http_parameter){name, value};
    }
    return true;
}
