/* Fuzzes paths and queries. An input is what follows the method in a request: PATH?QUERY. */
#include "api/route.h"
#include "fuzz.h"
#include "http/query.h"

#include <stdlib.h>
#include <string.h>

static void write_escaped(FILE *out, const char *before, const char *text)
{
    fputs(before, out);
    for (; *text; text++)
        fprintf(out, "%%%02X", (unsigned char)*text);
}

static void require_same_path_if_escaped(const struct path *path)
{
    char escaped[3 * sizeof path->segments];
    FILE *out = fmemopen(escaped, sizeof escaped, "w");
    for (size_t index = 0; index < path->count; index++)
        write_escaped(out, "/", path->segments[index]);
    fputc('/', out);
    fclose(out);

    struct path again;
    require(path_parse(escaped, &again) && again.count == path->count, "%s", escaped);
    for (size_t index = 0; index < path->count; index++)
        require(strcmp(again.segments[index], path->segments[index]) == 0, "%s", escaped);
}

/* Matches the slow and plain way, by taking the pattern apart. */
static void require_right_match(const struct path *path, const char *pattern)
{
    char *parts = strdup(pattern);
    char *rest;
    size_t count = 0;
    bool fits = true;
    for (char *part = strtok_r(parts, "/", &rest); fits && part;
         part = strtok_r(NULL, "/", &rest), count++) {
        fits = count < path->count && (*part == '{' || strcmp(part, path->segments[count]) == 0);
        if (!fits || *part != '{')
            continue;
        *strchrnul(part, '}') = '\0';
        require(path_value(path, pattern, part + 1) == path->segments[count], "%s", pattern);
    }
    require(path_matches(path, pattern) == (fits && count == path->count), "%s", pattern);
    free(parts);
}

static bool try_path(const char *text)
{
    struct path path;
    if (!path_parse(text, &path))
        return false;
    require_same_path_if_escaped(&path);
    for (const struct route_group *group = ROUTE_GROUPS; group->routes; group++)
        for (const struct route *route = group->routes; route->method; route++)
            require_right_match(&path, route->pattern);
    return true;
}

/* The parameters as pairs, or NULL if they are refused. */
static json_t *read_query(char *text)
{
    struct herald_error error = {0};
    struct http_query query;
    if (!http_query_parse(text, &query, &error)) {
        require_clear(&error);
        return NULL;
    }
    json_t *pairs = json_array();
    for (const struct http_parameter *at = query.parameters; at < query.parameters + query.count;
         at++)
        require(json_array_append_new(pairs, json_pack("[s, s]", at->name, at->value)) == 0,
                "A parameter is not UTF-8.");
    return pairs;
}

static bool try_query(char *text)
{
    json_auto_t *pairs = read_query(text);
    if (!pairs)
        return false;
    char *escaped;
    size_t size;
    FILE *out = open_memstream(&escaped, &size);
    size_t index;
    json_t *pair;
    json_array_foreach (pairs, index, pair) {
        write_escaped(out, "&", json_string_value(json_array_get(pair, 0)));
        write_escaped(out, "=", json_string_value(json_array_get(pair, 1)));
    }
    fclose(out);
    json_auto_t *again = read_query(escaped);
    require(json_equal(pairs, again), "The query reads differently when it is escaped.");
    free(escaped);
    return true;
}

bool fuzz(const char *text, size_t size)
{
    char *url = strndup(text, size);
    char *query = url;
    bool accepted = try_path(strsep(&query, "?"));
    accepted = (!query || try_query(query)) && accepted;
    free(url);
    return accepted;
}
