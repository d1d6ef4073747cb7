/* The latest responses, so that an interaction which comes again is not even run again. What it
 * forgets is still safe, as each write has an Idempotency-Key. It is for one thread at a time. */
#ifndef SERVER_INTERACTIONS_RECENT_H
#define SERVER_INTERACTIONS_RECENT_H

#include <jansson.h>

/* Starts as {0}. */
struct recent {
    json_t *newer; /* texts, by key */
    json_t *older;
};

void recent_keep(struct recent *recent, const char *key, const json_t *response);

/* A copy, or NULL. */
json_t *recent_find(const struct recent *recent, const char *key);

void recent_free(struct recent *recent);

#endif
