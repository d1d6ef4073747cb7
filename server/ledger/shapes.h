/* The JSON Schemas of requests, resources and entries, each named for its file. */
#ifndef SERVER_LEDGER_SHAPES_H
#define SERVER_LEDGER_SHAPES_H

#include <herald/schema.h>

/* All of them, as one object. Fails on one that is outside the subset. */
json_t *shapes_load(struct herald_error *error);
/* Only those that a request is checked against, which is all that the daemon keeps. */
json_t *shapes_load_requests(struct herald_error *error);

bool shapes_check(const json_t *shapes, const char *name, const json_t *value,
                  struct herald_error *error);

#endif
