/* A few threads and their queue, for work that is too slow for a thread that serves connections. */
#ifndef SERVER_API_WORKERS_H
#define SERVER_API_WORKERS_H

#include "store/store.h"

#include <sys/queue.h>

struct workers;

struct workers_settings {
    size_t threads; /* up to 8; 0 for 2 */
    int niceness;
    size_t most_waiting; /* of which one caller may have half; 0 for no limit */
};

struct task {
    /* `db` is a reader of the thread's own. */
    void (*run)(void *argument, struct store *db);
    void *argument;
    const char *caller; /* or NULL, to have no share */
    STAILQ_ENTRY(task) link;
};

struct workers *workers_start(const char *database_path, struct workers_settings settings,
                              struct herald_error *error);

/* Borrows the task until it begins. False if too much waits already, in all or for its caller. */
bool workers_submit(struct workers *workers, struct task *task);

/* Finishes what waits, and frees them. NULL is allowed. */
void workers_stop(struct workers *workers);

#endif
