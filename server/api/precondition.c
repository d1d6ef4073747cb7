/* Making entity tags, and reading lists of them. */
#include "api/precondition.h"

#include "api/route.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

struct etag etag_of(const char *revision, const char *body, size_t size)
{
    unsigned char hash[ETAG_HASH_BYTES];
    char hex[2 * ETAG_HASH_BYTES + 1];
    crypto_generichash(hash, sizeof hash, (const unsigned char *)body, size, NULL, 0);
    sodium_bin2hex(hex, sizeof hex, hash, sizeof hash);

    struct etag etag;
    snprintf(etag.text, sizeof etag.text, "\"%.*s%s%s\"", REVISION_SIZE - 1, revision,
             revision[0] ? "." : "", hex);
    return etag;
}

/* Whether `fits` holds for any member of the header's list, on any of its lines, or one is "*". */
static bool any_listed(const struct http_exchange *exchange, const char *header,
                       bool (*fits)(const char *tag, size_t length, const char *wanted),
                       const char *wanted)
{
    static const char SEPARATORS[] = ", \t";
    const char *list;
    for (size_t line = 0; (list = http_header_line(exchange, header, line)); line++) {
        for (list += strspn(list, SEPARATORS); *list; list += strspn(list, SEPARATORS)) {
            size_t length = strcspn(list, SEPARATORS);
            if ((length == 1 && *list == '*') || fits(list, length, wanted))
                return true;
            list += length;
        }
    }
    return false;
}

/* A proxy that compresses a reply marks its tag as weak, and has changed nothing that we compare.
 */
static size_t weak_mark_length(const char *tag)
{
    return strncmp(tag, "W/", 2) == 0 ? 2 : 0;
}

static bool is_same_tag(const char *tag, size_t length, const char *etag)
{
    size_t mark = weak_mark_length(tag);
    return length - mark == strlen(etag) && memcmp(tag + mark, etag, length - mark) == 0;
}

static bool has_revision(const char *tag, size_t length, const char *revision)
{
    const char *start = tag + weak_mark_length(tag);
    start += *start == '"';
    size_t size = strlen(revision);
    if (strncmp(start, revision, size) != 0)
        return false;
    return start + size == tag + length || start[size] == '.' || start[size] == '"';
}

bool caller_holds(const struct http_exchange *exchange, const struct etag *etag)
{
    return any_listed(exchange, "If-None-Match", is_same_tag, etag->text);
}

bool require_unchanged(struct call *call)
{
    const struct resource *resource = call->route->changes;
    if (!resource || !http_header(call->exchange, "If-Match"))
        return true;
    struct revision revision = resource->revision(call);
    return !revision.text[0] ||
           any_listed(call->exchange, "If-Match", has_revision, revision.text) ||
           herald_fail(&call->error, HERALD_CHANGED, "",
                       "Someone has changed %s since you read it, so nothing was done. Look at "
                       "what is there now, and try again.",
                       resource->name);
}
