/* A query string, as decoded names and values. */
#ifndef SERVER_HTTP_QUERY_H
#define SERVER_HTTP_QUERY_H

#include <herald/error.h>
#include <stddef.h>

enum {
    HTTP_MAX_PARAMETERS = 32
};

struct http_query {
    size_t count;
    struct http_parameter {
        const char *name;
        const char *value; /* "" if it had no = */
    } parameters[HTTP_MAX_PARAMETERS];
};

/* Decodes `text`, which follows the ?, in place. `query` then points into it. */
bool http_query_parse(char *text, struct http_query *query, struct herald_error *error);

#endif
