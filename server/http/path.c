/* Matching a request's path against a pattern. */
#include "http/path.h"

#include "http/percent.h"

#include <string.h>

static bool is_printable(const char *text)
{
    for (; *text; text++)
        if (*text < ' ' || *text > '~')
            return false;
    return true;
}

bool path_parse(const char *encoded, struct path *path)
{
    path->count = 0;
    if (*encoded != '/')
        return false;
    while (encoded[0] && encoded[1]) {
        size_t length = strcspn(++encoded, "/");
        if (length == 0 || path->count == PATH_MAX_SEGMENTS)
            return false;
        char *segment = path->segments[path->count++];
        if (!http_percent_decode(encoded, length, segment, PATH_SEGMENT_SIZE) ||
            !is_printable(segment))
            return false;
        encoded += length;
    }
    return true;
}

/* Moves `*part` past the `*length` bytes that it had, to the pattern's next part. */
static bool next_part(const char **part, size_t *length)
{
    *part += *length;
    if (**part != '/')
        return false;
    *length = strcspn(++*part, "/");
    return *length > 0;
}

static bool spells(const char *part, size_t length, const char *word)
{
    return strncmp(part, word, length) == 0 && word[length] == '\0';
}

bool path_matches(const struct path *path, const char *pattern)
{
    size_t index = 0;
    for (size_t length = 0; next_part(&pattern, &length); index++) {
        if (index == path->count)
            return false;
        if (*pattern != '{' && !spells(pattern, length, path->segments[index]))
            return false;
    }
    return index == path->count;
}

const char *path_value(const struct path *path, const char *pattern, const char *name)
{
    size_t length = 0;
    for (size_t index = 0; index < path->count && next_part(&pattern, &length); index++)
        if (*pattern == '{' && spells(pattern + 1, length - 2, name))
            return path->segments[index];
    return NULL;
}
