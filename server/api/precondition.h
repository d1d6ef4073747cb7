/* Entity tags, and the requests that are conditional on them.
 *
 * A tag is "HASH", of the body; or, for a thing that has a revision, "REVISION.HASH". If-None-Match
 * compares the whole, so that a 304 is never stale. If-Match compares the revision alone, so that
 * a change to what is only shown beside the thing is no conflict. */
#ifndef SERVER_API_PRECONDITION_H
#define SERVER_API_PRECONDITION_H

#include "api/call.h"

enum {
    ETAG_HASH_BYTES = 16
};

struct etag {
    char text[REVISION_SIZE + 2 * ETAG_HASH_BYTES + sizeof "\"\""]; /* in its quotes */
};

struct etag etag_of(const char *revision, const char *body, size_t size);

/* Whether If-None-Match names it. */
bool caller_holds(const struct http_exchange *exchange, const struct etag *etag);

/* Fails if the write has an If-Match that does not name the present revision of its subject. */
bool require_unchanged(struct call *call);

#endif
