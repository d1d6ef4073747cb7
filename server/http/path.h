/* Matching a request's path against a pattern such as "/v1/campaigns/{campaign}/units". */
#ifndef SERVER_HTTP_PATH_H
#define SERVER_HTTP_PATH_H

#include <stdbool.h>
#include <stddef.h>

enum {
    PATH_MAX_SEGMENTS = 10,
    PATH_SEGMENT_SIZE = 96,
};

struct path {
    size_t count;
    char segments[PATH_MAX_SEGMENTS][PATH_SEGMENT_SIZE];
};

/* Splits first and decodes after, so that %2F divides nothing. "/" has no segments, and one
 * closing slash is ignored. False for what no route could match: too many or too long segments, an
 * empty one, a bad escape, a byte that is not printable ASCII. */
bool path_parse(const char *encoded, struct path *path);

bool path_matches(const struct path *path, const char *pattern);

/* The segment of a matching `path` that `pattern` calls {name}, or NULL if it has none. */
const char *path_value(const struct path *path, const char *pattern, const char *name);

#endif
