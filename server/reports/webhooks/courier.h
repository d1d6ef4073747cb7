/* The one thread that posts results to webhooks: to each in the log's order, at least once, and
 * with none waiting on another. */
#ifndef SERVER_REPORTS_WEBHOOKS_COURIER_H
#define SERVER_REPORTS_WEBHOOKS_COURIER_H

#include "store/store.h"

/* All of it is borrowed until the courier is stopped. */
struct courier_settings {
    const char *database_path;
    const char *allowed_hosts;
    const char *public_url; /* not read before courier_start() */
    /* Has `run` done in a transaction that writes, and gives whether that is on disk. */
    bool (*write)(void *writer, bool (*run)(void *context, struct store *db), void *context);
    void *writer;
};

struct courier *courier_new(const struct courier_settings *settings, struct herald_error *error);
void courier_start(struct courier *courier);

/* Says that a roll may have been committed. From any thread, until it is freed; it never waits. */
void courier_wake(struct courier *courier);

/* Gives the posts on their way a moment to land; the rest are sent after the next start. */
void courier_stop(struct courier *courier);
void courier_free(struct courier *courier);

#endif
