/* A stand-in for a Discord channel, on a free port of 127.0.0.1. It closes at teardown. */
#ifndef REPORTS_CHANNEL_H
#define REPORTS_CHANNEL_H

#include <jansson.h>

#define CHANNEL_SECRET "s3cr3t-t0ken"

struct channel *channel_open(void);
unsigned channel_port(const struct channel *channel);
const char *channel_url(const struct channel *channel);

/* Its answer from now on: a status, then any header lines, and a body. At first it is "200 OK".
 * With a NULL status it reads each request and never answers. */
void channel_answers(struct channel *channel, const char *status, const char *body);

/* Every request so far: [{head, body, status, at: seconds}]. */
json_t *channel_requests(struct channel *channel);

/* The same, once there are at least `count`. */
json_t *channel_await(struct channel *channel, size_t count);

#endif
