/* The JSON Schemas of requests, resources and entries, each named for its file. */
#ifndef SERVER_VIEWS_SHAPES_H
#define SERVER_VIEWS_SHAPES_H

#include <herald/schema.h>

/* All of them, as one object, to describe the API with. Its entries are those of the newest law. */
json_t *shapes_load_all(void);

/* Only those that a request is checked against, which is all that the daemon keeps. */
struct herald_schemas *shapes_load_requests(struct herald_error *error);

#endif
