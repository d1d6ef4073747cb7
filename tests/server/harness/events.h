/* Reading server-sent events from the daemon. */
#ifndef HARNESS_EVENTS_H
#define HARNESS_EVENTS_H

#include "harness/wire.h"

#include <jansson.h>

/* A field that the event lacks is "". */
struct sent_event {
    const char *id;
    const char *name;
    const char *data;
    json_t *json; /* of `data`, or NULL */
};

/* Fails the test unless the reply is 200. `user` and `last_event_id` may be NULL. The body is not
 * chunked, so wire_read_until() finds a heartbeat and wire_read_rest() waits for the end. */
struct wire *events_open(const char *user, const char *path, const char *last_event_id);

/* The next event that has data; heartbeats are passed over. */
const struct sent_event *events_next(struct wire *stream);

#endif
